import type { ComponentChildren, VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { t } from "./messages/catalogue.ts";
import "./section.css";

interface SectionProps {
  readonly title: string;
  /** Small buttons, beside the title. */
  readonly actions?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A card on a group's page. */
export function Section({ title, actions, children }: SectionProps): VNode {
  const titleId = useId();
  return (
    <section class="card panel group-section" aria-labelledby={titleId}>
      <div class="group-section-head">
        <h2 id={titleId}>{title}</h2>
        {actions}
      </div>
      {children}
    </section>
  );
}

/** The first few of a long list, and the button that shows the rest. */
export function useFirstFew<Item>(items: readonly Item[], count: number): [readonly Item[], VNode | null] {
  const [showsAll, showAll] = useState(false);
  if (showsAll || items.length <= count) return [items, null];
  const button = (
    <button type="button" class="button quiet small" onClick={() => showAll(true)}>
      {t().showAll(items.length)}
    </button>
  );
  return [items.slice(0, count), button];
}

import type { VNode } from "preact";
import { t } from "./messages/catalogue.ts";

export function RatingFigure({
  rating,
  provisional,
}: {
  readonly rating: number;
  readonly provisional: boolean;
}): VNode {
  return (
    <span class="rating-figure">
      {rating}
      <span class="rating-mark" aria-hidden="true">
        {provisional && "?"}
      </span>
      {provisional && <span class="visually-hidden"> ({t().provisional})</span>}
    </span>
  );
}

export function Change({ change }: { readonly change: number }): VNode {
  if (change === 0) return <span>0</span>;
  return change > 0 ? <span class="rating-gain">+{change}</span> : <span class="rating-loss">−{-change}</span>;
}

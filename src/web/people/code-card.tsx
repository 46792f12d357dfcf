import { render, type VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { PAGE_PATHS } from "../../api/pages.ts";
import { readCode } from "../../lib/code.ts";
import { LabelledButton } from "../kit/icon.tsx";
import { fullAddress } from "../net/site.ts";
import { qrPath } from "../site/qr-path.ts";
import { PEOPLE_ICONS } from "./icons.ts";
import { t } from "./messages/catalogue.ts";
import "./code-card.css";

export interface SignInCard {
  readonly name: string;
  /** As the server gave it. */
  readonly code: string;
  /** A line under the name, such as a group's title. */
  readonly subtitle?: string | undefined;
  /** The page that takes the code, typed or in its fragment. By default, the one for a personal code. */
  readonly path?: string | undefined;
  /** By default, the warning that goes with a personal code. */
  readonly note?: string | undefined;
}

export function CodeCard({
  name,
  code,
  subtitle,
  path = PAGE_PATHS.signIn,
  note = t().card.secret,
}: SignInCard): VNode {
  const address = fullAddress(path);
  const { size, outline } = useMemo(() => qrPath(`${address}#${readCode(code)}`), [address, code]);
  return (
    <div class="code-card">
      <div>
        <p class="code-card-name">
          <bdi>{name}</bdi>
        </p>
        {subtitle && <p>{subtitle}</p>}
        <p>{t().card.howTo}</p>
      </div>
      <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t().card.qr}>
        <path d={outline} />
      </svg>
      <p class="code-card-address">{address}</p>
      <code translate={false}>{code}</code>
      <p class="code-card-note">{note}</p>
    </div>
  );
}

/** Prints the cards, ready to be cut apart, and nothing else of the page. */
export function PrintButton({ cards, kind }: { readonly cards: readonly SignInCard[]; readonly kind?: string }): VNode {
  const sheet = useMemo(() => Object.assign(document.createElement("div"), { className: "printed-cards" }), []);
  // Not on `afterprint`, which a phone may fire before it has drawn the pages.
  useEffect(
    () => () => {
      render(null, sheet);
      if (sheet.isConnected) document.documentElement.classList.remove("prints-cards");
      sheet.remove();
    },
    [],
  );

  function printCards(): void {
    for (const earlier of document.querySelectorAll(".printed-cards")) earlier.remove();
    render(
      cards.map((card) => <CodeCard key={card.code} {...card} />),
      sheet,
    );
    document.body.append(sheet);
    document.documentElement.classList.add("prints-cards");
    print();
  }

  return (
    <LabelledButton shape={PEOPLE_ICONS.print} label={t().card.print(cards.length)} kind={kind} onClick={printCards} />
  );
}

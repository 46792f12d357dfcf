import type { ComponentChildren, VNode } from "preact";
import type { PersonId, TableId } from "../../lib/ids.ts";
import { GAMES } from "../registry.ts";
import { tablePath } from "../router.ts";
import { GamePicture } from "../site/banner.tsx";
import { describeTerms, type Terms } from "../site/terms.ts";
import { fullName, type NamedPlayer } from "./words.ts";
import "./game-row.css";

interface GameRowProps {
  readonly id: TableId;
  readonly terms: Terms;
  readonly players: readonly NamedPlayer[];
  readonly me: PersonId | undefined;
  readonly badge: string;
  readonly tone?: "waiting" | "won" | undefined;
  /** Each is a line of its own. Empty ones are left out. */
  readonly lines?: readonly (string | undefined)[];
  /** A date, or the time left. */
  readonly time?: string | undefined;
  /** Buttons. */
  readonly children?: ComponentChildren;
}

export function GameRows({ children }: { readonly children: ComponentChildren }): VNode {
  return <ul class="table-rows">{children}</ul>;
}

/** One game in a list. Its text wraps, since on a phone any cut loses something that matters. */
export function GameRow({ id, terms, players, me, badge, tone, lines = [], time, children }: GameRowProps): VNode {
  const others = players.filter(({ person }) => person !== me).map(fullName);
  const game = GAMES[terms.game].cover.name();
  return (
    <li class={`card table-row ${tone ?? ""}`}>
      <a href={tablePath(id)}>
        <GamePicture game={terms.game} />
        <span class="table-row-head">
          <strong>{others.join(", ") || game}</strong>
          <span class="badge">{badge}</span>
        </span>
        {lines.filter(Boolean).map((line) => (
          <span key={line}>{line}</span>
        ))}
        <span class="note">
          {others.length > 0 && `${game} · `}
          {describeTerms(terms)}
        </span>
      </a>
      {(time || children) && (
        <div class="table-row-foot">
          <span class="note">{time}</span>
          {children}
        </div>
      )}
    </li>
  );
}

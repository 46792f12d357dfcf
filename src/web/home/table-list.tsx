import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import type { ListedTable, TableLists } from "../../api/http.ts";
import { MINUTE } from "../../lib/duration.ts";
import { t as shared } from "../messages/shell.ts";
import { fromNow } from "../messages/time.ts";
import { GAMES } from "../registry.ts";
import { tablePath } from "../router.ts";
import { GamePicture } from "../site/banner.tsx";
import { shownName } from "../site/muting.ts";
import { describeTerms } from "../site/terms.ts";
import { t } from "./messages/catalogue.ts";

const SHOWN_AT_FIRST = 4;

interface TableListProps {
  readonly title: string;
  readonly tables: readonly ListedTable[];
  readonly lists: TableLists;
}

/** Those waiting on me, then those still going on, then the rest; the latest first within each. */
function byUrgency(one: ListedTable, other: ListedTable): number {
  const isOver = (table: ListedTable): number => Number(table.status === "finished");
  const waiting = Number(other.waitingOnMe) - Number(one.waitingOnMe);
  return waiting || isOver(one) - isOver(other) || other.updatedAt - one.updatedAt;
}

export function TableList({ title, tables, lists }: TableListProps): VNode | null {
  const titleId = useId();
  const [showsAll, showAll] = useState(false);
  if (tables.length === 0) return null;

  const waiting = tables.filter((table) => table.waitingOnMe).length;
  const shown = tables.toSorted(byUrgency).slice(0, showsAll ? undefined : Math.max(SHOWN_AT_FIRST, waiting));
  return (
    <section class="table-list" aria-labelledby={titleId}>
      <h2 id={titleId}>{title}</h2>
      {shown.length < tables.length && (
        <button type="button" class="button quiet small" onClick={() => showAll(true)}>
          {t().showAll(tables.length)}
        </button>
      )}
      <ul>
        {shown.map((table) => (
          <TableRow key={table.id} table={table} lists={lists} />
        ))}
      </ul>
    </section>
  );
}

function situationAt({ status, card, waitingOnMe }: ListedTable, me: string | undefined): string {
  const words = t();
  if (waitingOnMe) return status === "open" ? words.rematchOffered : shared().yourTurn;
  if (card.imported) return shared().result.record;
  const freeSeats = card.seats.filter((seat) => !seat).length;
  if (status === "open" && freeSeats > 0) return words.freeSeats(freeSeats);

  const myPlace = card.places?.[card.seats.findIndex((seat) => seat?.person === me)];
  if (myPlace === undefined) return words.statuses[status];
  if (card.places?.every((place) => place === 1)) return shared().result.draw;
  return myPlace === 1 ? words.won : words.lost;
}

function TableRow({ table, lists }: { readonly table: ListedTable; readonly lists: TableLists }): VNode {
  const { id, card, waitingOnMe, updatedAt } = table;
  const others = card.seats.flatMap((seat) => {
    if (!seat || seat.person === lists.person) return [];
    return seat.level
      ? `${seat.name} (${shared().levels[seat.level].toLowerCase()})`
      : shownName(seat.person, seat.name);
  });
  const game = GAMES[card.game].cover.name();
  const age = lists.now - updatedAt;
  return (
    <li>
      <a class={waitingOnMe ? "card table-row waiting" : "card table-row"} href={tablePath(id)}>
        <GamePicture game={card.game} />
        <strong>{others.join(", ") || game}</strong>
        <span class="badge">{situationAt(table, lists.person)}</span>
        <span class="note">
          {others.length > 0 && `${game} · `}
          {describeTerms(card)}
        </span>
        <span class="note table-age">{age < MINUTE ? t().justNow : fromNow(-age)}</span>
      </a>
    </li>
  );
}

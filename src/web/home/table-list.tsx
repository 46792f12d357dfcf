import type { ComponentChildren, VNode } from "preact";
import { useId, useState } from "preact/hooks";
import type { ListedTable, TableLists } from "../../api/lists.ts";
import { FinishedRow } from "../game-row/finished-row.tsx";
import { GameRows } from "../game-row/game-row.tsx";
import { InvitationRow, isInvitation } from "./invitation-row.tsx";
import { LiveRow } from "./live-row.tsx";
import { t } from "./messages/catalogue.ts";

const SHOWN_AT_FIRST = 4;

interface TableListProps {
  readonly title: string;
  readonly tables: readonly ListedTable[];
  readonly lists: TableLists;
  refresh(): Promise<void>;
  /** Beside the title. */
  readonly children?: ComponentChildren;
}

/** Those waiting on me, then those still going on, then the rest; the latest first within each. */
function byUrgency(one: ListedTable, other: ListedTable): number {
  const isOver = (table: ListedTable): number => Number(table.status === "finished");
  const waiting = Number(other.waitingOnMe) - Number(one.waitingOnMe);
  return waiting || isOver(one) - isOver(other) || other.updatedAt - one.updatedAt;
}

export function TableList({ title, tables, lists, refresh, children }: TableListProps): VNode | null {
  const titleId = useId();
  const [showsAll, showAll] = useState(false);
  if (tables.length === 0) return null;

  const waiting = tables.filter((table) => table.waitingOnMe).length;
  const shown = tables.toSorted(byUrgency).slice(0, showsAll ? undefined : Math.max(SHOWN_AT_FIRST, waiting));
  return (
    <section class="table-list" aria-labelledby={titleId}>
      <div class="row">
        <h2 id={titleId}>{title}</h2>
        {children}
      </div>
      <GameRows>{shown.map((table) => rowOf(table, lists, refresh))}</GameRows>
      {shown.length < tables.length && (
        <button type="button" class="button quiet small" onClick={() => showAll(true)}>
          {t().showMore(tables.length - shown.length)}
        </button>
      )}
    </section>
  );
}

function rowOf(table: ListedTable, { person, now }: TableLists, refresh: () => Promise<void>): VNode {
  if (table.result) return <FinishedRow key={table.id} game={table.result} me={person} />;
  if (isInvitation(table, person)) return <InvitationRow key={table.id} table={table} me={person} onAnswer={refresh} />;
  return <LiveRow key={table.id} table={table} me={person} now={now} />;
}

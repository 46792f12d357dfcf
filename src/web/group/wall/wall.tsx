import type { ReadonlySignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { MOST_BOARDS } from "../../../api/groups.ts";
import type { TableId } from "../../../lib/ids.ts";
import { range } from "../../../lib/list.ts";
import { memberAt, waitingOn } from "../../../table/table.ts";
import { Choice } from "../../kit/fields.tsx";
import { useRefit } from "../../kit/resize.ts";
import { SeatMark } from "../../kit/seat-mark.tsx";
import { t as shared } from "../../messages/shell.ts";
import { tablePath } from "../../router.ts";
import { ConnectionStatus } from "../../site/connection-status.tsx";
import { t } from "../messages/catalogue.ts";
import { MINIATURES } from "./miniatures.tsx";
import { type WallBoard, WallClient } from "./wall-client.ts";
import "./wall.css";

/** In pixels. Where boards would be narrower, the wall scrolls. */
const NARROWEST_BOARD = 150;
/** A board with the names under it. */
const HEIGHT_TO_WIDTH = 1.22;

/** The tables to show, given those that are running. One that has ended keeps its place until another starts. */
export function useWallTables(running: readonly TableId[]): readonly TableId[] {
  const shown = useRef(running);
  if (running.some((id) => !shown.current.includes(id))) shown.current = running;
  return shown.current;
}

/** Some of a group's tables in miniature, as large as fits. */
export function Wall({ tables }: { readonly tables: readonly TableId[] }): VNode {
  const words = t().wall;
  const [chosenPage, choosePage] = useState(0);
  const pages = range(Math.ceil(tables.length / MOST_BOARDS));
  if (pages.length === 0) return <p class="wall-empty">{words.empty}</p>;

  const page = Math.min(chosenPage, pages.length - 1);
  const shown = tables.slice(page * MOST_BOARDS, (page + 1) * MOST_BOARDS);
  return (
    <div class="wall">
      <Boards key={shown.join()} tables={shown} />
      {pages.length > 1 && (
        <Choice<number>
          label={words.page}
          value={page}
          options={pages}
          nameOf={(one) => `${one + 1}`}
          onChange={choosePage}
        />
      )}
    </div>
  );
}

/** The number of columns that gives the widest boards with no scrolling. */
function columnsFor(count: number, { clientWidth, clientHeight }: HTMLElement): { columns: number; fits: boolean } {
  const widthWith = (columns: number): number =>
    Math.min(clientWidth / columns, clientHeight / Math.ceil(count / columns) / HEIGHT_TO_WIDTH);
  const columns = range(count).reduce((best, index) => (widthWith(index + 1) > widthWith(best) ? index + 1 : best), 1);
  if (widthWith(columns) >= NARROWEST_BOARD * 0.8) return { columns, fits: true };
  return { columns: Math.max(1, Math.floor(clientWidth / NARROWEST_BOARD)), fits: false };
}

function Boards({ tables }: { readonly tables: readonly TableId[] }): VNode {
  const { boards, connection } = useMemo(() => new WallClient(tables), []);
  useEffect(() => () => connection.close(), []);
  const list = useRef<HTMLUListElement>(null);
  useRefit(
    list,
    (element) => {
      const { columns, fits } = columnsFor(tables.length, element);
      element.style.setProperty("--columns", String(columns));
      element.classList.toggle("fitted", fits);
    },
    [],
  );
  return (
    <>
      <ul ref={list} class="wall-boards" aria-label={t().wall.title}>
        {[...boards].map(([id, board]) => (
          <Board key={id} id={id} board={board} />
        ))}
      </ul>
      <ConnectionStatus connection={connection} />
    </>
  );
}

function Board({
  id,
  board,
}: {
  readonly id: TableId;
  readonly board: ReadonlySignal<WallBoard | undefined>;
}): VNode | null {
  const match = board.value?.table.match;
  if (!board.value || !match) return null;
  const { ui, table } = board.value;
  const words = t().wall;
  const places = ui.rules.outcome(match.state)?.places;
  const isDraw = places?.every((place) => place === 1);
  const waited = waitingOn(table);
  const status = match.pausedAt === undefined ? places && (isDraw ? t().results.draw : words.over) : t().games.paused;
  return (
    <li>
      <a class="card wall-board" href={tablePath(id)} translate={false}>
        <div class="wall-picture">
          {MINIATURES[table.setup.game].draw(match.state)}
          {status && <span class="badge">{status}</span>}
        </div>
        {table.seats.map((person, seat) => {
          const { score, scoreLabel } = ui.seatSummary(match.state, seat);
          const hasWon = !isDraw && places?.[seat] === 1;
          return (
            <p key={person} class={waited.includes(seat) || hasWon ? "wall-player marked" : "wall-player"}>
              <SeatMark seat={seat} />
              <bdi>{memberAt(table, seat)?.name || shared().someone}</bdi>
              {hasWon && (
                <span role="img" aria-label={t().results.winner}>
                  ★
                </span>
              )}
              <b title={scoreLabel}>{score}</b>
            </p>
          );
        })}
      </a>
    </li>
  );
}

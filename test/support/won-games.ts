import { randomInt } from "node:crypto";
import { HOUR } from "../../src/lib/duration.ts";
import { numbered } from "../../src/lib/entry.ts";
import { type GroupId, newTableId, type PersonId, type TableId } from "../../src/lib/ids.ts";
import { TABLE_KIND } from "../../src/live/table-kind.ts";
import { StoredLog } from "../../src/log/stored-log.ts";
import type { Store } from "../../src/store/store.ts";
import type { TableEvent } from "../../src/table/events.ts";
import { DEFAULT_OPTIONS } from "../../src/table/setup.ts";

/** Finished GoMoku games of a group, an hour apart from a real time on. Each is its players, the winner first. */
export function storeRatedGames(store: Store, group: GroupId, games: PersonId[][], from: number): Promise<TableId[]> {
  const storing = games.map(async (players, number) => {
    const id = newTableId(randomInt);
    const events = wonGame(players, from + number * HOUR, group);
    await StoredLog.create(store.logs, TABLE_KIND, id, numbered([...events, { type: "reported" }], 0, 0));
    return id;
  });
  return Promise.all(storing);
}

/** The shortest log of a finished game, with its players in the order of their places. */
export function wonGame(players: PersonId[], endedAt: number, inGroup?: GroupId): TableEvent[] {
  const settings = { rules: "free", side: 3, row: 3, flat: true, swap: false };
  const terms = { game: "gomoku", settings, seats: players.length, clock: { kind: "none" } } as const;
  const setup = { ...terms, autoStart: true, classic: false, timeoutForfeits: false };
  const group = inGroup && { id: inGroup, runner: { kind: "group", id: inGroup } };
  const moves = [
    { type: "placed", seat: 0, cell: 0, goal: { kind: "row", cells: [0, 1, 2] } },
    { type: "ended", places: players.map((_, seat) => seat + 1), reason: "row" },
  ];
  return [
    { type: "created", setup, options: DEFAULT_OPTIONS, host: group ? undefined : players[0], group },
    ...players.map((person): TableEvent => ({ type: "joined", person, name: person, kind: "person", invited: true })),
    { type: "started", players },
    ...moves.map((event): TableEvent => ({ type: "game", event })),
    { type: "dated", endedAt },
  ];
}

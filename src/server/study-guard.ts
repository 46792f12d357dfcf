import type { FastifyRequest } from "fastify";
import type { Board } from "../games/crossword/play.ts";
import { foldGame } from "../games/game.ts";
import { GAMES } from "../games/registry.ts";
import { MINUTE } from "../lib/duration.ts";
import { ok } from "../lib/result.ts";
import { boardOf } from "../live/running-boards.ts";
import type { SeenGame } from "../live/table-service.ts";
import { peoplePlaying, seatOf } from "../table/table.ts";
import type { Context } from "./context.ts";
import { httpError } from "./http-error.ts";
import { visitorOf } from "./identity.ts";
import { charge } from "./limits.ts";

/** A slow or abandoned game must not shut its players out of the study board for good. */
export const GAME_IS_UNDER_WAY_FOR = 30 * MINUTE;
const MOST_TABLES_LISTED = 500;
const MOST_TABLES_READ = 20;

/** Refuses someone who is playing Crossword against people just now. It loads their games, so that their boards are known. */
export async function checkNotPlaying(request: FastifyRequest, context: Context): Promise<void> {
  const { store, tables, clock, rateLimits } = context;
  const { person } = await visitorOf(request, context);
  const attended = person ? await store.tables.live(person, MOST_TABLES_LISTED) : [];
  const running = attended.filter(({ status, card }) => status === "playing" && card.game === "crossword");
  running.sort((one, other) => other.updatedAt - one.updatedAt);

  for (const { id, updatedAt } of running.slice(0, MOST_TABLES_READ)) {
    await charge(request, rateLimits.entries, await tables.engine.entriesToRead(id));
    const playsPeople = await tables.engine.get(id).read(({ state: table }) => {
      const people = peoplePlaying(table);
      return ok(people.length > 1 && people.some((seat) => seat === seatOf(table, person)));
    });
    const isRecent = clock.now() - updatedAt < GAME_IS_UNDER_WAY_FOR;
    if (isRecent && playsPeople.ok && playsPeople.value) throw httpError("gameUnderWay");
  }
}

/** Holds whoever asks, since a player could open a private window or ask a friend. */
export function checkNotInPlay(board: Board, { tables }: Context): void {
  if (tables.runningBoards.isInPlay(board)) throw httpError("positionInPlay");
}

/** A running game could be downloaded and opened as a record, to have its position reviewed. */
export async function unlessInPlay(seen: SeenGame, request: FastifyRequest, context: Context): Promise<SeenGame> {
  const { game, settings, names, events, isImported } = seen;
  const board = isImported && boardOf(game, foldGame(GAMES[game], settings, names.length, events));
  if (!board) return seen;
  await checkNotPlaying(request, context);
  checkNotInPlay(board, context);
  return seen;
}

import type { FastifyRequest } from "fastify";
import type { Board } from "../games/crossword/play.ts";
import { foldGame } from "../games/game.ts";
import { GAMES } from "../games/registry.ts";
import { DAY, MINUTE } from "../lib/duration.ts";
import { ok } from "../lib/result.ts";
import { boardOf, isInPlay } from "../live/running-boards.ts";
import type { SeenGame } from "../live/table-service.ts";
import { peoplePlaying, seatOf } from "../table/table.ts";
import type { Context } from "./context.ts";
import { httpError } from "./http-error.ts";
import { visitorOf } from "./identity.ts";
import { addressOf, charge } from "./limits.ts";

/** A slow or abandoned game must not shut its players out of the study board for good. */
export const GAME_IS_UNDER_WAY_FOR = 30 * MINUTE;
/** Well past the slowest clock. Abandoned games would otherwise add to the cost of every question. */
export const BOARD_IS_IN_PLAY_FOR = 90 * DAY;
const MOST_TABLES_LISTED = 500;
const MOST_TABLES_READ = 20;

/** Refuses someone who is playing Crossword against people just now. */
export async function checkNotPlaying(request: FastifyRequest, context: Context): Promise<void> {
  const { store, tables, clock, rateLimits } = context;
  const { person } = await visitorOf(request, context);
  const attended = person ? await store.tables.live(person, MOST_TABLES_LISTED) : [];
  const running = attended.filter(({ status, card }) => status === "playing" && card.game === "crossword");
  const recent = running.filter(({ updatedAt }) => clock.now() - updatedAt < GAME_IS_UNDER_WAY_FOR);
  recent.sort((one, other) => other.updatedAt - one.updatedAt);

  for (const { id } of recent.slice(0, MOST_TABLES_READ)) {
    charge(request, rateLimits.entries, await tables.engine.entriesToRead(id));
    const playsPeople = await tables.engine.get(id).read(({ state: table }) => {
      const people = peoplePlaying(table);
      return ok(people.length > 1 && people.some((seat) => seat === seatOf(table, person)));
    });
    if (playsPeople.ok && playsPeople.value) throw httpError("gameUnderWay");
  }
}

/** Holds whoever asks, since a player could open a private window or ask a friend. */
export async function checkNotInPlay(board: Board, request: FastifyRequest, context: Context): Promise<void> {
  const { store, clock, rateLimits } = context;
  charge(request, rateLimits.comparedBoards);
  const running = await store.boards.changedSince(clock.now() - BOARD_IS_IN_PLAY_FOR);
  rateLimits.comparedBoards.charge(addressOf(request), running.length);
  if (isInPlay(board, running)) throw httpError("positionInPlay");
}

/** A running game could be downloaded and opened as a record, to have its position reviewed. */
export async function unlessInPlay(seen: SeenGame, request: FastifyRequest, context: Context): Promise<SeenGame> {
  const { game, settings, names, events, isImported } = seen;
  const board = isImported && boardOf(game, foldGame(GAMES[game], settings, names.length, events));
  if (!board) return seen;
  await checkNotPlaying(request, context);
  await checkNotInPlay(board, request, context);
  return seen;
}

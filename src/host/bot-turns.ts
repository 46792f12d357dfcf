import type { Seat } from "../games/game.ts";
import { deadlineOf } from "../table/clock.ts";
import { SECOND } from "../table/duration.ts";
import { botAt, mayAct, type Table, waitingOn } from "../table/table.ts";

/** How long a bot holds its move, which would end people's chance to challenge the one before. */
export const TIME_TO_CHALLENGE = 10 * SECOND;

export function botMayMoveAt(table: Table, seat: Seat): number {
  const { match } = table;
  if (!match) return table.at;
  const waited = waitingOn(table);
  const peopleMayCutIn = mayAct(table).some((other) => !waited.includes(other) && !botAt(table, other));
  if (!peopleMayCutIn || !waited.includes(seat)) return match.turnBeganAt;
  // Courtesy must not cost the bot its own clock.
  const allowance = (deadlineOf(table, match, seat) ?? Infinity) - match.turnBeganAt;
  return match.turnBeganAt + Math.min(TIME_TO_CHALLENGE, Math.floor(allowance / 2));
}

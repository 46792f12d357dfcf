import type { Seat } from "../games/game.ts";
import { SECOND } from "../table/duration.ts";
import { botAt, mayAct, type Table, waitingOn } from "../table/table.ts";

/** How long a bot holds its move, which would end people's chance to challenge the one before. */
export const TIME_TO_CHALLENGE = 10 * SECOND;

export function botMayMoveAt(table: Table, seat: Seat): number {
  const { match } = table;
  if (!match) return table.at;
  const waited = waitingOn(table);
  const peopleMayCutIn = mayAct(table).some((other) => !waited.includes(other) && !botAt(table, other));
  return match.turnBeganAt + (peopleMayCutIn && waited.includes(seat) ? TIME_TO_CHALLENGE : 0);
}

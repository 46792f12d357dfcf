import type { Seat } from "../games/game.ts";
import { SECOND } from "../lib/duration.ts";
import type { PersonId } from "../lib/ids.ts";
import { botAt, mayAct, type Table, waitingOn } from "./table.ts";

/** How long a bot holds its move, which would end people's chance to challenge the one before. */
export const TIME_TO_CHALLENGE = 10 * SECOND;

export function botMayMoveAt(table: Table, seat: Seat): number {
  const { match } = table;
  if (!match) return table.at;
  const waited = waitingOn(table);
  const peopleMayCutIn = mayAct(table).some((other) => !waited.includes(other) && !botAt(table, other));
  return match.turnBeganAt + (peopleMayCutIn && waited.includes(seat) ? TIME_TO_CHALLENGE : 0);
}

/** Those who still make their own moves. With none, bots play last, and only while someone watches. */
export function personsPlaying(table: Table): PersonId[] {
  return table.seats.flatMap((person, seat) => {
    const isPlaying = !botAt(table, seat) && table.match?.players[seat]?.withdrew === undefined;
    return person !== undefined && isPlaying ? [person] : [];
  });
}

export function isLeftToBots(table: Table): boolean {
  return table.status === "playing" && personsPlaying(table).length === 0;
}

import type { Seat } from "../games/game.ts";
import { DAY, HOUR, MINUTE, SECOND } from "./duration.ts";
import type { AbsenceRemedy, StandIn } from "./events.ts";
import { memberAt, type Presence, peoplePlaying, type Table, waitingOn } from "./table.ts";

export const SHORT_WAIT = 2 * MINUTE;
export const LONG_WAIT = 7 * DAY;

/** Up to this allowance, a game is meant to be played at one sitting. */
const LONGEST_LIVE_CLOCK = HOUR;

export const BOT_STAND_IN: StandIn = { kind: "bot", level: "medium" };

/** The other players who are connected, and so must agree to a remedy. */
export function witnesses(table: Table, absentee: Seat, presence: Presence): Seat[] {
  return peoplePlaying(table).filter((seat) => {
    const member = memberAt(table, seat);
    return seat !== absentee && member?.kind === "person" && presence.has(member.id);
  });
}

/**
 * The site time from which the others may apply a remedy to a seat, or nothing if the game is not held up by it.
 * Being offline is normal in a slow game, so the short wait needs a sign that the game is live: a quick clock, or two
 * other players at the table together.
 */
export function remedyAllowedAt(
  table: Table,
  seat: Seat,
  remedy: AbsenceRemedy,
  presence: Presence,
): number | undefined {
  const { match } = table;
  const member = memberAt(table, seat);
  if (!match || !member || !waitingOn(table).includes(seat) || !peoplePlaying(table).includes(seat)) return undefined;
  if (remedy === "drop" || presence.has(member.id)) return match.turnBeganAt + LONG_WAIT;
  // A classic client has no way to reconnect.
  if (member.kind === "classic") return match.turnBeganAt;

  const { clock } = table.setup;
  const hasLiveClock = clock.kind !== "none" && clock.seconds * SECOND <= LONGEST_LIVE_CLOCK;
  const isLive = hasLiveClock || witnesses(table, seat, presence).length >= 2;
  if (!isLive) return match.turnBeganAt + LONG_WAIT;
  // Counted from when they left too, or a reload after a long think would be enough.
  return Math.max(match.turnBeganAt, presence.lastSeen(member.id)) + SHORT_WAIT;
}

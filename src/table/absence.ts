import type { BotLevel, GameId, Seat } from "../games/game.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../lib/duration.ts";
import type { PersonId } from "../lib/ids.ts";
import { itemAt } from "../lib/list.ts";
import { deadlineOf, forfeitsOnTime } from "./clock.ts";
import type { AbsenceRemedy, StandIn, TableEvent } from "./events.ts";
import {
  isInTournament,
  isProposedAgainst,
  type Match,
  memberAt,
  type Presence,
  peoplePlaying,
  runningMatch,
  seatOf,
  type Table,
  waitingOn,
} from "./table.ts";

export const SHORT_WAIT = 2 * MINUTE;
/** For someone who is connected, and so may be thinking. */
export const IDLE_WAIT = 10 * MINUTE;
export const LONG_WAIT = 7 * DAY;
/** A reload or a short drop of the connection is no absence. */
export const TIME_TO_RECONNECT = 30 * SECOND;

const NEVER = Number.POSITIVE_INFINITY;
/** Remedies open no earlier than this before a forfeit, so that a night's sleep costs nobody a slow game. */
const LONGEST_LAST_CHANCE = HOUR;

/** Up to this time limit, a game is meant to be played at one sitting. */
const LONGEST_LIVE_CLOCK = HOUR;

/** Sound enough that being away costs a player little, and never the strongest. */
const STAND_IN_LEVELS: Readonly<Record<GameId, BotLevel>> = {
  crossword: "hard",
  battleship: "strong",
  gomoku: "strong",
};

export function botStandIn({ setup }: Table): StandIn {
  return { kind: "bot", level: STAND_IN_LEVELS[setup.game] };
}

/** The other players who are connected, and so must agree to a remedy. */
export function voters(table: Table, absentee: Seat, presence: Presence): Seat[] {
  return peoplePlaying(table).filter((seat) => {
    const member = memberAt(table, seat);
    return seat !== absentee && member?.kind === "person" && presence.has(member.id);
  });
}

/** The site time from which the others may apply a remedy to a seat, or nothing if the game is not held up by it. */
export function remedyAllowedAt(
  table: Table,
  seat: Seat,
  remedy: AbsenceRemedy,
  presence: Presence,
): number | undefined {
  const { match } = table;
  const member = memberAt(table, seat);
  if (!match || match.pausedAt !== undefined || !member || !peoplePlaying(table).includes(seat)) return undefined;
  // In a tournament, the result must be the player's own.
  if (match.awaited || (remedy === "lend" && isInTournament(table))) return undefined;

  const times = waitingOn(table).includes(seat) ? [match.turnBeganAt + LONG_WAIT] : [];
  if (remedy !== "drop") {
    const isConnected = presence.has(member.id);
    times.push(isConnected ? idleAt(table, match, seat, presence) : absentAt(table, match, seat, presence));
  }
  const earliest = Math.min(...times);
  return earliest === NEVER ? undefined : earliest;
}

/** When a connected player counts as having walked off. */
function idleAt(table: Table, match: Match, seat: Seat, presence: Presence): number {
  if (!waitingOn(table).includes(seat)) return NEVER;
  const keepsTwoWaiting = voters(table, seat, presence).length >= 2;
  const hasMissedMoves = itemAt(match.players, seat).strikes > 0;
  return Math.min(
    keepsTwoWaiting ? match.turnBeganAt + IDLE_WAIT : NEVER,
    hasMissedMoves ? lastChanceAt(table, match, seat) : NEVER,
  );
}

/**
 * When a disconnected player counts as absent. Being offline is normal in a slow game, so the short waits need a sign
 * that the game is live: a quick clock, or two other players at the table together.
 */
function absentAt(table: Table, match: Match, seat: Seat, presence: Presence): number {
  const { clock } = table.setup;
  const limit = clock.kind === "none" ? NEVER : clock.seconds * SECOND;
  const isLive = limit <= LONGEST_LIVE_CLOCK || voters(table, seat, presence).length >= 2;
  const leftAt = presence.lastSeen(itemAt(table.seats, seat));
  const dueBackAt = leftAt + Math.min(TIME_TO_RECONNECT, limit / 4);
  // Out of turn too, since a short turn is over before the others can agree.
  if (isLive && itemAt(match.players, seat).strikes > 0) return dueBackAt;
  if (!waitingOn(table).includes(seat)) return NEVER;
  // A classic client has no way to reconnect.
  if (memberAt(table, seat)?.kind === "classic") return match.turnBeganAt;

  const beforeForfeit = Math.max(dueBackAt, lastChanceAt(table, match, seat));
  if (!isLive) return beforeForfeit;
  // Counted from when they left too, or a reload after a long think would be enough.
  const afterShortWait = Math.max(match.turnBeganAt, leftAt) + SHORT_WAIT;
  const missesMoveAt = match.mover === seat ? deadlineOf(table, match, seat) : undefined;
  return Math.min(beforeForfeit, afterShortWait, Math.max(dueBackAt, missesMoveAt ?? NEVER));
}

/** The start of the last part of a turn that would end in a forfeit. */
function lastChanceAt(table: Table, match: Match, seat: Seat): number {
  const deadline = deadlineOf(table, match, seat);
  if (deadline === undefined || !forfeitsOnTime(table, match, seat)) return NEVER;
  return deadline - Math.min((deadline - match.turnBeganAt) / 2, LONGEST_LAST_CHANCE);
}

/** What a player undoes by showing up: the wait for them, a stand-in, a proposal against them, or their seat in someone else's hands. */
export function takeSeatBack(table: Table, person: PersonId): TableEvent[] {
  const match = runningMatch(table);
  if (!match) return [];
  const held = seatOf(table, person);
  if (held !== undefined) {
    const isMissed = isProposedAgainst(match, held) || match.players[held]?.standIn !== undefined;
    if (match.awaited?.seats.includes(held)) return [{ type: "arrived", seat: held }];
    return isMissed ? [{ type: "returned", seat: held }] : [];
  }
  // Only in a game stored in format 1, where a host could hand a seat to someone else.
  const seat = match.players.findIndex(({ owner }) => owner === person);
  if (seat < 0) return [];
  return [
    { type: "joined", person, name: memberAt(table, seat)?.name ?? "", kind: "person", invited: true },
    { type: "seatHandedOver", seat, person },
  ];
}

import type { Phase, Seat } from "../games/game.ts";
import { MINUTE, SECOND } from "../lib/duration.ts";
import { itemAt } from "../lib/list.ts";
import { overtimeAllowed } from "./setup.ts";
import { botAt, type Match, memberAt, type Table, waitingOn } from "./table.ts";

const STRIKES_TO_FORFEIT = 3;

const TIME_TO_SET_UP = 2 * MINUTE;
const TIME_TO_REPLY = MINUTE;
/** With a long bank, a reply may take this share of it, so that slow games are not decided by a missed minute. */
const BANK_SHARE_TO_REPLY = 1 / 20;

/** The time that a seat has for the current turn, counted from when it began. */
function timeLimit(table: Table, match: Match, seat: Seat, phase: Phase): number | undefined {
  const { clock } = table.setup;
  if (clock.kind === "none") return undefined;
  const limit = clock.seconds * SECOND;
  if (clock.kind === "perMove") return phase === "setup" ? Math.max(limit, TIME_TO_SET_UP) : limit;
  if (phase === "move") return itemAt(match.players, seat).bank;
  return Math.max(phase === "setup" ? TIME_TO_SET_UP : TIME_TO_REPLY, Math.round(limit * BANK_SHARE_TO_REPLY));
}

/** How far past its time limit a turn may go. */
function overtimeFor({ setup }: Table, phase: Phase): number {
  return phase === "move" ? overtimeAllowed(setup.clock) : 0;
}

/**
 * When the server will act for a seat that is waited on: at once if it is being skipped. A bot is never timed, since
 * its delays are the server's.
 */
export function deadlineOf(table: Table, match: Match, seat: Seat): number | undefined {
  if (botAt(table, seat) || match.awaited) return undefined;
  if (itemAt(match.players, seat).standIn?.kind === "skip") return match.turnBeganAt;
  const phase = table.game.phase(match.state);
  const allowed = timeLimit(table, match, seat, phase);
  return allowed === undefined ? undefined : match.turnBeganAt + allowed + overtimeFor(table, phase);
}

/** At a group's table, the seat of a player who has been deleted. They lose at once, or a bot's game would be rated as theirs. */
export function abandonedSeat(table: Table): Seat | undefined {
  if (!table.group || table.erasedAt === 0 || table.status !== "playing") return undefined;
  const isPlaying = (seat: Seat): boolean => !table.match?.players[seat]?.withdrew;
  return [...table.seats.keys()].find((seat) => memberAt(table, seat)?.gone === "forgotten" && isPlaying(seat));
}

export function nextDeadline(table: Table): { readonly seat: Seat; readonly at: number } | undefined {
  const { match } = table;
  const abandoned = abandonedSeat(table);
  if (abandoned !== undefined) return { seat: abandoned, at: table.at };
  if (!match || match.pausedAt !== undefined) return undefined;
  if (match.awaited && table.status === "playing")
    return { seat: itemAt(match.awaited.seats, 0), at: match.awaited.until };
  if (table.setup.clock.kind === "none" && !match.players.some(({ standIn }) => standIn)) return undefined;
  let next: { seat: Seat; at: number } | undefined;
  for (const seat of waitingOn(table)) {
    const at = deadlineOf(table, match, seat);
    if (at !== undefined && (!next || at < next.at)) next = { seat, at };
  }
  return next;
}

/** Whether missing the current deadline would put a seat out of the game. */
export function forfeitsOnTime(table: Table, match: Match, seat: Seat): boolean {
  const phase = table.game.phase(match.state);
  if (phase === "reply") return false;
  if (table.setup.timeoutForfeits) return true;
  if (phase === "setup") return false;
  return table.setup.clock.kind === "bank" || itemAt(match.players, seat).strikes + 1 >= STRIKES_TO_FORFEIT;
}

export interface ClockReading {
  /** Below zero in overtime. */
  readonly milliseconds: number;
  readonly running: boolean;
}

/** What a seat's clock shows at a site time; nothing at an untimed table. */
export function readClock(table: Table, seat: Seat, now: number): ClockReading | undefined {
  const { match, game } = table;
  if (!match || match.imported) return undefined;
  const isWaitedOn = game.waitingOn(match.state).includes(seat);
  const phase = isWaitedOn ? game.phase(match.state) : "move";
  const allowed = timeLimit(table, match, seat, phase);
  if (allowed === undefined) return undefined;
  if (!isWaitedOn || botAt(table, seat) || match.awaited) return { milliseconds: allowed, running: false };
  return {
    milliseconds: leftAt(match, now, allowed, overtimeFor(table, phase)),
    running: match.pausedAt === undefined,
  };
}

/** What the current turn has left of the time allowed. It stops falling when the overtime is used up too. */
function leftAt(match: Match, now: number, allowed: number, overtime: number): number {
  const used = Math.max(0, (match.pausedAt ?? now) - match.turnBeganAt);
  return allowed - Math.min(used, allowed + overtime);
}

/** What is in a seat's bank at a site time. */
export function bankAt(table: Table, match: Match, seat: Seat, now: number): number {
  const { bank } = itemAt(match.players, seat);
  const isRunning = seat === match.mover && !botAt(table, seat) && !match.awaited;
  return isRunning ? leftAt(match, now, bank, overtimeFor(table, "move")) : bank;
}

/** The started minutes by which a bank is overdrawn. */
export function minutesOver(bank: number): number {
  return Math.ceil(Math.max(0, -bank) / MINUTE);
}

/** After a game event: if it ended the turn, charges the mover and starts the next. */
export function punchClock(table: Table, match: Match, actor: Seat | undefined): void {
  const { game, setup } = table;
  const turn = game.turn(match.state);
  const mover = game.phase(match.state) === "move" ? game.waitingOn(match.state)[0] : undefined;
  if (turn === match.turn && mover === match.mover) return;

  if (setup.clock.kind === "bank" && match.mover !== undefined && !botAt(table, match.mover)) {
    const left = bankAt(table, match, match.mover, table.at);
    // Overtime is never won back.
    const increment = actor === match.mover && left >= 0 ? setup.clock.incrementSeconds * SECOND : 0;
    itemAt(match.players, match.mover).bank = left + increment;
  }
  match.turn = turn;
  match.mover = mover;
  match.turnBeganAt = match.pausedAt ?? table.at;
}

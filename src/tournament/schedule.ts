import { MINUTE, SECOND } from "../lib/duration.ts";
import type { Player } from "./pairing/contender.ts";
import { MOST_GAMES, startsAllAtOnce } from "./setup.ts";
import { activePlayers, hasMoreToPair, participantOf, type Tournament } from "./tournament.ts";

/** Time to see how the last game ended. */
const USUAL_REST_SECONDS = 10;
/** In non-stop, whoever has waited so long is paired before the others, or given the bot. */
export const LONG_WAIT = 30 * SECOND;

/** Whether anything goes on without an organiser: games at tables, or pairing. */
export function runsByItself({ status, setup, openTables }: Tournament): boolean {
  return (
    status === "playing" && (openTables.size > 0 || setup.format === "nonStop" || setup.breakSeconds !== undefined)
  );
}

export function isPaused(tournament: Tournament): boolean {
  return tournament.pause !== undefined && runsByItself(tournament);
}

/** When a non-stop tournament stops pairing. */
export function closingTime({ setup, startedAt, isPairingClosed, pause, pausedFor }: Tournament): number | undefined {
  const isRunning = setup.format === "nonStop" && startedAt !== undefined && !isPairingClosed && !pause;
  return isRunning ? startedAt + pausedFor + setup.minutes * MINUTE : undefined;
}

/** Non-stop: those with no game, and from when each may be paired. */
export function freePlayers(tournament: Tournament): { player: Player; readyAt: number }[] {
  const rest = (tournament.setup.breakSeconds ?? USUAL_REST_SECONDS) * SECOND;
  return activePlayers(tournament).flatMap((player) => {
    const { games, freeSince } = participantOf(tournament, player);
    const latest = games.at(-1);
    if (latest === undefined) return [{ player, readyAt: freeSince }];
    return tournament.undecided.has(latest) ? [] : [{ player, readyAt: freeSince + rest }];
  });
}

/** The site time from which games are paired without an organiser. */
export function pairsItselfAt(tournament: Tournament): number | undefined {
  const { setup, status, undecided, breakBeganAt, pause } = tournament;
  if (status !== "playing" || pause || !hasMoreToPair(tournament)) return undefined;
  if (setup.format === "nonStop") return nextFreePairAt(tournament);
  if (activePlayers(tournament).length < 2) return undefined;
  // A latecomer to a league plays everyone at once, as the others do.
  if (startsAllAtOnce(setup)) return tournament.at;
  return setup.breakSeconds === undefined || undecided.size > 0
    ? undefined
    : breakBeganAt + setup.breakSeconds * SECOND;
}

function nextFreePairAt(tournament: Tournament): number | undefined {
  const times = freePlayers(tournament).map(({ readyAt }) => readyAt);
  const [first, second = Number.POSITIVE_INFINITY] = times.sort((one, other) => one - other);
  if (first === undefined || tournament.games.length >= MOST_GAMES) return undefined;
  const at = tournament.setup.odd === "bye" ? second : Math.min(second, first + LONG_WAIT);
  return Number.isFinite(at) ? at : undefined;
}

import { newTableId, type PersonId, type TableId } from "../lib/ids.ts";
import { itemAt, sum } from "../lib/list.ts";
import { type Random, shuffled } from "../lib/random.ts";
import { ok, type Result, refuse } from "../lib/result.ts";
import { mayBeRated } from "../table/group-rules.ts";
import type { DecisionContext } from "./context.ts";
import type { Pairing, TournamentEvent } from "./events.ts";
import type { Contender, Pair, Player } from "./pairing/contender.ts";
import type { PairingJob, Rounds } from "./pairing/job.ts";
import type { Decision, TournamentRefusalCode } from "./refusals.ts";
import { forfeitWonBy, type GameResult, winnerByAbsence } from "./result.ts";
import { freePlayers, LONG_WAIT } from "./schedule.ts";
import { startsAllAtOnce, usualRounds } from "./setup.ts";
import { standingsOf } from "./standings.ts";
import {
  activePlayers,
  gamesOf,
  hasMoreToPair,
  hasVoidedByes,
  isBye,
  opponentIn,
  type PairedGame,
  participantOf,
  sideOf,
  type Tournament,
} from "./tournament.ts";

/** Ratings, or any figure by which the higher is seeded first, and anyone left out comes last. */
export type Seeding = ReadonlyMap<PersonId | undefined, number>;

/** Whether an organiser may have the next round paired. */
export function checkNextRound(tournament: Tournament): Result<undefined, TournamentRefusalCode> {
  const { setup, status, undecided } = tournament;
  if (status === "finished") return refuse("tournamentOver");
  if (setup.format === "nonStop" && status !== "open") return refuse("noRoundToPair");
  if (undecided.size > 0 && !startsAllAtOnce(setup)) return refuse("roundNotOver", { games: undecided.size });
  if (!hasMoreToPair(tournament)) return refuse("noRoundToPair");
  return activePlayers(tournament).length < 2 ? refuse("tooFewEntrants") : ok(undefined);
}

export function pairingJob(tournament: Tournament, seeding: Seeding, now: number, random: Random): PairingJob {
  const { setup, round, field } = tournament;
  if (setup.format === "roundRobin") {
    return {
      method: "roundRobin",
      field: field.map((player) => contenderOf(tournament, player, 0)),
      cycles: setup.double ? 2 : 1,
      allAtOnce: setup.allAtOnce,
      pairsOddPlayer: !hasVoidedByes(tournament),
    };
  }
  const ranked = rankedContenders(tournament, seeding, random);
  if (setup.format === "swiss") {
    const isByRank = setup.lastRoundByRank && round > 0 && round + 1 === tournament.plannedRounds;
    return { method: isByRank ? "byRank" : "swiss", ranked };
  }
  const ready = freePlayers(tournament).filter(({ readyAt }) => readyAt <= now);
  const readyPlayers = new Set(ready.map(({ player }) => player));
  const queue = {
    waiting: ranked.filter(({ player }) => readyPlayers.has(player)),
    overdue: ready.filter(({ readyAt }) => round === 0 || readyAt + LONG_WAIT <= now).map(({ player }) => player),
    allowsRematch: ranked.length === 2,
  };
  return { method: "nonStop", queue, hasBot: setup.odd !== "bye" };
}

/** By the standings or, before there are any, by seeding and then by lot. */
function rankedContenders(tournament: Tournament, seeding: Seeding, random: Random): Contender[] {
  const seedOf = (player: Player): number => seeding.get(participantOf(tournament, player).person) ?? -Number.MAX_VALUE;
  return shuffled(standingsOf(tournament), random)
    .filter(({ player }) => participantOf(tournament, player).isActive)
    .sort((one, other) => one.place - other.place || seedOf(other.player) - seedOf(one.player))
    .map(({ player, points }) => contenderOf(tournament, player, points));
}

function contenderOf(tournament: Tournament, player: Player, points: number): Contender {
  const games = gamesOf(tournament, player);
  const meetings = games.filter(({ players }) => players.length === 2);
  const began = meetings.map((game) => sideOf(game, player) === 0);
  return {
    player,
    points,
    opponents: meetings.flatMap((game) => opponentIn(game, player) ?? []),
    firstMoveLead: sum(began.map((isFirst) => (isFirst ? 1 : -1))),
    beganLastGame: began.at(-1) ?? false,
    byes: games.length - meetings.length,
  };
}

/** Records the rounds that `pairingJob` led to, and names their tables. */
export function roundEvents(tournament: Tournament, rounds: Rounds, context: DecisionContext): TournamentEvent[] {
  const { format } = tournament.setup;
  const events: TournamentEvent[] = tournament.pause ? [{ type: "resumed" }] : [];
  if (format === "swiss" && tournament.plannedRounds === undefined) {
    events.push({ type: "roundsSet", rounds: usualRounds(tournament.field.length) });
  }
  for (const [index, pairs] of rounds.filter(({ length }) => length > 0).entries()) {
    const round = format === "nonStop" ? 1 : tournament.round + index + 1;
    const pairings = pairs.map((players) => pairingOf(tournament, players, context));
    events.push({ type: "paired", round, pairings });
  }
  for (const [index, players] of rounds.flat().entries()) {
    const result = resultByWithdrawal(tournament, players);
    const game = tournament.games.length + index;
    if (result) events.push({ type: "decided", game, result, counts: false, date: context.date });
  }
  return events;
}

/** A round robin keeps the games of someone who has withdrawn, so that those yet to meet them get the point too. */
function resultByWithdrawal(tournament: Tournament, players: Pair): GameResult | undefined {
  const [isFirstOut = false, isSecondOut = false] = players.map((each) => !participantOf(tournament, each).isActive);
  const winner = winnerByAbsence(isFirstOut, isSecondOut);
  return winner && forfeitWonBy(winner);
}

function pairingOf(tournament: Tournament, players: Pair, { random, roster }: DecisionContext): Pairing {
  const isPlayed = !isBye(tournament, players) && !resultByWithdrawal(tournament, players);
  const people = players.flatMap((player) => participantOf(tournament, player).person ?? []);
  const pairing = mayBeRated(people.flatMap((person) => roster.successorOf(person) ?? []))
    ? { players }
    : { players, unrated: true };
  return isPlayed && !tournament.setup.overTheBoard ? { ...pairing, table: newTableId(random) } : pairing;
}

/** The games of the latest round that a swap of these players would change. */
export function gamesToSwap(tournament: Tournament, players: readonly Player[]): PairedGame[] | undefined {
  const latest = players.map((player) => gamesOf(tournament, player).at(-1));
  const current = latest.filter((game): game is PairedGame => game?.round === tournament.round);
  return current.length === players.length ? [...new Set(current)] : undefined;
}

/** Two players change places. Within one game, that changes who begins. */
export function swap(
  tournament: Tournament,
  by: Player,
  [one, other]: readonly [Player, Player],
  begunTables: ReadonlySet<TableId | undefined>,
  context: DecisionContext,
): Decision {
  if (tournament.setup.format !== "swiss") return refuse("swapOnlyInSwiss");
  const games = one === other ? undefined : gamesToSwap(tournament, [one, other]);
  if (!games) return refuse("noSuchPairing");
  const hasBegun = ({ result, report, table, players }: PairedGame): boolean =>
    (result !== undefined && !isBye(tournament, players)) || report !== undefined || begunTables.has(table);
  const isOut = (player: Player): boolean => !participantOf(tournament, player).isActive;
  if (games.some(hasBegun) || games.some(({ players }) => players.some(isOut))) return refuse("swapTooLate");

  const replacements = new Map([
    [one, other],
    [other, one],
  ]);
  const pairings = games.map(({ number, players }) => {
    const moved = players.map((player) => replacements.get(player) ?? player);
    const pair: Pair = moved.length === 1 ? [itemAt(moved, 0)] : [itemAt(moved, 0), itemAt(moved, 1)];
    return { game: number, ...pairingOf(tournament, pair, context) };
  });
  return ok([{ type: "swapped", by, players: [one, other], pairings }]);
}

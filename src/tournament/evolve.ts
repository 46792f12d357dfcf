import { itemAt } from "../lib/list.ts";
import type { Entry, EventOf, Pairing, TournamentEvent } from "./events.ts";
import type { Player } from "./pairing/contender.ts";
import { forfeitWonBy } from "./result.ts";
import { hasMoreToPair, isBye, type PairedGame, participantOf, type Status, type Tournament } from "./tournament.ts";

export function foldTournament(entries: readonly Entry[]): Tournament {
  const { event: first, at } = itemAt(entries, 0);
  if (first.type !== "created") throw new Error("A tournament's log must begin with its creation.");
  const tournament: Tournament = {
    group: first.group,
    title: first.title,
    setup: first.setup,
    createdOn: first.date,
    seq: 0,
    at,
    status: "open",
    participants: [],
    field: [],
    startingPlayers: 0,
    startedAt: undefined,
    round: 0,
    plannedRounds: first.setup.format === "swiss" ? first.setup.rounds : undefined,
    isPairingClosed: false,
    games: [],
    undecided: new Set(),
    lastDecidedAt: at,
    openTables: new Map(),
    corrections: [],
    key: undefined,
    erasedAt: 0,
  };
  for (const entry of entries) evolve(tournament, entry);
  return tournament;
}

/** Updates in place, from a full or a redacted entry. */
export function evolve(tournament: Tournament, { seq, at, event }: Entry): void {
  if (seq !== tournament.seq + 1) throw new Error(`Entry ${seq} cannot follow entry ${tournament.seq}.`);
  tournament.seq = seq;
  tournament.at = at;
  evolvePeople(tournament, event);
  if ("by" in event && event.by !== undefined) participantOf(tournament, event.by).hasActed = true;
  evolveGames(tournament, event);
  tournament.status = statusOf(tournament);
}

function statusOf(tournament: Tournament): Status {
  if (tournament.round === 0) return "open";
  return tournament.undecided.size > 0 || hasMoreToPair(tournament) ? "playing" : "finished";
}

function evolvePeople(tournament: Tournament, event: TournamentEvent): void {
  switch (event.type) {
    case "named":
      name(tournament, event);
      break;
    case "forgotten":
      if (event.player !== undefined) participantOf(tournament, event.player).name = "";
      tournament.erasedAt = tournament.seq;
      break;
    case "entered":
      enter(tournament, event.player);
      break;
    case "withdrew":
      withdraw(tournament, event.player);
      break;
    case "published":
      tournament.key = event.key;
      break;
    case "unpublished":
      tournament.key = undefined;
      break;
  }
}

function name({ participants, at }: Tournament, { player, person, name }: EventOf<"named">): void {
  const known = participants[player] ?? { isActive: false, hasActed: false, games: [], freeSince: at, sideEvents: 0 };
  participants[player] = { ...known, person, name };
}

function enter(tournament: Tournament, player: Player): void {
  const participant = participantOf(tournament, player);
  participant.isActive = true;
  participant.freeSince = tournament.at;
  participant.sideEvents++;
  if (!tournament.field.includes(player)) tournament.field.push(player);
}

function withdraw(tournament: Tournament, player: Player): void {
  const participant = participantOf(tournament, player);
  participant.isActive = false;
  const leavesNoTrace = participant.games.length === 0;
  if (leavesNoTrace) tournament.field = tournament.field.filter((other) => other !== player);
}

function evolveGames(tournament: Tournament, event: TournamentEvent): void {
  switch (event.type) {
    case "roundsSet":
      tournament.plannedRounds = event.rounds;
      break;
    case "paired":
      addRound(tournament, event);
      break;
    case "swapped":
      swap(tournament, event);
      break;
    case "reported":
      itemAt(tournament.games, event.game).report = { by: event.by, result: event.result };
      participantOf(tournament, event.by).sideEvents++;
      break;
    case "decided":
      record(tournament, event);
      break;
    case "tablesStarted":
      for (const open of event.tables.map((table) => tournament.openTables.get(table))) if (open) open.isStarted = true;
      break;
    case "tableEnded":
      tournament.openTables.delete(event.table);
      break;
    case "roundEnded":
      for (const table of tournament.openTables.values()) table.mustStop = true;
      tournament.corrections.push({ kind: "roundEnded", seq: tournament.seq, by: event.by, round: tournament.round });
      break;
    case "pairingClosed":
      tournament.isPairingClosed = true;
      break;
  }
}

function addRound(tournament: Tournament, { round, pairings }: EventOf<"paired">): void {
  if (tournament.round === 0) {
    tournament.startedAt = tournament.at;
    tournament.startingPlayers = tournament.field.length;
  }
  tournament.round = round;
  for (const pairing of pairings) setGame(tournament, tournament.games.length, round, pairing);
}

function setGame(
  tournament: Tournament,
  number: number,
  round: number,
  { players, table, unrated = false }: Pairing,
): void {
  const result = isBye(tournament, players) ? forfeitWonBy("first") : undefined;
  const unplayed = { report: undefined, counts: false, date: undefined, decidedBy: undefined };
  tournament.games[number] = { number, round, players, table, result, isUnrated: unrated, ...unplayed };
  for (const player of players) participantOf(tournament, player).games.push(number);
  if (!result) tournament.undecided.add(number);
  if (table) tournament.openTables.set(table, { game: number, players, isStarted: false, mustStop: false });
}

function swap(tournament: Tournament, { by, players, pairings }: EventOf<"swapped">): void {
  const { round, seq } = tournament;
  for (const { game } of pairings) {
    const replaced = itemAt(tournament.games, game);
    stopTableOf(tournament, replaced);
    for (const player of replaced.players) participantOf(tournament, player).games.pop();
  }
  for (const pairing of pairings) setGame(tournament, pairing.game, round, pairing);
  tournament.corrections.push({ kind: "swap", seq, by, round, players });
}

function record(tournament: Tournament, { game: number, result, counts, date, by }: EventOf<"decided">): void {
  const game = itemAt(tournament.games, number);
  const { round, players, result: before, report } = game;
  // Over the board, an organiser who merely takes down a result corrects nothing.
  const overrules = before !== undefined || report !== undefined || !tournament.setup.overTheBoard;
  if (by !== undefined && overrules) {
    tournament.corrections.push({ kind: "result", seq: tournament.seq, by, round, players, before, after: result });
  }
  game.result = result;
  game.report = undefined;
  game.counts = counts && !game.isUnrated;
  game.date ??= date;
  game.decidedBy = by;
  stopTableOf(tournament, game);
  if (!tournament.undecided.delete(number)) return;
  tournament.lastDecidedAt = tournament.at;
  for (const player of players) participantOf(tournament, player).freeSince = tournament.at;
}

function stopTableOf({ openTables }: Tournament, { table }: PairedGame): void {
  const open = table && openTables.get(table);
  if (open) open.mustStop = true;
}

import { itemAt } from "../lib/list.ts";
import { correctionIn } from "./corrections.ts";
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
    pause: undefined,
    pausedFor: 0,
    games: [],
    undecided: new Set(),
    breakBeganAt: at,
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
  const correction = correctionIn(tournament, event);
  if (correction) tournament.corrections.push(correction);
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

function name({ participants, openTables, at }: Tournament, { player, person, name }: EventOf<"named">): void {
  if (participants[player]) for (const open of openTables.values()) if (open.players.includes(player)) open.revision++;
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
    case "tablesFollowed":
      for (const { id, revision } of event.tables) {
        const open = tournament.openTables.get(id);
        if (open) open.followed = revision;
      }
      break;
    case "tableEnded":
      tournament.openTables.delete(event.table);
      break;
    case "roundEnded":
      for (const game of event.games) stopTableOf(tournament, itemAt(tournament.games, game));
      break;
    case "gameEnded":
      stopTableOf(tournament, itemAt(tournament.games, event.game));
      break;
    case "paused":
    case "resumed":
      setPause(tournament, event);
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
  if (table) tournament.openTables.set(table, { game: number, players, revision: 1, followed: 0, mustStop: false });
}

function swap(tournament: Tournament, { pairings }: EventOf<"swapped">): void {
  for (const { game } of pairings) {
    const replaced = itemAt(tournament.games, game);
    stopTableOf(tournament, replaced);
    for (const player of replaced.players) participantOf(tournament, player).games.pop();
  }
  for (const pairing of pairings) setGame(tournament, pairing.game, tournament.round, pairing);
}

function record(tournament: Tournament, { game: number, result, counts, date, by }: EventOf<"decided">): void {
  const game = itemAt(tournament.games, number);
  game.result = result;
  game.report = undefined;
  game.counts = counts && !game.isUnrated;
  game.date ??= date;
  game.decidedBy = by;
  stopTableOf(tournament, game);
  if (!tournament.undecided.delete(number)) return;
  tournament.breakBeganAt = tournament.at;
  for (const player of game.players) participantOf(tournament, player).freeSince = tournament.at;
}

function setPause(tournament: Tournament, event: EventOf<"paused" | "resumed">): void {
  const { at, pause } = tournament;
  if (pause) {
    tournament.pausedFor += at - pause.at;
    tournament.breakBeganAt = at;
  }
  tournament.pause = event.type === "paused" ? { at, by: event.by } : undefined;
  for (const open of tournament.openTables.values()) open.revision++;
}

function stopTableOf({ openTables }: Tournament, { table }: PairedGame): void {
  const open = table && openTables.get(table);
  if (!open) return;
  open.mustStop = true;
  open.revision++;
}

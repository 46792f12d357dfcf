import type { GroupId, PersonId, TableId } from "../lib/ids.ts";
import { itemAt } from "../lib/list.ts";
import type { Pair, Player } from "./pairing/contender.ts";
import type { GameResult, Side } from "./result.ts";
import type { Setup } from "./setup.ts";

export const STATUSES = ["open", "playing", "finished"] as const;
export type Status = (typeof STATUSES)[number];

/** A member of the group who has entered, or an organiser who has acted. */
export interface Participant {
  /** Unknown behind a published link. */
  person: PersonId | undefined;
  /** Empty once the person has been forgotten. */
  name: string;
  /** To be paired. */
  isActive: boolean;
  /** Has given a result, or changed a round. */
  hasActed: boolean;
  /** The numbers of their games, in order. */
  games: number[];
  /** When they last entered, or had a game decided. */
  freeSince: number;
  /** Entries, withdrawals and reports, which could otherwise grow the log without end. */
  sideEvents: number;
}

export interface PairedGame {
  /** Its index in `games`. */
  readonly number: number;
  /** From 1. A non-stop tournament has one. */
  readonly round: number;
  players: Pair;
  table: TableId | undefined;
  result: GameResult | undefined;
  report: { readonly by: Player; readonly result: GameResult } | undefined;
  /** May be rated. */
  counts: boolean;
  /** Whatever its result, because of who plays it. */
  readonly isUnrated: boolean;
  /** The real time of its first result. */
  date: number | undefined;
  /** The organiser who gave the result, if one did. */
  decidedBy: Player | undefined;
}

/** A table that has been named in the log, and has not been heard to end. */
export interface OpenTable {
  readonly game: number;
  readonly players: Pair;
  /** Rises with each change that the table must follow. */
  revision: number;
  /** The latest revision that the table is known to have followed. At 0 it may not exist yet. */
  followed: number;
  mustStop: boolean;
}

/** What an organiser did to the course of the tournament. Everyone sees these. */
export type Correction = { readonly seq: number; readonly by: Player; readonly round: number } & (
  | {
      readonly kind: "result";
      readonly players: Pair;
      readonly before: GameResult | undefined;
      readonly after: GameResult;
    }
  | { readonly kind: "swap"; readonly players: readonly [Player, Player] }
  | { readonly kind: "gameEnded"; readonly players: Pair }
  | { readonly kind: "withdrawal"; readonly players: readonly [Player] }
  | { readonly kind: "roundsSet"; readonly rounds: number }
  | { readonly kind: "roundEnded" | "finishedEarly" }
);

/** The fold of a tournament's log. */
export interface Tournament {
  readonly group: GroupId | undefined;
  readonly title: string;
  readonly setup: Setup;
  /** Real time. */
  readonly createdOn: number;
  seq: number;
  at: number;
  status: Status;
  readonly participants: Participant[];
  /** Who is in the standings, in the order of entry. */
  field: Player[];
  /** The size of the field when the first round was paired. */
  startingPlayers: number;
  startedAt: number | undefined;
  /** The latest that has been paired. */
  round: number;
  /** Of a Swiss, at the latest from its start. */
  plannedRounds: number | undefined;
  isPairingClosed: boolean;
  pause: { readonly at: number; readonly by: Player } | undefined;
  /** The length of the pauses that are over. */
  pausedFor: number;
  readonly games: PairedGame[];
  readonly undecided: Set<number>;
  /** When a game last got its first result, or a pause ended. */
  breakBeganAt: number;
  readonly openTables: Map<TableId, OpenTable>;
  readonly corrections: Correction[];
  /** Of the published link. Known on the server only. */
  key: string | undefined;
  /** The latest entry that changed what earlier ones show. */
  erasedAt: number;
}

export function participantOf(tournament: Tournament, player: Player): Participant {
  return itemAt(tournament.participants, player);
}

export function playerOf(tournament: Tournament, person: PersonId | undefined): Player | undefined {
  const player = person === undefined ? -1 : tournament.participants.findIndex((each) => each.person === person);
  return player < 0 ? undefined : player;
}

/** Whether a published link shows their name: not if they only entered, and thought better of it. */
export function isOnShow(tournament: Tournament, player: Player): boolean {
  const { isActive, games, hasActed } = participantOf(tournament, player);
  return isActive || games.length > 0 || hasActed;
}

export function gamesOf(tournament: Tournament, player: Player): PairedGame[] {
  return participantOf(tournament, player).games.map((number) => itemAt(tournament.games, number));
}

export function gamesInRound(tournament: Tournament, round: number): PairedGame[] {
  return tournament.games.filter((game) => game.round === round);
}

export function activePlayers(tournament: Tournament): Player[] {
  return tournament.field.filter((player) => participantOf(tournament, player).isActive);
}

export function sideOf({ players }: PairedGame, player: Player): Side {
  return players[0] === player ? 0 : 1;
}

export function opponentIn({ players: [first, second] }: PairedGame, player: Player): Player | undefined {
  return first === player ? second : first;
}

export function isBye({ setup }: Tournament, players: Pair): boolean {
  return players.length === 1 && setup.odd === "bye";
}

/** Once someone has joined a round robin late, not everyone can have a bye or play the bot, so those stop counting. */
export function hasVoidedByes({ setup, field, round, startingPlayers }: Tournament): boolean {
  return setup.format === "roundRobin" && round > 0 && field.length > startingPlayers;
}

export function hasMoreToPair(tournament: Tournament): boolean {
  const { setup, field, games, round, plannedRounds } = tournament;
  if (tournament.isPairingClosed) return false;
  if (round === 0 || setup.format === "nonStop") return true;
  if (setup.format === "swiss") return round < (plannedRounds ?? 0);
  const meetings = ((field.length * (field.length - 1)) / 2) * (setup.double ? 2 : 1);
  return games.filter(({ players }) => players.length === 2).length < meetings;
}

/** Whether a table that the log names is known to have been made. */
export function tableExists({ openTables }: Tournament, table: TableId): boolean {
  return openTables.get(table)?.followed !== 0;
}

/** The tables at which a player has a game to play. */
export function tablesAwaiting(tournament: Tournament, player: Player): TableId[] {
  return gamesOf(tournament, player).flatMap(({ table, result }) => (table && !result ? [table] : []));
}

import type { Generated, Kysely } from "kysely";
import type { BotLevel, GameId, Language } from "../games/game.ts";
import type { Role } from "../group/records.ts";
import type { DeviceId, GroupId, LogId, PersonId, TableId, TournamentId } from "../lib/ids.ts";
import type { MemberKind, WithdrawalReason } from "../table/events.ts";
import type { Finish } from "../table/finish.ts";
import type { Status } from "../table/table.ts";
import type { Format } from "../tournament/setup.ts";
import type { Status as TournamentStatus } from "../tournament/tournament.ts";

/** SQLite has no booleans. */
export type Flag = 0 | 1;

export function flag(value: boolean): Flag {
  return value ? 1 : 0;
}

/** Each kind's own summary of its logs. These rows follow from a log, and change only in an append to it. */
export interface SummarySchema {
  /** Marked by a migration, and rebuilt before a server takes requests. */
  outdated_summaries: { log_id: LogId; kind: string };
  /** Where a log's latest checkpoint begins. */
  checkpoints: { log_id: LogId; seq: number };
  groups: { log_id: GroupId; title: string; code: string };
  memberships: { log_id: GroupId; person: PersonId; name: string; role: Role };
  /** The logs that belong to a group, and which log runs each. */
  group_logs: { log_id: LogId; group_id: GroupId; runner_id: LogId };
  tables: { log_id: TableId; status: Status; listed: Flag; clearable: Flag; card: string };
  /** A table's latest entry that the other table of its rematch may have yet to follow. The sweep deletes it. */
  rematch_steps: { log_id: TableId; seq: number; due_at: number };
  /** The letters of a running Crossword game, square by square, and when the game last changed. */
  boards: { log_id: TableId; letters: string; at: number };
  /** Whose home page shows a table. */
  attendance: { log_id: TableId; person: PersonId; live: Flag; at: number };
  /** A row for each seat of a finished game. `ended_at` is real time, or site time where it is `estimated`. */
  results: {
    log_id: TableId;
    seat: number;
    person: PersonId;
    name: string;
    kind: MemberKind;
    level: BotLevel | null;
    game: GameId;
    ended_at: number;
    estimated: Flag;
    counts: Flag;
    group_id: LogId | null;
    place: number;
    withdrew: WithdrawalReason | null;
    score: number | null;
    figure: number | null;
    best_word: string | null;
    best_word_points: number | null;
    rated: Flag;
  };
  /** Who met whom in a finished game. `opponent` is a person or a bot level. */
  opponents: { log_id: TableId; person: PersonId; opponent: string; game: GameId; ended_at: number };
  /** How a game that counts went for a person: against each opponent, and against all, where `opponent` is empty. */
  finishes: { log_id: TableId; person: PersonId; opponent: string; game: GameId; finish: Finish };
  /** `created_on` is real time. Nobody is expected at once at the tables of a `slow` one. */
  tournaments: {
    log_id: TournamentId;
    group_id: GroupId;
    title: string;
    game: GameId;
    format: Format;
    status: TournamentStatus;
    players: number;
    slow: Flag;
    created_on: number;
  };
  /**
   * A row for each seat of a decided game between two people, as corrected since. Where `results` has the same table,
   * this is the one that holds. `ended_at` is the real time of the game's first result.
   */
  tournament_results: {
    log_id: TournamentId;
    number: number;
    seat: number;
    person: PersonId;
    group_id: GroupId;
    game: GameId;
    table_id: TableId | null;
    place: number;
    score: number | null;
    counts: Flag;
    ended_at: number;
  };
}

/** The SQL tables. Times are site time, in milliseconds, unless they say otherwise. */
export interface Schema extends SummarySchema {
  format: { version: number };
  /** One row. `beat_at` is the store's own time, and `outage` the sum of all downtime. */
  site: { id: string; beat_at: number; outage: number; sign_outs: Generated<number>; erasures: Generated<number> };
  /** At most one row: the site times between which format 1 was in use, and the sum of its outages. */
  undated_period: { first_at: number; last_at: number; outage: number };

  people: { id: PersonId; created_at: number; name: string | null };
  /** `made_at` is real time. */
  codes: { person: PersonId; hash: string; made_at: number };
  /** One for each token, whose hash is the `id`. Its times are real. */
  devices: {
    id: DeviceId;
    person: PersonId;
    label: string;
    signed_in_at: number | null;
    seen_at: number | null;
    expires_at: number | null;
  };
  device_links: { hash: string; person: PersonId; device: DeviceId; expires_at: number };
  /** Those whom a group's organisers have made. */
  managed_people: { person: PersonId; group_id: GroupId };
  /** People who have been deleted, and whose names and words may still be in logs. */
  unfinished_erasures: { id: PersonId };

  /** The number of `finishes` of each sort. Only the database's triggers write it. */
  tallies: { person: PersonId; opponent: string; game: GameId; finish: Finish; games: number };

  /** `person` takes no invitations from `blocked`. */
  blocks: { person: PersonId; blocked: PersonId };

  /** The truth. `person` is set where the body holds someone's name or words, so that these can be erased. */
  events: { log_id: LogId; seq: number; at: number; command: string | null; person: PersonId | null; body: string };
  /** What every log has, whatever its kind. `waiting` lists the people whose turn it is. */
  logs: {
    id: LogId;
    kind: string;
    seq: number;
    updated_at: number;
    waiting: string;
    note: string;
    due_at: number | null;
    leased_until: Generated<number>;
  };

  reviews: { log_id: TableId; body: string };
  /** With their answers. One from a person's own game has that game's log and an `owner`. `made_at` is real time. */
  puzzles: { id: string; log_id: TableId | null; owner: PersonId | null; made_at: number; body: string };
  /** `due_at` is real time. */
  puzzle_progress: { person: PersonId; puzzle: string; solved: Flag; streak: number; due_at: number | null };
  word_lists: { id: string; language: Language; name: string; words: number; bytes: Uint8Array };
  ports: { port: number; log_id: TableId; node: string; address: string; leased_until: number };

  /** At most one row. */
  push_keys: { id: number; public_key: string; private_key: string };
  subscriptions: {
    id: string;
    person: PersonId;
    device: DeviceId;
    endpoint: string;
    p256dh: string;
    auth: string;
    language: Language;
    kinds_off: string;
    created_at: number;
    not_before: number;
  };
  /** How far a subscription has been alerted of a log. `kind` is the log's, and `noticed` names alerts by their keys. */
  alert_cursors: {
    log_id: LogId;
    subscription: string;
    device: DeviceId;
    kind: string;
    seq: number;
    noticed: string;
    failures: number;
    due_at: number | null;
    holder: string;
    leased_until: number;
  };

  nodes: { id: string; expires_at: number; looks: Generated<string> };
  presence: { log_id: LogId; node: string; body: string };
}

export type Database = Kysely<Schema>;

/** Deleted with a log and its events. Leaving out an SQL table that has a `log_id` is a type error. */
export const PARTS_OF_A_LOG: { readonly [Name in Exclude<NamesWith<{ log_id: LogId | null }>, "events">]: Name } = {
  outdated_summaries: "outdated_summaries",
  checkpoints: "checkpoints",
  groups: "groups",
  tournaments: "tournaments",
  tournament_results: "tournament_results",
  memberships: "memberships",
  group_logs: "group_logs",
  tables: "tables",
  rematch_steps: "rematch_steps",
  boards: "boards",
  attendance: "attendance",
  results: "results",
  opponents: "opponents",
  finishes: "finishes",
  reviews: "reviews",
  puzzles: "puzzles",
  ports: "ports",
  presence: "presence",
  alert_cursors: "alert_cursors",
};

/** Deleted when their device is signed out. Leaving out an SQL table that has a `device` is a type error. */
export const PARTS_OF_A_DEVICE: { readonly [Name in NamesWith<{ device: DeviceId }>]: Name } = {
  device_links: "device_links",
  subscriptions: "subscriptions",
  alert_cursors: "alert_cursors",
};

/** Deleted with their person. Leaving out an SQL table that has a `person` and is part of no log is a type error. */
export const PARTS_OF_A_PERSON: { readonly [Name in PersonPartName]: Name } = {
  blocks: "blocks",
  codes: "codes",
  managed_people: "managed_people",
  puzzle_progress: "puzzle_progress",
  subscriptions: "subscriptions",
  device_links: "device_links",
};

type PersonPartName = Exclude<NamesWith<{ person: PersonId }>, NamesWith<{ log_id: LogId }> | "devices" | "tallies">;

type NamesWith<Columns> = { [Name in keyof Schema]: Schema[Name] extends Columns ? Name : never }[keyof Schema];

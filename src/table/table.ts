import type { BotLevel, Game, Seat, World } from "../games/game.ts";
import type { PersonId, TableId } from "../lib/ids.ts";
import type { Directive, Keys, MemberKind, Proposal, StandIn, TableGroup, WithdrawalReason } from "./events.ts";
import type { GroupRules } from "./group-rules.ts";
import type { Options, Setup } from "./setup.ts";

export const STATUSES = ["open", "playing", "finished", "closed"] as const;
export type Status = (typeof STATUSES)[number];

export interface Member {
  readonly id: PersonId;
  /** Empty once the person has been forgotten. */
  name: string;
  readonly kind: MemberKind;
  readonly level: BotLevel | undefined;
  /** May take a seat. */
  readonly invited: boolean;
  /** Those who are gone stay on the roll, so that their lines and moves keep a name. */
  gone: "left" | "removed" | "forgotten" | undefined;
  /** They left a seat that was reserved for them. */
  declined?: boolean;
  /** The events that they have caused, other than moves and chat. */
  sideEvents: number;
}

export interface Player {
  /** Who sat here at the start. A log in format 1 may have handed the seat on, and they can take it back. */
  readonly owner: PersonId;
  /** What was left in the bank when the current turn began, in milliseconds. Below zero in overtime. */
  bank: number;
  /** Moves lost to the clock in a row. */
  strikes: number;
  standIn: StandIn | undefined;
  hadStandIn: boolean;
  withdrew: WithdrawalReason | undefined;
  /** The turn at which they last had a hint or a takeback. */
  helpedAt?: number;
}

export interface OpenProposal {
  readonly seat: Seat;
  readonly proposal: Proposal;
  undecided: Seat[];
}

/** The game at a table, from its start on. */
export interface Match {
  readonly state: unknown;
  readonly players: Player[];
  /** Read from a file: it can be stepped through but not played on. */
  readonly imported: boolean;
  turn: number;
  /** When the turn began, moved on by the length of any pause. */
  turnBeganAt: number;
  /** The seat whose own time is running. */
  mover: Seat | undefined;
  pausedAt: number | undefined;
  proposal: OpenProposal | undefined;
  /** Where the table waits for no-shows: those who have not come, and when they forfeit. */
  awaited: { readonly seats: Seat[]; readonly until: number } | undefined;
  /** Called off by an organiser, or never begun by one of its players. */
  isVoid: boolean;
  /** Only in format 1, where a host could give a player's seat to a bot or to someone else. */
  seatWasTaken: boolean;
  /** The entry that ended the game. */
  end: { readonly seq: number; readonly at: number; realTime?: number } | undefined;
}

/** An offer of a rematch, and what has come of it. */
export interface Rematch {
  readonly table: TableId;
  readonly offeredBy: PersonId;
  readonly offeredAt: number;
  /** Whether each player who has answered agrees. */
  readonly answers: Map<PersonId, boolean>;
  /** Known once it has started. */
  players: readonly PersonId[] | undefined;
}

/** Joining to watch, joining with an invitation and taking a seat are counted apart, so that none uses up another. */
type SideEventCounts = Record<"watching" | "invited" | "sitting", number>;

/** The fold of a table's log. */
export interface Table {
  readonly game: Game;
  readonly setup: Setup;
  seq: number;
  /** The time of the latest entry. */
  at: number;
  status: Status;
  options: Options;
  host: PersonId | undefined;
  readonly members: Map<PersonId, Member>;
  /** By seat. Empty seats close up at the start. */
  seats: (PersonId | undefined)[];
  /** Those whose seat is held until they agree to the rematch. */
  reserved: PersonId[];
  match: Match | undefined;
  rematch: Rematch | undefined;
  /** The table whose rematch this is. */
  readonly rematchOf: TableId | undefined;
  /** At a table that a group runs, with the latest order that it has followed. */
  readonly group: (TableGroup & { directive: Directive; revision: number; isReported: boolean }) | undefined;
  chatLines: number;
  readonly sideEvents: SideEventCounts;
  /** The latest entry at which someone's name and words were erased or hidden. */
  erasedAt: number;
  /** Known on the server only. */
  keys: Keys | undefined;
}

export interface Presence {
  has(person: PersonId): boolean;
  /** A site time since which someone who is not connected has certainly been away. */
  lastSeen(person: PersonId): number;
}

export interface TimedWorld extends World {
  readonly now: number;
}

/** All that a decision may consult besides the table. */
export interface DecisionContext extends TimedWorld {
  readonly presence: Presence;
  /** At a table that a group runs, unless the group cannot be read. */
  readonly group?: GroupRules | undefined;
}

export function seatOf(table: Table, person: PersonId | undefined): Seat | undefined {
  const seat = person === undefined ? -1 : table.seats.indexOf(person);
  return seat < 0 ? undefined : seat;
}

/** Whether a person has, or had, a seat in the game that was started here. */
export function isPlayer(table: Table, person: PersonId | undefined): boolean {
  if (!table.match) return false;
  return seatOf(table, person) !== undefined || table.match.players.some(({ owner }) => owner === person);
}

export function isRemoved(table: Table, person: PersonId | undefined): boolean {
  return memberOf(table, person)?.gone === "removed";
}

export function memberOf(table: Table, person: PersonId | undefined): Member | undefined {
  return person === undefined ? undefined : table.members.get(person);
}

export function memberAt(table: Table, seat: Seat): Member | undefined {
  return memberOf(table, table.seats[seat]);
}

/** The match, while moves are still to be made in it. */
export function runningMatch(table: Table): Match | undefined {
  return table.status === "playing" ? table.match : undefined;
}

/** Stopped with no result of its own: neither player has come, or an organiser has given one. */
export function isCalledOff({ match }: Table): boolean {
  return match?.isVoid === true && match.players.filter(({ withdrew }) => withdrew).length !== 1;
}

export function isInTournament({ group }: Table): boolean {
  return group?.runner.kind === "tournament";
}

export function waitingOn(table: Table): Seat[] {
  const match = runningMatch(table);
  return match && match.pausedAt === undefined ? table.game.waitingOn(match.state) : [];
}

export function mayAct(table: Table): Seat[] {
  const match = runningMatch(table);
  return match && match.pausedAt === undefined ? table.game.mayAct(match.state) : [];
}

/** The level of the bot that plays this seat, as its own or on loan. */
export function botAt(table: Table, seat: Seat): BotLevel | undefined {
  const standIn = table.match?.players[seat]?.standIn;
  return standIn?.kind === "bot" ? standIn.level : memberAt(table, seat)?.level;
}

export function isProposedAgainst(match: Match, seat: Seat): boolean {
  const proposal = match.proposal?.proposal;
  return proposal !== undefined && "seat" in proposal && proposal.seat === seat;
}

/** The seats still in the game that someone other than the server plays. */
export function peoplePlaying(table: Table): Seat[] {
  const players = runningMatch(table)?.players ?? [];
  return players.flatMap(({ withdrew, standIn }, seat) => (withdrew || standIn || botAt(table, seat) ? [] : [seat]));
}

/** Whether the table's setup lets this seat have hints and takebacks. A bot that stands in does not make a bot's seat. */
export function allowsHelp(table: Table, seat: Seat | undefined): boolean {
  const { help, classic } = table.setup;
  // The classic protocols can neither take a move back nor say that help was used.
  if (classic || isInTournament(table)) return false;
  if (help !== "againstBots") return help === "on";
  return table.seats.every((_, other) => other === seat || memberAt(table, other)?.kind === "bot");
}

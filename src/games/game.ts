import type { GenericSchema } from "valibot";
import type { Random } from "../lib/random.ts";
import type { RefusalParams, Result } from "../lib/result.ts";

export const GAME_IDS = ["crossword", "battleship", "gomoku"] as const;
export type GameId = (typeof GAME_IDS)[number];

export const LANGUAGES = ["pl", "en", "it"] as const;
export type Language = (typeof LANGUAGES)[number];

export const BOT_LEVELS = ["beginner", "easy", "casual", "medium", "club", "strong", "hard", "expert"] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** Counted from 0 in code and in the API; people see it counted from 1. */
export type Seat = number;

export type Viewer = Seat | "spectator";

export interface WordList {
  /** `word` is in upper-case tile letters. */
  has(word: string): boolean;
}

/** What the rules may consult when they decide. `evolve` never sees it, so a stored game always replays the same. */
export interface World {
  readonly random: Random;
  /** The list named by `wordListId`; an empty one for a game that names none. */
  readonly words: WordList;
}

/**
 * What the game is waiting for, which tells the clock how to charge it: a `move` runs the mover's own time, while
 * `setup` (placing fleets) and `reply` (a vote, a last chance to challenge) have short deadlines of their own.
 */
export type Phase = "setup" | "move" | "reply";

export interface Outcome {
  /** For each seat: 1 is first, and seats that tie share a place. A draw puts everyone still playing first. */
  readonly places: readonly number[];
  /** A code of the game's own, such as `wentOut` or `row`. */
  readonly reason: string;
}

/** Why a seat was put out of a game against its will. */
export type Forfeit = "time" | "absent";

/** A game as a file holds it. */
export interface GameRecord<Settings, Event> {
  readonly settings: Settings;
  /** One for each seat. */
  readonly names: readonly string[];
  readonly events: readonly Event[];
  /** By seat. A game's own events do not tell a forfeit from a resignation. */
  readonly forfeits?: readonly (Forfeit | undefined)[] | undefined;
}

export const LARGEST_RECORD_BYTES = 1024 * 1024;

/** Something amiss in a file that can still be read. */
export interface RecordWarning<Code extends string = string> {
  readonly line: number;
  readonly code: Code;
  readonly params: RefusalParams;
}

export interface RecordReading<Settings, Event> extends GameRecord<Settings, Event> {
  /** In the order of their lines. */
  readonly warnings: readonly RecordWarning[];
}

export type CodePage = "windows-1252" | "windows-1250" | "iso-8859-2" | "cp852";

export interface RecordFormat<Settings, Event> {
  readonly extension: string;
  /** The events may be redacted: what they hide is left out of the text. */
  write(record: GameRecord<Settings, Event>): string;
  /** A refusal's parameters include `line`. */
  read(text: string): Result<RecordReading<Settings, Event>>;
  /** What the format says that the file is in, unless it is Unicode. */
  codePageOf(file: Uint8Array): CodePage;
}

/** If the events end the game, gives the same with each seat's started minutes of overtime taken off its score. */
export interface OvertimeCharge<State = unknown, Event = unknown> {
  charge(state: State, events: readonly Event[], minutes: readonly number[]): readonly Event[];
}

/**
 * The rules of a game, as pure functions. Settings, actions and events are plain JSON; a state survives
 * `structuredClone`. Only `evolve` changes a state.
 */
export interface Game<Settings = unknown, State = unknown, Action = unknown, Event = unknown> {
  readonly id: GameId;
  /** Fills in defaults, so `{}` gives the default preset, and accepts its own output unchanged. */
  readonly settingsSchema: GenericSchema<unknown, Settings>;
  readonly actionSchema: GenericSchema<unknown, Action>;
  /** False where `redact` changes nothing, so that every viewer can share one stream. */
  readonly hasSecrets: boolean;
  /** Where a player may go on with an empty bank. Such a game has a line in `OVERTIME_CHARGES`. */
  readonly overtime?: { readonly pointsPerMinute: number };

  seatRange(settings: Settings): { readonly min: number; readonly max: number };
  /** A language for its built-in list, or `LANGUAGE-HASH` for an imported one. */
  wordListId?(settings: Settings): string;
  /** The same settings, with this as the name shown for their imported word list. */
  withWordListName?(settings: Settings, name: string): Settings;
  /** Whether these settings let a classic TCP client see every secret, as its protocol requires. */
  revealsToClassic?(settings: Settings): boolean;

  initial(settings: Settings, seats: number): State;
  /** The deal. */
  open(state: State, world: World): Event[];
  /** Called only for a seat in `mayAct`. An accepted action gives at least one event. */
  decide(state: State, seat: Seat, action: Action, world: World): Result<Event[]>;
  /** Acts for a seat in `waitingOn` whose time is up: passes, accepts, or makes a plain legal move. */
  timeOut(state: State, seat: Seat, world: World): Event[];
  /** Takes a seat that is still playing out of the game, in any phase. It ranks below all who remain. */
  withdraw(state: State, seat: Seat, world: World): Event[];
  /** Ends a game that is still going on, in any phase, and decides it as it stands. Its reason is `stopped`. */
  stop(state: State): Event[];
  /** Undoes the seat's latest move and all after it; no event if it has made none. Only for a game without secrets. */
  takeBack?(state: State, seat: Seat): Event[];

  /** Updates in place, from a full or a redacted event, and keeps none of the event's arrays. */
  evolve(state: State, event: Event): void;
  redact(event: Event, viewer: Viewer): Event;

  /**
   * Rises whenever the game asks something new, and is the same for every viewer. It holds still while several
   * seats answer one question, so that one's answer does not make another's stale.
   */
  turn(state: State): number;
  phase(state: State): Phase;
  /** Empty exactly when the game is over. Several seats while fleets are placed or a vote is open. */
  waitingOn(state: State): Seat[];
  /** Those waited on, and whoever may challenge. */
  mayAct(state: State): Seat[];
  outcome(state: State): Outcome | undefined;
}

export function foldGame<Settings, State, Event>(
  game: Game<Settings, State, unknown, Event>,
  settings: Settings,
  seats: number,
  events: Iterable<Event>,
): State {
  const state = game.initial(settings, seats);
  for (const event of events) game.evolve(state, event);
  return state;
}

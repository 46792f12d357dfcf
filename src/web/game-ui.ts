import type { ComponentChildren } from "preact";
import type { GenericSchema } from "valibot";
import type { SiteInfo } from "../api/http.ts";
import type { BotLevel, Game, Outcome, Seat } from "../games/game.ts";
import type { MoveReview } from "../games/review.ts";
import type { Refusal } from "../lib/result.ts";
import type { WithdrawalReason } from "../table/events.ts";
import type { ClockSettings } from "../table/setup.ts";
import type { RefusalWords } from "./messages/grammar.ts";

/**
 * What the page needs of a game. Its folder has two entry points, both named in registry.ts: `cover.ts`, which is
 * part of every page and so stays tiny, and `ui.tsx`, which is loaded when a table or its form is opened.
 * Its `picture.tsx` is named in site/banner.tsx.
 * Every function that gives words is called again when the language changes.
 */
export interface GameCover<Settings = unknown> {
  name(): string;
  /** One short sentence for the home page. */
  tagline(): string;
  /** For "Play the computer". The server fills in what is left out. */
  quickSettings(): Partial<Settings>;
  /** One short line, such as "Polish tiles · challenges". */
  describeSettings(settings: Settings): string;
  /** Where the game has a record format: the page then offers to open and to download such files. */
  readonly recordExtension?: string;
}

export interface GameUi<Settings = unknown, State = unknown, Action = unknown, Event = unknown, Detail = unknown> {
  readonly rules: Game<Settings, State, Action, Event>;

  /** Two to four. The first is the default. They keep what in `current` is no part of a variant, such as a language. */
  presets(current?: Settings): readonly Preset<Settings>[];
  /** The details under the presets, as a fragment of fields from kit/fields.tsx. It gives only valid settings. */
  SettingsForm(props: SettingsFormProps<Settings>): ComponentChildren;
  /** The settings nearest to these that the game's classic TCP protocol can carry, if it has one. */
  classicSettings?(settings: Settings): Settings;
  /** The clocks that the protocol can carry, where not all. */
  readonly classicClocks?: readonly ClockSettings["kind"][];
  /** The rules at this table, and how to work the board: a fragment of `h3`, `p` and `ul`. */
  Rules(props: { readonly settings: Settings }): ComponentChildren;

  Board(props: BoardProps<Settings, State, Action, Event, Detail>): ComponentChildren;
  /** Beside a player's name and clock. */
  seatSummary(state: State, seat: Seat): SeatSummary;
  /** The headline while the game waits on this seat, where "Your turn" is not the word: "Place your fleet". */
  prompt?(state: State, seat: Seat): string | undefined;
  /**
   * `scene.state` is the state just after the event, and `scene.events` led to it. Each line is a step of the history; an event with no line (tiles
   * drawn, the ending) belongs to the step before it.
   */
  describeEvent(
    event: Event,
    scene: Scene<Settings, State> & { readonly events: readonly Event[] },
  ): MoveLine | undefined;
  /** Whether players who are all placed first have each won, and not drawn. */
  isSharedWin?(outcome: Outcome): boolean;
  /** Why the game ended as it did, under the page's own "Ada wins": a sentence, and any itemised scoring. 280 px wide. */
  Ending(props: Scene<Settings, State> & { readonly outcome: Outcome }): ComponentChildren;
  /** A sentence or two on a reviewed move, under its grade. `scene.state` is the position before the move. */
  describeReview(review: MoveReview<Detail>, scene: Scene<Settings, State>): string;
  /** Opens a position of a finished game on the study board, if the game has one. */
  study?(state: State): Promise<void>;
  /** For the game's own refusal codes. */
  refusals(): RefusalWords;
}

export interface Preset<Settings> {
  readonly name: string;
  readonly description: string;
  readonly settings: Settings;
}

export interface SettingsFormProps<Settings> {
  readonly settings: Settings;
  readonly wordLists: SiteInfo["wordLists"];
  onChange(settings: Settings): void;
}

export interface PlayerInfo {
  readonly name: string;
  /** Where a bot plays the seat. */
  readonly level: BotLevel | undefined;
  readonly withdrew: WithdrawalReason | undefined;
}

export interface Scene<Settings = unknown, State = unknown> {
  readonly settings: Settings;
  readonly state: State;
  /** By seat. */
  readonly players: readonly PlayerInfo[];
  /** Nothing for a spectator. */
  readonly mySeat: Seat | undefined;
}

export interface SeatSummary {
  /** Shown large: points, or ships afloat. */
  readonly score?: number;
  /** What the score counts, for a screen reader and a tooltip: "214 points". */
  readonly scoreLabel?: string;
  /** A word or two: "ready". */
  readonly note?: string;
}

export interface MoveLine {
  /** The list puts this seat's mark before the text. */
  readonly seat: Seat;
  /** For the list, with no name: "8H QUIZ". */
  readonly text: string;
  /** At the end of the line: "+44", "hit". */
  readonly result?: string;
  /** For the live region, a whole sentence: "Ada plays QUIZ at 8H for 44 points." */
  readonly spoken: string;
}

/**
 * A board fills the stage, with its own pieces and buttons, and never scrolls. The stage is a size container named
 * `stage`, so `cqw`, `cqh` and `@container stage (orientation: portrait)` measure it. The page draws names, clocks,
 * history, chat, resigning and the result. It steps through history on Left, Right, Home and End, unless the board has
 * called `preventDefault`. kit/ has the rest: `confirm`, `Dialog`, `toast`, `announce`, `trackDrag`, `SeatMark`,
 * and `usePressGuard` for any control that may appear or change under a finger.
 *
 * `state` is the position at the step shown, as this viewer may know it: a new object whenever it changes, and only then.
 */
export interface BoardProps<Settings = unknown, State = unknown, Action = unknown, Event = unknown, Detail = unknown>
  extends Scene<Settings, State> {
  /** The events that led to `state`. */
  readonly events: readonly Event[];
  /** False while an earlier step is shown. Leave drafts alone then. */
  readonly isLatest: boolean;
  /** The table's game is over, whichever step is shown, and `state` hides nothing. */
  readonly isOver: boolean;
  /** The latest step is shown, the game is not paused, and the rules let my seat act. */
  readonly mayAct: boolean;
  /** While the review is open and has an opinion of the move shown. `before` is the position that it was made in. */
  readonly review: { readonly move: MoveReview<Detail>; readonly before: State } | undefined;
  /** The squares or cells that a hint points at. */
  readonly hinted?: readonly number[] | undefined;
  readonly draft: Draft;
  /**
   * Resolves to nothing once `state` holds the move, or to a refusal, so a board can show the move at once and take it
   * back. It waits through a lost connection. A refusal is shown in a toast, unless `quiet` is set.
   */
  act(action: Action, options?: { readonly quiet?: boolean }): Promise<Refusal | undefined>;
  /** Any refusal in words, the table's and the server's too. */
  explain(refusal: Refusal): string;
}

/** One JSON value for this seat at this table, kept in the browser across reloads. */
export interface Draft {
  /** Nothing if none was saved, or if it does not fit the schema. */
  load<Value>(schema: GenericSchema<unknown, Value>): Value | undefined;
  save(value: unknown): void;
}

import type { Seat, Viewer } from "../game.ts";
import type { Vote } from "./actions.ts";
import type { Play } from "./play.ts";
import { hidden, type Tiles } from "./tiles.ts";

export type CrosswordOutcomeReason = "wentOut" | "passes" | "scoreless" | "resigned" | "stopped";

/** One seat's part in the final scoring. */
export interface Tally {
  /** The tiles left, now shown to all. */
  readonly rack: Tiles;
  /** For that rack. */
  readonly lost: number;
  /** From the others' racks, for going out. */
  readonly gained: number;
  /** The final score. */
  readonly score: number;
}

export interface Ending {
  readonly reason: CrosswordOutcomeReason;
  readonly places: readonly number[];
  readonly tallies: readonly Tally[];
}

export type CrosswordEvent =
  | { readonly type: "drew"; readonly seat: Seat; readonly tiles: Tiles }
  /** The tiles are on the board and scored. */
  | { readonly type: "played"; readonly seat: Seat; readonly play: Play }
  | { readonly type: "exchanged"; readonly seat: Seat; readonly tiles: Tiles }
  | { readonly type: "passed"; readonly seat: Seat }
  /** Opens a vote; the tiles stay on the rack meanwhile. `unknown` are the words that the list lacks. */
  | {
      readonly type: "proposed";
      readonly seat: Seat;
      readonly play: Play;
      readonly appeal: boolean;
      readonly unknown: readonly string[];
    }
  | { readonly type: "voted"; readonly seat: Seat; readonly vote: Vote }
  /** The vote went against the seat's play, and its turn is over. */
  | { readonly type: "rejected"; readonly seat: Seat; readonly play: Play }
  /** A challenge took the seat's play off the board. A record does not say who challenged, or which words. */
  | {
      readonly type: "withdrawn";
      readonly seat: Seat;
      readonly play: Play;
      readonly challenger: Seat | null;
      readonly unknown: readonly string[];
    }
  /** A challenge failed: the seat's play stands and earns `bonus`, or the challenger loses a turn. */
  | {
      readonly type: "upheld";
      readonly seat: Seat;
      readonly challenger: Seat | null;
      readonly bonus: number;
      readonly costsTurn: boolean;
    }
  | { readonly type: "turnLost"; readonly seat: Seat }
  /** The game waits until all accept the seat's play or one challenges it. */
  | { readonly type: "held"; readonly seat: Seat }
  /** All accepted the held play. */
  | { readonly type: "unchallenged"; readonly seat: Seat }
  /** The seat's tiles go back to the bag, unseen. */
  | { readonly type: "resigned"; readonly seat: Seat }
  | ({ readonly type: "ended" } & Ending)
  /** Only in imported records: what the file says the seat holds, and whether the next move is that seat's. */
  | { readonly type: "rackNoted"; readonly seat: Seat; readonly tiles: Tiles; readonly toMove: boolean }
  /** A time penalty or, in an imported record, a running total that differs from the sum of the moves. */
  | { readonly type: "adjusted"; readonly seat: Seat; readonly points: number; readonly cause: "time" | "total" };

export function redact(event: CrosswordEvent, viewer: Viewer): CrosswordEvent {
  return "tiles" in event && event.seat !== viewer ? { ...event, tiles: hidden(event.tiles.length) } : event;
}

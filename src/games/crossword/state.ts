import { itemAt, range, sum } from "../../lib/list.ts";
import type { Seat, Viewer } from "../game.ts";
import type { Vote } from "./actions.ts";
import type { Ending } from "./events.ts";
import { SQUARES } from "./layout.ts";
import { type BoardTile, type Play, rackTiles } from "./play.ts";
import type { CrosswordSettings } from "./settings.ts";
import { TILE_SETS, type Tiles, without } from "./tiles.ts";

export interface Player {
  rack: Tiles;
  score: number;
  /** What has been taken off the score for overtime. */
  timePenalty: number;
  exchanges: number;
  /** Since anyone last did anything but pass. */
  passes: number;
  /** Since anyone last scored. */
  scorelessTurns: number;
  /** Owed for wrong challenges. */
  turnsToLose: number;
  bestPlay: Play | null;
}

export interface SeatedPlay {
  readonly seat: Seat;
  readonly play: Play;
}

/** A play that the others must answer. Only a `held` one, awaiting a last chance to challenge, is on the board. */
export interface PendingPlay extends SeatedPlay {
  readonly kind: "vote" | "appeal" | "held";
  /** The words that the list lacks. Always empty for a held play, which has no verdict yet. */
  readonly unknown: readonly string[];
  /** By seat. */
  readonly votes: readonly (Vote | null)[];
}

/** The play that may still be challenged, with what a withdrawal must put back. */
interface OpenPlay extends SeatedPlay {
  readonly rackBefore: Tiles;
  readonly lastPlayBefore: SeatedPlay | null;
  readonly bestPlayBefore: Play | null;
  /** By seat: the scoreless turns that this play's score wiped out. */
  readonly scorelessWiped: readonly number[];
}

/** There is no bag here: it is whatever of the set is neither on the board nor on a rack. */
export interface CrosswordState {
  readonly settings: CrosswordSettings;
  readonly board: (BoardTile | null)[];
  readonly players: Player[];
  /** In the order they left. */
  readonly resigned: Seat[];
  turn: number;
  toMove: Seat;
  lastPlay: SeatedPlay | null;
  /** What the latest turn came to. */
  lastTurn: { readonly seat: Seat; readonly type: "played" | "exchanged" | "rejected" | "passed" | "withdrawn" } | null;
  pending: PendingPlay | null;
  challengeable: OpenPlay | null;
  ending: Ending | null;
}

export function initialState(settings: CrosswordSettings, seats: number): CrosswordState {
  return {
    settings,
    board: range(SQUARES).map(() => null),
    players: range(seats).map(() => ({
      rack: "",
      score: 0,
      timePenalty: 0,
      exchanges: 0,
      passes: 0,
      scorelessTurns: 0,
      turnsToLose: 0,
      bestPlay: null,
    })),
    resigned: [],
    turn: 0,
    toMove: 0,
    lastPlay: null,
    lastTurn: null,
    pending: null,
    challengeable: null,
    ending: null,
  };
}

/** Copies just the parts that `evolve` changes in place. */
export function copyState(state: CrosswordState): CrosswordState {
  return {
    ...state,
    board: [...state.board],
    players: state.players.map((player) => ({ ...player })),
    resigned: [...state.resigned],
  };
}

export function playerAt(state: CrosswordState, seat: Seat): Player {
  return itemAt(state.players, seat);
}

export function seatsPlaying(state: CrosswordState): Seat[] {
  return range(state.players.length).filter((seat) => !state.resigned.includes(seat));
}

export function waitingOn(state: CrosswordState): Seat[] {
  const { pending } = state;
  if (state.ending) return [];
  if (!pending) return [state.toMove];
  return seatsPlaying(state).filter((seat) => seat !== pending.seat && pending.votes[seat] === null);
}

/** The seats that may challenge the last play now. */
export function challengers(state: CrosswordState): Seat[] {
  const { challengeable } = state;
  if (!challengeable) return [];
  return state.pending ? waitingOn(state) : seatsPlaying(state).filter((seat) => seat !== challengeable.seat);
}

function tilesOffBoard({ settings, board }: CrosswordState): Tiles {
  return without(TILE_SETS[settings.language].tiles, rackTiles(board.filter((tile) => tile !== null)));
}

export function bagSize({ settings, board, players }: CrosswordState): number {
  const dealt = board.filter(Boolean).length + sum(players.map(({ rack }) => rack.length));
  return Math.max(0, TILE_SETS[settings.language].tiles.length - dealt);
}

/** Needs the full state: in a redacted one, the hidden racks are still among these tiles. */
export function bagTiles(state: CrosswordState): Tiles {
  return without(tilesOffBoard(state), state.players.map(({ rack }) => rack).join(""));
}

/** The bag and the others' racks together, in alphabet order. The same from a full state as from the viewer's own. */
export function unseenTiles(state: CrosswordState, viewer: Viewer): Tiles {
  return without(tilesOffBoard(state), viewer === "spectator" ? "" : playerAt(state, viewer).rack);
}

import { CENTRE, type Square } from "../../games/crossword/layout.ts";
import { squaresOf } from "../../games/crossword/notation.ts";
import type { Board, BoardTile, Placement, Play } from "../../games/crossword/play.ts";
import type { TurnDetail, TurnMove, ValuedMove } from "../../games/crossword/review.ts";
import { type CrosswordState, playerAt } from "../../games/crossword/state.ts";
import type { Seat } from "../../games/game.ts";
import { writeMove } from "./describe.ts";
import { type Draft, EMPTY_DRAFT, fitted, moveInRack, placementsOf, takeBack, withPlay } from "./draft.ts";
import type { GameProps } from "./props.ts";
import type { Hand } from "./use-hand.ts";
import type { Drag } from "./use-pointer.ts";
import type { Turn } from "./use-turn.ts";

export type Look = "settled" | "last" | "trial" | "refused" | "sent" | "proposed" | "suggested";

export interface ShownTile extends BoardTile {
  readonly look: Look;
}

/** What is drawn on the board and the rack. */
export interface View {
  /** The position whose bag and unseen tiles are counted. */
  readonly state: CrosswordState;
  /** By square. */
  readonly tiles: readonly (ShownTile | null)[];
  /** The play whose words are outlined, with its score beside them. */
  readonly outlined: Play | undefined;
  /** In a review, where the move really made lay. In play, where a hint points. */
  readonly traces: readonly Square[];
  readonly rackOwner: Seat;
  readonly rack: Draft;
}

type Layer = [look: Look, placements: readonly Placement[] | undefined];

export function layered(board: Board, ...layers: Layer[]): View["tiles"] {
  const tiles = board.map((tile): ShownTile | null => tile && { ...tile, look: "settled" });
  for (const [look, placements = []] of layers) {
    for (const { square, letter, blank } of placements) tiles[square] = { letter, blank, look };
  }
  return tiles;
}

function playOf(move: TurnMove): Play | undefined {
  return move.type === "play" ? move.play : undefined;
}

export function outlinedSquares({ outlined }: View): Set<Square> {
  return new Set(outlined?.words.flatMap(squaresOf));
}

/** Where the play is: at the newest trial tile, or else in the middle of the play on show. */
export function squareInPlay({ rack, outlined, state }: View): Square {
  const placements = (outlined ?? state.lastPlay?.play)?.placements ?? [];
  return (rack.laid.at(-1) ?? placements[Math.floor(placements.length / 2)])?.square ?? CENTRE;
}

/** A player's own, at the latest step. A play that has been sent looks unsettled until the table has it. */
export function liveView({ state, hinted = [] }: GameProps, seat: Seat, hand: Hand, turn: Turn, drag?: Drag): View {
  const { pending, lastPlay } = state;
  const lifted = drag ? takeBack(hand.draft, drag.id) : hand.draft;
  const proposal = pending?.kind === "held" ? undefined : pending?.play;
  const restingLook = turn.objection ? "refused" : "trial";
  const sentLook = hand.isProposed ? "proposed" : "sent";
  const trial = turn.trial.ok && !drag ? turn.trial.value : undefined;
  return {
    state,
    tiles: layered(
      state.board,
      ["last", lastPlay?.play.placements],
      [turn.mayArrange ? restingLook : sentLook, placementsOf(lifted)],
      ["proposed", proposal?.placements],
    ),
    outlined: pending?.play ?? trial,
    traces: hinted,
    rackOwner: seat,
    rack: drag?.slot === undefined ? hand.draft : moveInRack(hand.draft, drag.id, drag.slot),
  };
}

/** For a spectator or an earlier step. Once the game is over, it shows the rack of whoever moves next. */
export function watchingView({ state, mySeat, isLatest, isOver }: GameProps, hand: Hand): View {
  const followsMover = mySeat === undefined || (isOver && !state.ending) || state.resigned.includes(mySeat);
  const rackOwner = followsMover ? state.toMove : mySeat;
  const order = rackOwner === mySeat ? { ...hand.draft, laid: [] } : EMPTY_DRAFT;
  const proposal = isLatest && state.pending?.kind !== "held" ? state.pending?.play : undefined;
  return {
    state,
    tiles: layered(state.board, ["last", state.lastPlay?.play.placements], ["proposed", proposal?.placements]),
    outlined: proposal,
    traces: [],
    rackOwner,
    rack: fitted(order, playerAt(state, rackOwner).rack, state.board),
  };
}

/** The best moves, then the move made if it is not among them. */
export function candidatesOf({ best, made }: TurnDetail): ValuedMove[] {
  const isMade = ({ move }: ValuedMove): boolean => writeMove(move) === writeMove(made.move);
  return best.some(isMade) ? best.map((other) => (isMade(other) ? made : other)) : [...best, made];
}

/** The position before a reviewed move, with one of the moves that were open to the player. */
export function reviewView({ move, before }: NonNullable<GameProps["review"]>, shown: TurnMove): View {
  const play = playOf(shown);
  const { made, rack } = move.detail;
  return {
    state: before,
    tiles: layered(before.board, [shown === made.move ? "last" : "suggested", play?.placements]),
    outlined: play,
    traces: playOf(made.move)?.placements.map(({ square }) => square) ?? [],
    rackOwner: move.seat,
    rack: withPlay(fitted(EMPTY_DRAFT, rack, before.board), play?.placements ?? []),
  };
}

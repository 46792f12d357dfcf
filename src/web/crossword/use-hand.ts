import { useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import type { Board } from "../../games/crossword/play.ts";
import { type CrosswordState, playerAt } from "../../games/crossword/state.ts";
import type { Seat } from "../../games/game.ts";
import { type Draft, draftSchema, EMPTY_DRAFT, fitted, type TileId, withPlay } from "./draft.ts";
import type { GameProps } from "./props.ts";

/** The viewer's own tiles, and what they have done with them. */
export interface Hand {
  /** Up to date even between two renders, as keys can come faster than frames. */
  readonly draft: Draft;
  /** What trial tiles must fit around: the board, with any play of an opponent's that awaits a vote. */
  readonly board: Board;
  /** The viewer is still in the game, whichever step is shown. */
  readonly isPlaying: boolean;
  /** And is looking at its latest step. */
  readonly isLive: boolean;
  /** The trial tiles are a play that awaits a vote. */
  readonly isProposed: boolean;
  /** Tapped on the rack, and waiting for a square. */
  readonly selected: TileId | undefined;
  select(id: TileId | undefined): void;
  /** Also drops the selection. */
  update(change: (draft: Draft) => Draft): void;
}

function boardToFit({ board, pending }: CrosswordState, seat: Seat | undefined): Board {
  if (!pending || pending.seat === seat) return board;
  return pending.play.placements.reduce((covered, tile) => covered.with(tile.square, tile), board);
}

export function useHand({ state, players, mySeat, isLatest, isOver, draft: store }: GameProps): Hand {
  const [saved] = useState(() => store.load(draftSchema) ?? EMPTY_DRAFT);
  const kept = useRef(saved);
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const [selected, select] = useState<TileId | undefined>(undefined);

  const isPlaying = mySeat !== undefined && !isOver && !players[mySeat]?.withdrew;
  const isLive = isPlaying && isLatest;
  const board = boardToFit(state, mySeat);
  const { pending } = state;
  const proposal = isLive && pending?.seat === mySeat && pending.kind !== "held" ? pending.play : undefined;
  if (isLive) {
    const { rack } = playerAt(state, mySeat);
    kept.current = proposal
      ? { ...withPlay(fitted({ ...kept.current, isSent: false }, rack, board), proposal.placements), isSent: true }
      : fitted(kept.current, rack, board);
  }

  useLayoutEffect(() => {
    if (isLive) store.save(kept.current);
  }, [JSON.stringify(kept.current)]);

  return {
    get draft(): Draft {
      return kept.current;
    },
    board,
    isPlaying,
    isLive,
    isProposed: proposal !== undefined,
    selected: kept.current.rack.some(({ id }) => id === selected) ? selected : undefined,
    select,
    update(change): void {
      kept.current = change(kept.current);
      select(undefined);
      redraw();
    },
  };
}

import { type StateUpdater, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Seat } from "../../games/game.ts";
import { type Cell, centreOf } from "../../games/gomoku/geometry.ts";
import { EMPTY } from "../../games/gomoku/state.ts";
import type { BoardView } from "./board-view.ts";
import { type Guide, guidesThrough } from "./links.ts";
import { type Axis, axisHolding, cellInSlice, isInSlice, type Slice, sliceThrough, spotOf } from "./slice.ts";

/** Where the viewer is looking and pointing. Every view shows the same aim, and any of them may change it. */
export interface Aim {
  /** Always somewhere: the slice shown is the one through it. */
  readonly cursor: Cell;
  readonly slice: Slice;
  /** The cursor, once the viewer has put it somewhere on purpose. */
  readonly selected: Cell | undefined;
  readonly hovered: Cell | undefined;
  /** The hovered cell, or else the selected one. The guides run through it. */
  readonly target: Cell | undefined;
  readonly guides: readonly Guide[];
  /** The seat whose stone is previewed on the target, where it could be placed now. */
  readonly preview: Seat | undefined;
  /** Counts the times that the slice has changed by itself, to follow the play. */
  readonly sliceJumps: number;
  select(cell: Cell): void;
  deselect(): void;
  hover(cell: Cell | undefined): void;
  cutAlong(axis: Axis): void;
  showSlice(index: number): void;
}

interface Cursor {
  readonly cell: Cell;
  readonly isSelected: boolean;
}

interface AimContext {
  /** My seat, while I may place a stone. */
  readonly placer: Seat | undefined;
  /** Whether this is the position in which a game goes on. */
  readonly isLive: boolean;
  readonly isSeated: boolean;
}

/** The cell that most deserves a look: a hint, the review's better move, a winning stone, or else the last one. */
function newsIn({ marks, goalCells, isWon, lastMove }: BoardView): Cell | undefined {
  const better = marks.find((mark) => mark.kind === "better" || mark.kind === "hint");
  if (better) return better.cell;
  const [winning] = goalCells;
  return isWon && lastMove !== undefined && !goalCells.has(lastMove) ? winning : lastMove;
}

export function useAim(boardView: BoardView, { placer, isLive, isSeated }: AimContext): Aim {
  const { geometry, stones, goalCells, isWon } = boardView;
  const newsworthy = newsIn(boardView);
  const [cursor, setCursor] = useState<Cursor>({ cell: newsworthy ?? centreOf(geometry), isSelected: false });
  const [chosenAxis, chooseAxis] = useState<Axis>("z");
  // While a won position is shown, the slice turns to hold the whole row, unless the viewer turns it again.
  const [axisOfWin, setAxisOfWin] = useState<Axis | undefined>(undefined);
  const axis = axisOfWin ?? chosenAxis;
  const [hovered, hover] = useState<Cell | undefined>(undefined);
  const [sliceJumps, setSliceJumps] = useState(0);
  const slice = sliceThrough(geometry, axis, cursor.cell);
  const selected = cursor.isSelected ? cursor.cell : undefined;
  const target = hovered ?? selected;

  // The slice follows the play, except away from a free cell that is picked or pointed at for the next move.
  useLayoutEffect(() => {
    const planned = isSeated ? [selected, hovered] : [selected];
    if (isLive && planned.some((cell) => cell !== undefined && stones[cell] === EMPTY)) return;
    if (newsworthy !== undefined && !isInSlice(geometry, slice, newsworthy)) setSliceJumps(sliceJumps + 1);
    setCursor({ cell: newsworthy ?? cursor.cell, isSelected: false });
    hover(undefined);
    setAxisOfWin(isWon ? axisHolding(geometry, [...goalCells], chosenAxis) : undefined);
  }, [newsworthy, isLive, isWon]);

  const guides = useMemo(() => (target === undefined ? [] : guidesThrough(geometry, stones, target)), [stones, target]);

  function moveCursor(moved: StateUpdater<Cursor>): void {
    setCursor(moved);
    hover(undefined);
  }

  return {
    cursor: cursor.cell,
    slice,
    selected,
    hovered,
    target,
    guides,
    preview: target !== undefined && stones[target] === EMPTY ? placer : undefined,
    sliceJumps,
    select: (cell) => moveCursor({ cell, isSelected: true }),
    deselect: () => moveCursor({ ...cursor, isSelected: false }),
    hover,
    cutAlong(wanted): void {
      chooseAxis(wanted);
      setAxisOfWin(undefined);
    },
    showSlice: (index) =>
      moveCursor((latest) => ({
        ...latest,
        cell: cellInSlice(geometry, { axis, index }, spotOf(geometry, axis, latest.cell)),
      })),
  };
}

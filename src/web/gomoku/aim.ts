import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Seat } from "../../games/game.ts";
import { type Cell, centreOf } from "../../games/gomoku/geometry.ts";
import { EMPTY } from "../../games/gomoku/types.ts";
import { type Guide, guidesThrough } from "./links.ts";
import type { Sight } from "./sight.ts";
import { type Axis, axisHolding, type Slice, shifted, sliceThrough } from "./slice.ts";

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

interface Circumstances {
  /** My seat, while I may place a stone. */
  readonly placer: Seat | undefined;
  /** Whether this is the position in which a game goes on. */
  readonly isLive: boolean;
}

export function useAim(sight: Sight, { placer, isLive }: Circumstances): Aim {
  const { geometry, stones, marks, goalCells } = sight;
  const newsworthy = (marks.find((mark) => mark.kind === "better") ?? marks[0])?.cell;
  const [cursor, setCursor] = useState<Cursor>({ cell: newsworthy ?? centreOf(geometry), isSelected: false });
  const [axis, cutAlong] = useState<Axis>("z");
  const [hovered, hover] = useState<Cell | undefined>(undefined);

  // The slice follows the play, except away from a free cell that was picked for the next move.
  useLayoutEffect(() => {
    const isPlanning = isLive && cursor.isSelected && stones[cursor.cell] === EMPTY;
    if (isPlanning) return;
    setCursor({ cell: newsworthy ?? cursor.cell, isSelected: false });
    hover(undefined);
    if (newsworthy !== undefined && goalCells.has(newsworthy)) cutAlong(axisHolding(geometry, [...goalCells], axis));
  }, [newsworthy, isLive]);

  const slice = sliceThrough(geometry, axis, cursor.cell);
  const selected = cursor.isSelected ? cursor.cell : undefined;
  const target = hovered ?? selected;
  const guides = useMemo(() => (target === undefined ? [] : guidesThrough(geometry, stones, target)), [stones, target]);

  function moveCursor(moved: Cursor): void {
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
    select: (cell) => moveCursor({ cell, isSelected: true }),
    deselect: () => moveCursor({ ...cursor, isSelected: false }),
    hover,
    cutAlong,
    showSlice: (index) => moveCursor({ ...cursor, cell: shifted(geometry, cursor.cell, axis, index - slice.index) }),
  };
}

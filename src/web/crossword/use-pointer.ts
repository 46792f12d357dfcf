import { type Signal, useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import { BOARD_SIZE, SQUARES, type Square } from "../../games/crossword/layout.ts";
import { RACK_SIZE } from "../../games/crossword/tiles.ts";
import { type Point, trackDrag } from "../kit/drag.ts";
import { toast } from "../kit/notices.tsx";
import { type Draft, isFree, lay, moveInRack, type TileId, takeBack, trialAt, trialOf } from "./draft.ts";
import { nearestSquare, type Spot } from "./nearest-square.ts";
import type { GameProps } from "./props.ts";
import { layAtCursor, pointAt, withoutCursor } from "./typing.ts";
import type { Hand } from "./use-hand.ts";

/** In pixels. A tile let go this near the board still lands on it. */
const EDGE_REACH = 16;

/** Where a dragged tile would land: on a square, in a slot of the rack, or neither. */
interface Landing {
  readonly square?: Square;
  readonly slot?: number;
}

export interface Drag extends Landing {
  readonly id: TileId;
  readonly byFinger: boolean;
}

export interface Pointer {
  readonly drag: Drag | undefined;
  /** Changes at every move of a drag, so only what follows the pointer reads it. */
  readonly point: Signal<Point>;
  pressTile(event: PointerEvent, id: TileId): void;
  pressBoard(event: PointerEvent): void;
  tapTile(event: MouseEvent, id: TileId): void;
  tapSquare(event: MouseEvent, square: Square): void;
}

interface Parts {
  readonly grid: RefObject<HTMLElement | null>;
  readonly rack: RefObject<HTMLElement | null>;
}

function spotOn(grid: HTMLElement | null, { x, y }: Point): Spot {
  const cells = grid?.querySelectorAll("[data-square]");
  const first = cells?.[0]?.getBoundingClientRect() ?? new DOMRect();
  const last = cells?.[SQUARES - 1]?.getBoundingClientRect() ?? new DOMRect();
  return {
    row: ((y - first.top) / (last.bottom - first.top)) * BOARD_SIZE,
    column: ((x - first.left) / (last.right - first.left)) * BOARD_SIZE,
  };
}

/** The rack catches a tile from half its own height away. */
function slotOn(rack: HTMLElement | null, { x, y }: Point): number | undefined {
  const { left, width, top, height } = rack?.getBoundingClientRect() ?? new DOMRect();
  if (Math.abs(y - top - height / 2) > height) return undefined;
  return Math.floor(((x - left) / width) * RACK_SIZE);
}

function pointOf({ clientX, clientY }: MouseEvent): Point {
  return { x: clientX, y: clientY };
}

function dropped(draft: Draft, id: TileId, { square, slot }: Landing): Draft {
  if (square !== undefined) return withoutCursor(lay(draft, id, square));
  const returned = takeBack(draft, id);
  return slot === undefined ? returned : moveInRack(returned, id, slot);
}

/** Taps and drags, by mouse or finger. */
export function usePointer(game: GameProps, hand: Hand, mayArrange: boolean, { grid, rack }: Parts): Pointer {
  const [drag, setDrag] = useState<Drag | undefined>(undefined);
  const point = useSignal<Point>({ x: 0, y: 0 });
  // An opponent may move in the middle of a drag.
  const latest = useRef({ hand, mayArrange });
  latest.current = { hand, mayArrange };

  /** A tile from the rack slides off the trial tiles, while one from the board changes places with them. */
  function landingAt(at: Point, id: TileId): Landing {
    const { draft, board } = latest.current.hand;
    const suits = (square: Square): boolean => (trialOf(draft, id) ? !board[square] : isFree(draft, board, square));
    // A magnified board runs on, unseen, past its frame.
    const { top, bottom } = grid.current?.parentElement?.getBoundingClientRect() ?? new DOMRect();
    const slot = at.y > bottom ? slotOn(rack.current, at) : undefined;
    if (slot !== undefined) return { slot };
    return at.y < top - EDGE_REACH || at.y > bottom + EDGE_REACH
      ? {}
      : { square: nearestSquare(spotOn(grid.current, at), suits) };
  }

  function pressTile(event: PointerEvent, id: TileId): void {
    if (!mayArrange) return;
    trackDrag(event, {
      move(at): void {
        point.value = at;
        const next = { id, byFinger: event.pointerType === "touch", ...landingAt(at, id) };
        setDrag((last) => (last && last.square === next.square && last.slot === next.slot ? last : next));
      },
      drop(at): void {
        setDrag(undefined);
        if (latest.current.mayArrange) hand.update((draft) => dropped(draft, id, landingAt(at, id)));
        grid.current?.focus();
      },
      cancel: () => setDrag(undefined),
    });
  }

  /** Dragging picks up the nearest trial tile, so it need not be hit exactly. */
  function pressBoard(event: PointerEvent): void {
    const spot = spotOn(grid.current, pointOf(event));
    const square = nearestSquare(spot, (near) => trialAt(hand.draft, near) !== undefined);
    const trial = square === undefined ? undefined : trialAt(hand.draft, square);
    if (trial) pressTile(event, trial.id);
  }

  function tapTile(event: MouseEvent, id: TileId): void {
    if (!mayArrange) return;
    // After a real click, Enter should play the word and not press this tile again.
    if (event.detail > 0) grid.current?.focus();
    if (trialOf(hand.draft, id)) {
      hand.update((draft) => takeBack(draft, id));
    } else if (hand.draft.cursor) {
      const laid = layAtCursor(hand.draft, hand.board, id);
      if (laid.ok) hand.update(() => laid.value);
      else toast(game.explain(laid.refusal));
    } else {
      hand.select(hand.selected === id ? undefined : id);
    }
  }

  function tapSquare(event: MouseEvent, square: Square): void {
    const { draft, board, selected } = hand;
    const trial = trialAt(draft, square);
    if (!mayArrange) {
      hand.update(withoutCursor);
    } else if (selected !== undefined) {
      const isOpen = (near: Square): boolean => isFree(draft, board, near);
      const target = isOpen(square) ? square : nearestSquare(spotOn(grid.current, pointOf(event)), isOpen);
      if (target !== undefined) hand.update(() => lay(draft, selected, target));
    } else if (trial) {
      hand.update(() => takeBack(draft, trial.id));
      // One more tap then puts a tile that missed on the right square.
      if (!draft.cursor) hand.select(trial.id);
    } else {
      hand.update(() => pointAt(draft, square));
    }
  }

  return { drag: mayArrange ? drag : undefined, point, pressTile, pressBoard, tapTile, tapSquare };
}

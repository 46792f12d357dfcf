import type { VNode } from "preact";
import { CELLS, type Cell } from "../../games/battleship/grid.ts";
import type { Mark } from "../../games/battleship/state.ts";
import { EXTENT, HALF, onCell, UNIT } from "./canvas.ts";
import { cornerOf } from "./ship-position.ts";
import "./marks.css";

/** What is known of a cell, and what is drawn over that. */
type SignKind = Exclude<Mark, "unknown"> | "last" | "aim" | "pending" | "best" | "clash" | "splash";

const RING = "M-4.4 0a4.4 4.4 0 1 0 8.8 0 4.4 4.4 0 1 0-8.8 0z";
const WIDE_RING = "M-6 0A6 6 0 1 0 6 0 6 6 0 1 0-6 0z";

/** Each has an outline of its own, so that none needs its colour to be told apart. */
const SHAPES: Readonly<Record<SignKind, string>> = {
  miss: `${RING}M-.4 0a.4.4 0 1 0 .8 0 .4.4 0 1 0-.8 0z`,
  cleared: "M0 0h.01",
  hit: "M0-8 1.7-3.9 5.9-5.9 4-1.6 8 0 3.9 1.7 5.6 5.6 1.6 4 0 8-1.7 3.9-5.9 5.9-4 1.6-8 0-3.9-1.7-5.6-5.6-1.6-4z",
  sunk: "M-3.2-3.2 3.2 3.2M3.2-3.2-3.2 3.2",
  last: "M-9.2-4v-5.2H-4M4-9.2h5.2V-4M9.2 4v5.2H4M-4 9.2h-5.2V4",
  aim: `${WIDE_RING}M0-9v6M0 3v6M-9 0h6M3 0h6`,
  pending: WIDE_RING,
  best: "M0-4 1.2-1.4 4-1.1 1.9.8 2.5 3.6 0 2.2-2.5 3.6-1.9.8-4-1.1-1.2-1.4z",
  clash: `${WIDE_RING}M0-3.2V.6M0 3.1v.1`,
  splash: WIDE_RING,
};

export function Sign({ kind, cell }: { readonly kind: SignKind; readonly cell: Cell }): VNode {
  return (
    <g transform={onCell(cell)}>
      <path class="battleship-sign" data-kind={kind} d={SHAPES[kind]} />
    </g>
  );
}

/** A sign among words. */
export function SignPicture({ kind }: { readonly kind: SignKind }): VNode {
  return (
    <svg class={`battleship-sign-picture ${kind}`} viewBox={`0 0 ${UNIT} ${UNIT}`} aria-hidden="true">
      <Sign kind={kind} cell={0} />
    </svg>
  );
}

export function Marks({ marks }: { readonly marks: readonly Mark[] }): VNode {
  return <g>{marks.map((mark, cell) => mark !== "unknown" && <Sign key={cell + mark} kind={mark} cell={cell} />)}</g>;
}

interface TintProps {
  readonly kind: "known" | "claimed" | "chosen" | "illegal";
  readonly cells: Iterable<Cell>;
}

export function Tint({ kind, cells }: TintProps): VNode {
  const squares = [...cells].map(cornerOf).map(({ row, column }) => {
    return `M${column * UNIT} ${row * UNIT}h${UNIT}v${UNIT}h${-UNIT}z`;
  });
  return <path class="battleship-tint" data-kind={kind} d={squares.join("")} />;
}

/** Shades every cell that is not worth a shot, so that what is left to search stands out. */
export function KnownWater({ marks }: { readonly marks: readonly Mark[] }): VNode {
  return <Tint kind="known" cells={CELLS.filter((cell) => marks[cell] !== "unknown")} />;
}

/** Lights the row and the column of a cell, which a finger may be hiding. */
export function Guides({ cell }: { readonly cell: Cell }): VNode {
  const { row, column } = cornerOf(cell);
  const lines = `M0 ${row * UNIT + HALF}h${EXTENT}M${column * UNIT + HALF} 0v${EXTENT}`;
  return <path class="battleship-guides" d={lines} stroke-width={UNIT} />;
}

import type { Seat } from "../../games/game.ts";
import { type Cell, cellAt, centreOf, geometryOf, pointOf } from "../../games/gomoku/geometry.ts";
import { columnName } from "../../games/gomoku/notation.ts";
import { EMPTY, type GomokuState } from "../../games/gomoku/state.ts";
import { itemAt, range } from "../../lib/list.ts";
import type { Terminal } from "../terminal/client.ts";
import { COLUMN_GAP, sideBySide, widthOf } from "../terminal/columns.ts";
import type { Paint, Style } from "../terminal/screen.ts";

type Canvas = Pick<Terminal, "screen" | "messages">;

/** By seat. The letters tell the players apart where there is no colour. */
const STONES: readonly { letter: string; style: Style }[] = [
  { letter: "x", style: ["red", "bold"] },
  { letter: "o", style: ["blue", "bold"] },
  { letter: "v", style: ["green", "bold"] },
];

/** A layer's title, its column names and the gap under it. */
const LINES_AROUND_LAYER = 3;
/** The key, the latest news and the prompt. */
const LINES_AROUND_CUBE = 7;

export function drawStone(seat: Seat, paint: Paint): string {
  const { letter, style } = itemAt(STONES, seat);
  return paint(style, letter);
}

/** Counted from 0. */
export function layersInUse({ settings, stones }: GomokuState): number[] {
  const { width, height, depth } = geometryOf(settings);
  const area = width * height;
  return range(depth).filter((z) => stones.subarray(z * area, (z + 1) * area).some((holder) => holder !== EMPTY));
}

/** As many layers as fit the terminal, around the one given or else the newest stone's. */
export function layersAround(state: GomokuState, middle: number | undefined, canvas: Canvas): number[] {
  const geometry = geometryOf(state.settings);
  const rows = Math.floor((canvas.screen.size.rows - LINES_AROUND_CUBE) / (geometry.height + LINES_AROUND_LAYER));
  const count = Math.min(geometry.depth, layersAcross(state, canvas) * Math.max(1, rows));
  const focus = middle ?? pointOf(geometry, state.lastMove ?? centreOf(geometry)).z;
  const first = Math.max(0, Math.min(focus - Math.floor(count / 2), geometry.depth - count));
  return range(count).map((offset) => first + offset);
}

function layersAcross(state: GomokuState, canvas: Canvas): number {
  const width = widthOf(drawLayer(state, 0, canvas));
  return Math.max(1, Math.floor((canvas.screen.size.columns + COLUMN_GAP) / (width + COLUMN_GAP)));
}

export function drawLayers(state: GomokuState, layers: readonly number[], canvas: Canvas): string[] {
  const across = layersAcross(state, canvas);
  const lines = range(Math.ceil(layers.length / across)).flatMap((row) => {
    const blocks = layers.slice(row * across, (row + 1) * across).map((z) => drawLayer(state, z, canvas));
    return [...sideBySide(blocks), ""];
  });
  const unseen = layersInUse(state).filter((z) => !layers.includes(z));
  const reminder = canvas.messages.gomoku.moreStones(unseen.map((z) => z + 1).join(", "));
  return unseen.length === 0 ? lines : [...lines, canvas.screen.paint("yellow", reminder)];
}

function drawLayer(state: GomokuState, z: number, { screen: { paint }, messages }: Canvas): string[] {
  const geometry = geometryOf(state.settings);
  const highlighted = new Set([state.lastMove, ...state.goals.flatMap(({ cells }) => cells)]);
  const drawCell = (cell: Cell): string => {
    const stone = STONES[state.stones[cell] ?? EMPTY];
    if (!stone) return paint("dim", ".");
    return highlighted.has(cell)
      ? paint("inverse", paint(stone.style, stone.letter.toUpperCase()))
      : paint(stone.style, stone.letter);
  };
  const rows = range(geometry.height).map((y) => {
    const cells = range(geometry.width).map((x) => drawCell(cellAt(geometry, { x, y, z })));
    return paint("dim", `${y + 1} `.padStart(3)) + cells.join(" ");
  });
  const names = range(geometry.width).map(columnName).join(" ");
  return [`   ${paint("bold", messages.gomoku.layer(z + 1))}`, paint("dim", `   ${names}`), ...rows];
}

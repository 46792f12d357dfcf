import { type Cell, COLUMN_LETTERS, cellAt, GRID_SIDE } from "../../games/battleship/grid.ts";
import { cellsOf, type Ship } from "../../games/battleship/ship.ts";
import type { Mark, Side } from "../../games/battleship/state.ts";
import { range } from "../../lib/list.ts";
import type { Terminal } from "../terminal/client.ts";
import { sideBySide } from "../terminal/columns.ts";
import type { Style } from "../terminal/screen.ts";

/** What can be drawn of a grid without knowing its fleet. */
type Shots = Pick<Side, "marks" | "afloat" | "lastShot">;

const LOOKS: Readonly<Record<Mark | "mast", { symbol: string; style: Style }>> = {
  unknown: { symbol: ".", style: "dim" },
  mast: { symbol: "#", style: ["bgWhite", "black"] },
  miss: { symbol: "o", style: ["blue", "bold"] },
  cleared: { symbol: "~", style: "blue" },
  hit: { symbol: "*", style: ["bgYellow", "black"] },
  sunk: { symbol: "X", style: ["bgRed", "whiteBright"] },
};

export function drawGrids(own: Shots, ships: readonly Ship[], target: Shots, terminal: Terminal): string[] {
  const { paint } = terminal.screen;
  const words = terminal.messages.battleship;
  const key = (["mast", "miss", "hit", "sunk", "cleared"] as const).map((look) => {
    const { symbol, style } = LOOKS[look];
    return `${paint(style, ` ${symbol} `)} ${paint("dim", words.key[look])}`;
  });
  const grids = [
    drawGrid(words.yourFleet, own, ships.flatMap(cellsOf), terminal),
    drawGrid(words.yourShots, target, [], terminal),
  ];
  return [...sideBySide(grids), `   ${key.join("  ")}`];
}

function drawGrid(
  title: string,
  { marks, afloat, lastShot }: Shots,
  masts: readonly Cell[],
  terminal: Terminal,
): string[] {
  const { paint } = terminal.screen;
  const words = terminal.messages.battleship;
  const drawCell = (cell: Cell): string => {
    const mark = marks[cell] ?? "unknown";
    const { symbol, style } = LOOKS[mark === "unknown" && masts.includes(cell) ? "mast" : mark];
    return paint(style, cell === lastShot ? `[${symbol}]` : ` ${symbol} `);
  };
  const rows = range(GRID_SIDE).map((row) => {
    const cells = range(GRID_SIDE).map((column) => drawCell(cellAt(row, column)));
    return paint("dim", `${row + 1} `.padStart(3)) + cells.join("");
  });
  return [
    `    ${paint("bold", title)}`,
    paint("dim", `   ${[...COLUMN_LETTERS].map((letter) => ` ${letter} `).join("")}`),
    ...rows,
    `    ${words.afloat}: ${afloat.join(" ") || words.none}`,
  ];
}

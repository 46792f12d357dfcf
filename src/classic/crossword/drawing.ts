import { BOARD_SIZE, CENTRE, COLUMN_NAMES, PREMIUMS, type Square } from "../../games/crossword/layout.ts";
import { TILE_SETS, tileValue } from "../../games/crossword/tiles.ts";
import { itemAt, range } from "../../lib/list.ts";
import type { Messages } from "../messages/en.ts";
import { sideBySide } from "../terminal/columns.ts";
import type { Paint, Style } from "../terminal/screen.ts";
import { LANGUAGE } from "./codec.ts";
import { tilesInBag, type View } from "./view.ts";

const TILE: Style = ["bgYellow", "black"];
const NEWEST_TILE: Style = ["bgGreen", "black"];

/** The marks of text boards, which cannot be taken for letters. */
const PREMIUM_MARKS: readonly { letter: number; word: number; mark: string; style: Style }[] = [
  { letter: 1, word: 3, mark: "=", style: ["red", "bold"] },
  { letter: 1, word: 2, mark: "-", style: ["magenta", "bold"] },
  { letter: 3, word: 1, mark: '"', style: ["blue", "bold"] },
  { letter: 2, word: 1, mark: "'", style: ["cyan", "bold"] },
];

export function drawCrossword(view: View, paint: Paint, words: Messages["crossword"]): string[] {
  const heading = paint("dim", `   ${[...COLUMN_NAMES].map((name) => ` ${name} `).join("")}`);
  const rows = range(BOARD_SIZE).map((row) => {
    const squares = range(BOARD_SIZE).map((column) => drawSquare(view, row * BOARD_SIZE + column, paint));
    return paint("dim", `${row + 1} `.padStart(3)) + squares.join("");
  });
  return sideBySide([[heading, ...rows], drawPanel(view, paint, words)]);
}

function drawSquare({ board, newest }: View, square: Square, paint: Paint): string {
  const tile = board[square];
  if (tile) {
    return paint(
      newest.includes(square) ? NEWEST_TILE : TILE,
      ` ${tile.blank ? tile.letter.toLowerCase() : tile.letter} `,
    );
  }
  const { letter, word } = itemAt(PREMIUMS, square);
  const premium = PREMIUM_MARKS.find((kind) => kind.letter === letter && kind.word === word);
  if (!premium) return paint("dim", " . ");
  return paint(premium.style, ` ${square === CENTRE ? "*" : premium.mark} `);
}

function drawPanel(view: View, paint: Paint, words: Messages["crossword"]): string[] {
  const players = [...view.players].sort(([one], [other]) => one - other);
  const scores = players.map(([seat, { name, score, hasResigned }]) => {
    const line = `${String(score).padStart(4)} ${name}`;
    if (hasResigned) return paint(["dim", "strikethrough"], line);
    return seat === view.seat ? paint("bold", line) : line;
  });
  const order = TILE_SETS[LANGUAGE].tiles;
  const rack = [...view.rack].sort((one, other) => order.indexOf(one) - order.indexOf(other));
  const key = PREMIUM_MARKS.map(({ letter, word, mark, style }) => {
    const meaning = word > 1 ? `${words.word} x${word}` : `${words.letter} x${letter}`;
    return `${paint(style, mark)} ${paint("dim", meaning)}`;
  });
  return [
    "",
    ...scores,
    "",
    `${words.bag}: ${tilesInBag(view)}`,
    "",
    ...key,
    "",
    rack.map((tile) => paint(TILE, ` ${tile} `)).join(" "),
    paint("dim", rack.map((tile) => ` ${tileValue(LANGUAGE, tile)} `).join(" ")),
  ];
}

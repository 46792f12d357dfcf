import { Command, Option } from "commander";
import { cpuMilliseconds } from "../bots/arena-figures.ts";
import type { Generator } from "../bots/crossword/generator.ts";
import { playOf } from "../bots/crossword/move.ts";
import { type Ranker, rankerFor } from "../bots/crossword/ranker.ts";
import { type CgpRefusalCode, type Position, parsePosition } from "../games/crossword/cgp.ts";
import { coordinate, shifted } from "../games/crossword/layout.ts";
import type { Board, Play } from "../games/crossword/play.ts";
import { LANGUAGES, type Language } from "../games/game.ts";
import { itemAt } from "../lib/list.ts";
import type { Refusal } from "../lib/result.ts";
import { builtInGraph } from "../words/built-in.ts";
import { readPlainList } from "../words/plain-list.ts";
import { hasUndecodedBytes, openLines } from "../words/text.ts";

interface MovesOptions {
  readonly lang: Language;
  readonly words?: string;
  readonly count?: boolean;
  readonly time?: boolean;
}

interface NumberedPosition extends Position {
  readonly line: number;
}

const MOST_POSITIONS = 100_000;
const PLAYS_SHOWN = 10;
const WARM_UP_MILLISECONDS = 1000;
const TIMED_MILLISECONDS = 2000;
const COLUMNS = { coordinate: 5, word: 15, score: 4, leave: 6, worth: 6 } as const;

export function movesCommand(): Command {
  return new Command("moves")
    .description("List the highest-scoring plays in Crossword positions.")
    .argument("<file>", "CGP positions, one a line")
    .addOption(new Option("--lang <language>", "the tile set and word list").choices(LANGUAGES).makeOptionMandatory())
    .option("--words <file>", "use this word list, one word a line, instead of the built-in one")
    .option("--count", "print a line a position: the number of plays, a tab, and the top score")
    .addOption(new Option("--time", "print only the mean CPU time to list a position's plays").conflicts("count"))
    .action(listMoves);
}

async function listMoves(file: string, { lang, words, count, time }: MovesOptions): Promise<void> {
  const positions = await readPositions(file, lang);
  const graph = words === undefined ? builtInGraph(lang) : (await readPlainList(words, lang)).graph;
  const ranker = rankerFor(lang, graph);
  if (time) {
    meanMilliseconds(ranker.generator, positions, WARM_UP_MILLISECONDS);
    console.log(`${meanMilliseconds(ranker.generator, positions, TIMED_MILLISECONDS).toFixed(3)} ms a position`);
    return;
  }
  for (const position of positions) console.log(count ? countPlays(ranker, position) : describePlays(ranker, position));
}

async function readPositions(path: string, language: Language): Promise<NumberedPosition[]> {
  const file = await openLines(path, "utf-8");
  const positions: NumberedPosition[] = [];
  let line = 0;
  for await (const batch of file.batches()) {
    for (const text of batch) {
      line++;
      if (text.trim() === "" || text.trimStart().startsWith("#")) continue;
      const position = parsePosition(text, language);
      if (!position.ok) throw new Error(`${path}, line ${line}: ${causeOf(position.refusal, text, language)}.`);
      positions.push({ ...position.value, line });
    }
    if (positions.length > MOST_POSITIONS) {
      throw new Error(`${path} is over the limit of ${MOST_POSITIONS.toLocaleString("en")} positions.`);
    }
  }
  if (positions.length === 0) throw new Error(`${path} holds no position.`);
  return positions;
}

function causeOf({ code, params = {} }: Refusal<CgpRefusalCode>, text: string, language: Language): string {
  if (hasUndecodedBytes(text)) return "this is not UTF-8 text, so save the file as UTF-8";
  switch (code) {
    case "rowCount":
      return `a position starts with 15 rows separated by slashes, and this one has ${params.count}`;
    case "rowLength":
      return `row ${params.row} has ${params.length} squares instead of 15`;
    case "unknownLetter":
      return `${JSON.stringify(params.letter)} is not a letter of the ${language} tiles`;
    case "noRack":
      return "the rows must be followed by a space and the rack";
    case "rackTooLong":
      return `the rack has ${params.length} tiles, and holds at most 7`;
  }
}

/** Starts from the bare tiles each time, so working out what the cross-words allow is included. */
function meanMilliseconds(generator: Generator, positions: readonly Position[], duration: number): number {
  const grid = generator.newGrid();
  const start = cpuMilliseconds();
  let listed = 0;
  while (cpuMilliseconds() - start < duration) {
    for (const { board, rack } of positions) {
      grid.load(board);
      generator.generate(grid, rack);
    }
    listed += positions.length;
  }
  return (cpuMilliseconds() - start) / listed;
}

function countPlays(ranker: Ranker, { board, rack }: Position): string {
  const [top] = ranker.topScoring(ranker.generator.newGrid(board), rack, 1);
  return `${ranker.generator.plays.count}\t${top?.score ?? 0}`;
}

function describePlays(ranker: Ranker, { line, board, rack }: NumberedPosition): string {
  const moves = ranker.topScoring(ranker.generator.newGrid(board), rack, PLAYS_SHOWN);
  ranker.valueLeaves();
  const rows = moves.map((move) => {
    const play = playOf(move, ranker.language, board);
    const { start, direction } = itemAt(play.words, 0);
    const worth = ranker.worthOfLeave(move.leave);
    const columns = [
      coordinate(start, direction).padStart(COLUMNS.coordinate),
      spellMainWord(play, board).padEnd(COLUMNS.word),
      String(play.score).padStart(COLUMNS.score),
      move.leave.padEnd(COLUMNS.leave),
      move.leave === "" ? "" : `${worth < 0 ? "" : "+"}${worth.toFixed(1)}`.padStart(COLUMNS.worth),
    ];
    return columns.join("  ").trimEnd();
  });
  const { count } = ranker.generator.plays;
  return [`Line ${line}, rack ${rack || "empty"}: ${count} ${count === 1 ? "play" : "plays"}`, ...rows].join("\n");
}

/** With blanks in lower case, as CGP and GCG write them. */
function spellMainWord({ words, placements }: Play, board: Board): string {
  const { word, start, direction } = itemAt(words, 0);
  const letters = [...word].map((letter, offset) => {
    const square = shifted(start, direction, offset) ?? start;
    const tile = board[square] ?? placements.find((placement) => placement.square === square);
    return tile?.blank ? letter.toLowerCase() : letter;
  });
  return letters.join("");
}

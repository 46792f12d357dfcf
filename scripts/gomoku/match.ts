// Plays two Piskvork engines against each other on the flat board, in pairs of games from balanced openings.
// Usage: npx tsx scripts/gomoku/match.ts PAIRS MILLISECONDS "COMMAND" "OTHER COMMAND" [SEED]
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { estimateShare } from "../../src/bots/arena-figures.ts";
import { FlatBoard } from "../../src/bots/gomoku/flat/flat-board.ts";
import { PatternBoard } from "../../src/bots/gomoku/pattern-board.ts";
import { stateAfter } from "../../src/bots/gomoku/round-proof.ts";
import { Transpositions } from "../../src/bots/gomoku/transpositions.ts";
import { gomoku } from "../../src/games/gomoku/game.ts";
import { type Cell, cellAt, isOnBoard, pointOf } from "../../src/games/gomoku/geometry.ts";
import { PRESETS } from "../../src/games/gomoku/settings.ts";
import { itemAt, range, sum } from "../../src/lib/list.ts";
import { type Random, seededRandom } from "../../src/lib/random.ts";
import { FLAT, positionAfter, randomOpening, search } from "./games.ts";

/** A game that reaches this many stones is a draw. */
const LONGEST_GAME = 150;
/** An opening is balanced when the network and the patterns both put it within these points of even. */
const BALANCE = { points: 60, nodes: [500, 10_000] } as const;

const [pairs = "", milliseconds = "", first = "", second = "", seed = "1"] = process.argv.slice(2);
const commands = [first, second];
const slowestMoves = commands.map(() => 0);

/** One engine's process, for one game. */
class Engine {
  readonly #input: NodeJS.WritableStream;
  readonly #lines: AsyncIterator<string>;

  constructor(command: string) {
    const child = spawn(command, { shell: true, stdio: ["pipe", "pipe", "inherit"] });
    this.#input = child.stdin;
    this.#lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  }

  async ask(...lines: string[]): Promise<string> {
    this.#input.write(`${lines.join("\n")}\n`);
    for (;;) {
      const { done, value } = await this.#lines.next();
      if (done) throw new Error("An engine has stopped.");
      if (!/^(MESSAGE|DEBUG)/.test(value)) return value;
    }
  }

  end(): void {
    this.#input.end("END\n");
  }
}

function balancedOpening(random: Random): Cell[] {
  for (;;) {
    const opening = randomOpening(random);
    const position = positionAfter(opening);
    const isEvenAt = (nodes: number): boolean =>
      [new FlatBoard(position), new PatternBoard(position)].every(
        (board) => Math.abs(search(board, new Transpositions(nodes), nodes).score) <= BALANCE.points,
      );
    if (BALANCE.nodes.every(isEvenAt)) return opening;
  }
}

function written(cell: Cell): string {
  const { x, y } = pointOf(FLAT, cell);
  return `${x},${y}`;
}

async function askMove(engine: Engine, cells: readonly Cell[], hasMoved: boolean): Promise<Cell> {
  const stones = cells.map((cell, index) => `${written(cell)},${1 + ((cells.length - index) % 2)}`);
  const request = hasMoved ? [`TURN ${written(itemAt(cells, cells.length - 1))}`] : ["BOARD", ...stones, "DONE"];
  const answer = await engine.ask(...request);
  const [x = -1, y = -1] = answer.split(",").map(Number);
  const cell = cellAt(FLAT, { x, y, z: 0 });
  if (!isOnBoard(FLAT, { x, y, z: 0 }) || cells.includes(cell)) throw new Error(`An engine answered "${answer}".`);
  return cell;
}

/** Gives the first command's score. Engines take their seats in order, from `firstSeat`. */
async function playGame(opening: readonly Cell[], firstSeat: number): Promise<number> {
  const engines = commands.map((command) => new Engine(command));
  for (const engine of engines) await engine.ask(`INFO timeout_turn ${milliseconds}`, `START ${FLAT.width}`);
  const cells = [...opening];
  let state = opening.reduce(stateAfter, gomoku.initial(PRESETS.flat, 2));
  while (!state.outcome && cells.length < LONGEST_GAME) {
    const mover = (firstSeat + cells.length) % 2;
    const start = performance.now();
    const cell = await askMove(itemAt(engines, mover), cells, cells.length > opening.length + 1);
    slowestMoves[mover] = Math.max(itemAt(slowestMoves, mover), Math.round(performance.now() - start));
    cells.push(cell);
    state = stateAfter(state, cell);
  }
  for (const engine of engines) engine.end();
  return state.outcome ? Number(state.outcome.places[firstSeat] === 1) : 1 / 2;
}

const random = seededRandom(Number(seed));
const scores: number[] = [];
for (const _ of range(Number(pairs))) {
  const opening = balancedOpening(random);
  scores.push(await playGame(opening, 0), await playGame(opening, 1));
  const [wins, draws, losses] = [1, 1 / 2, 0].map((result) => scores.filter((score) => score === result).length);
  const { value, low, high } = estimateShare(sum(scores), scores.length);
  const [score, from, to] = [value, low, high].map((share) => (100 * share).toFixed(1));
  const slowest = `Slowest moves: ${slowestMoves.join(" and ")} ms`;
  console.log(`${wins} won, ${draws} drawn, ${losses} lost: ${score}% (${from} to ${to}). ${slowest}`);
}

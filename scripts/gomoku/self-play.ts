// Prints games of self-play on the flat board, one a line, for train.ts.
// Usage: npx tsx scripts/gomoku/self-play.ts network|patterns GAMES NODES SEED > FILE
import type { Board, Position } from "../../src/bots/gomoku/board.ts";
import { FlatBoard } from "../../src/bots/gomoku/flat/flat-board.ts";
import { PatternBoard } from "../../src/bots/gomoku/pattern-board.ts";
import { seededRandom } from "../../src/lib/random.ts";
import { playGame } from "./games.ts";

const [judge, ...numbers] = process.argv.slice(2);
const [games = 1000, nodes = 1000, seed = 1] = numbers.map(Number);
const random = seededRandom(seed);

function boardFor(position: Position): Board {
  return judge === "patterns" ? new PatternBoard(position) : new FlatBoard(position);
}

for (let game = 0; game < games; game++) console.log(JSON.stringify(playGame(boardFor, nodes, random)));

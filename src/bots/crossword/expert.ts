import { type CrosswordState, playerAt, seatsPlaying } from "../../games/crossword/state.ts";
import type { Seat } from "../../games/game.ts";
import { itemAt } from "../../games/list.ts";
import { type Random, shuffled } from "../../games/random.ts";
import type { Thinking } from "../bot.ts";
import { Allowance } from "./allowance.ts";
import { EndgameSearch } from "./endgame.ts";
import { bestFirst, type Move } from "./move.ts";
import { PlayoutTrials, type Side } from "./playout-trials.ts";
import type { Ranker } from "./ranker.ts";
import { ReplyTrials } from "./reply-trials.ts";
import { bestBySimulation } from "./simulation.ts";
import { endgameOf, type Turn } from "./turn.ts";

/** About a second on one slow core. */
const NODES = 12_000_000;

/** With no more than this in the bag, a game is short enough to play out. */
const LARGEST_BAG_TO_PLAY_OUT = 7;

/** The moves that get a trial: at most `count`, and no more than `margin` points behind the best static value. */
interface Breadth {
  readonly count: number;
  readonly margin: number;
}

const FOR_REPLIES: Breadth = { count: 12, margin: 12 };
const FOR_PLAYOUTS: Breadth = { count: 24, margin: 40 };

export function expertMove(state: CrosswordState, seat: Seat, turn: Turn, ranker: Ranker, thinking: Thinking): Move {
  const { random, budget } = thinking;
  const allowance = new Allowance(ranker.generator, NODES, budget);
  const endgame = endgameOf(state, seat, turn);
  if (endgame) return itemAt(new EndgameSearch(ranker, allowance).solve(endgame, 1).best, 0);

  const sides = sidesFrom(state, seat);
  if (turn.bagSize <= LARGEST_BAG_TO_PLAY_OUT) {
    const trials = new PlayoutTrials(ranker, turn, sides, random);
    return bestBySimulation(shortlist(ranker, turn, FOR_PLAYOUTS, random), trials, allowance);
  }
  const scores = sides.map(({ score }) => score);
  const trials = new ReplyTrials(ranker, turn, scores, random);
  return bestBySimulation(shortlist(ranker, turn, FOR_REPLIES, random), trials, allowance);
}

/** Shuffled first, so that chance settles ties. */
function shortlist(ranker: Ranker, turn: Turn, { count, margin }: Breadth, random: Random): Move[] {
  const moves = shuffled(ranker.rank(turn, count), random).sort(bestFirst);
  return moves.filter(({ value }) => value >= itemAt(moves, 0).value - margin);
}

/** The seats still playing, in turn from this one. */
function sidesFrom(state: CrosswordState, seat: Seat): Side[] {
  const playing = seatsPlaying(state);
  const inTurn = [...playing.filter((other) => other >= seat), ...playing.filter((other) => other < seat)];
  return inTurn.map((other) => ({ score: playerAt(state, other).score, rackSize: playerAt(state, other).rack.length }));
}

import type { CrosswordState } from "../../games/crossword/state.ts";
import type { Seat } from "../../games/game.ts";
import { itemAt } from "../../lib/list.ts";
import { type Random, shuffled } from "../../lib/random.ts";
import type { Thinking } from "../bot.ts";
import { EndgameSearch } from "./endgame.ts";
import { bestFirst, type Move } from "./move.ts";
import { NodeBudget } from "./node-budget.ts";
import { PlayoutTrials } from "./playout-trials.ts";
import type { Ranker } from "./ranker.ts";
import { ReplyTrials } from "./reply-trials.ts";
import { bestBySimulation } from "./simulation.ts";
import { endgameOf, sidesFrom, type Turn } from "./turn.ts";

/** With no more than this in the bag, a game is short enough to play out. */
const LARGEST_BAG_TO_PLAY_OUT = 7;

/** Under a second on one slow core. */
const ENDGAME_NODES = 10_000_000;

interface Plan {
  readonly nodes: number;
  /** The moves that get a trial: at most `count`, and no more than `margin` points behind the best static value. */
  readonly count: number;
  readonly margin: number;
}

const REPLIES: Plan = { nodes: 4_000_000, count: 12, margin: 10 };
const PLAYOUTS: Plan = { nodes: 10_000_000, count: 20, margin: 30 };

export function expertMove(state: CrosswordState, seat: Seat, turn: Turn, ranker: Ranker, thinking: Thinking): Move {
  const { random, budget } = thinking;
  const endgame = endgameOf(state, seat, turn);
  if (endgame) {
    const search = new EndgameSearch(ranker, new NodeBudget(ranker.generator, ENDGAME_NODES, budget));
    return itemAt(search.solve(endgame, 1).best, 0);
  }

  const sides = sidesFrom(state, seat);
  const playsOut = turn.bagSize <= LARGEST_BAG_TO_PLAY_OUT;
  const plan = playsOut ? PLAYOUTS : REPLIES;
  const trials = playsOut
    ? new PlayoutTrials(ranker, turn, sides, random)
    : new ReplyTrials(ranker, turn, sides, random);
  const candidates = shortlist(ranker, turn, plan, random);
  return bestBySimulation(candidates, trials, new NodeBudget(ranker.generator, plan.nodes, budget));
}

/** Shuffled first, so that chance settles ties. */
function shortlist(ranker: Ranker, turn: Turn, { count, margin }: Plan, random: Random): Move[] {
  const moves = shuffled(ranker.rank(turn, count), random).sort(bestFirst);
  return moves.filter(({ value }) => value >= itemAt(moves, 0).value - margin);
}

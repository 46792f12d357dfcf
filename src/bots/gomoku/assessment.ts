import type { Seat } from "../../games/game.ts";
import type { Cell } from "../../games/gomoku/geometry.ts";
import type { GomokuState } from "../../games/gomoku/state.ts";
import { winningCells } from "../../games/gomoku/threats.ts";
import { range, sum } from "../../lib/list.ts";
import type { Thinking } from "../bot.ts";
import { Analysis } from "./analysis.ts";
import type { Profile } from "./levels.ts";
import { seatsInTurn } from "./position.ts";
import { RoundProof } from "./round-proof.ts";

const REVIEWER: Profile = {
  nodes: 30_000,
  depth: 40,
  threatSearch: true,
  usesNetwork: true,
  tolerance: 0,
  pathTrials: 10,
};

/** A move is judged by several searches. Each may use this part of the time that is left. */
const SHARE_OF_TIME = 1 / 3;

/** Against 1 for a seat that is sure of first place: a seat that may yet join it, though no way is in sight. */
const WEIGHT_OF_A_HOPE = 0.2;

/** How a position stands, by seat. A chance is 0 or 1 only where the result is forced. */
export interface Assessment {
  readonly winChances: readonly number[];
  /** The best move found, where there is one to recommend. */
  readonly cell?: Cell | undefined;
  /** The only seat that is known to force first place. In a classic round another may still come to share it. */
  readonly winner?: Seat | undefined;
  /** How that win goes, from this position. */
  readonly line?: readonly Cell[];
}

/** With `without`, as if those moves could not be made: then there is no `cell` if no other is sensible. */
export function assess(state: GomokuState, thinking: Thinking, without: readonly Cell[] = []): Assessment {
  const { seats, outcome } = state;
  if (outcome)
    return sharedAmong(
      range(seats).filter((seat) => outcome.places[seat] === 1),
      seats,
    );
  if (state.goals.length > 0)
    return withRoundPlayedOut(
      state,
      sharedAmong(
        state.goals.map(({ seat }) => seat),
        seats,
      ),
    );
  const byFirstGoal = assessByFirstGoal(state, thinking, without);
  return state.settings.rules === "classic" ? withRoundPlayedOut(state, byFirstGoal) : byFirstGoal;
}

function assessByFirstGoal(state: GomokuState, thinking: Thinking, without: readonly Cell[]): Assessment {
  const now = performance.now();
  const deadline = now + (thinking.budget.deadline - now) * SHARE_OF_TIME;
  const analysis = new Analysis(state, REVIEWER, { ...thinking, budget: { ...thinking.budget, deadline } });
  const candidates = analysis.candidates().filter(({ cell }) => !without.includes(cell));
  const order = seatsInTurn(state);
  if (candidates.length === 0) return sharedAmong(order.slice(1), state.seats);
  const { cell, chances, winner } = analysis.advise(candidates);
  return {
    winChances: range(state.seats).map((seat) => chances[order.indexOf(seat)] ?? 0),
    cell,
    winner: winner === undefined ? undefined : order[winner],
    line: winner === 0 ? analysis.winningLine(cell) : [],
  };
}

/** The first goal is sure of first place, but shuts out only the seats that have already moved in its round. */
function withRoundPlayedOut(state: GomokuState, byFirstGoal: Assessment): Assessment {
  const order = seatsInTurn(state);
  const { winner: leader } = byFirstGoal;
  const firsts = order.filter((seat) => seat === leader || new RoundProof(state, seat, () => true).holds);
  if (firsts.length === 0) return byFirstGoal;

  function weightOf(seat: Seat): number {
    if (firsts.includes(seat)) return 1;
    if (!order.includes(seat) || (leader !== undefined && seat < leader)) return 0;
    if (firsts.some((first) => new RoundProof(state, first, (winners) => !winners.includes(seat)).holds)) return 0;
    return winningCells(state, seat).length > 1 ? 1 : WEIGHT_OF_A_HOPE;
  }
  const weights = range(state.seats).map(weightOf);
  const winner = firsts.length === 1 ? firsts[0] : undefined;
  const cell = provenMove(state, byFirstGoal) ?? byFirstGoal.cell;
  const isSameWin = winner === leader && cell === byFirstGoal.cell;
  const line = isSameWin ? byFirstGoal.line : [];
  return { winChances: weights.map((weight) => weight / sum(weights)), cell, winner, line };
}

/** A move that wins alone, or else one that is sure of a share. */
function provenMove(state: GomokuState, { winner }: Assessment): Cell | undefined {
  const alone = new RoundProof(state, state.toMove, (winners) => winners.length === 1).cell;
  const searchKnowsBest = winner === state.toMove;
  return alone ?? (searchKnowsBest ? undefined : new RoundProof(state, state.toMove, () => true).cell);
}

function sharedAmong(firsts: readonly Seat[], seats: number): Assessment {
  const winChances = range(seats).map((seat) => (firsts.includes(seat) ? 1 / firsts.length : 0));
  return { winChances, winner: firsts.length === 1 ? firsts[0] : undefined };
}

import { foldGame, type Seat } from "../../games/game.ts";
import { gomoku } from "../../games/gomoku/game.ts";
import type { Cell } from "../../games/gomoku/geometry.ts";
import type { GomokuSettings } from "../../games/gomoku/settings.ts";
import type { GomokuEvent, GomokuState } from "../../games/gomoku/state.ts";
import { winningCells } from "../../games/gomoku/threats.ts";
import { range } from "../../lib/list.ts";
import type { FinishedGame, Thinking } from "../bot.ts";
import { Analysis } from "./analysis.ts";
import { seatsInTurn } from "./board.ts";
import type { Profile } from "./levels.ts";

const REVIEWER: Profile = { nodes: 30_000, depth: 40, threatSearch: true, tolerance: 0, pathTrials: 10 };

/** A move is judged by several searches. Each may use this part of the time that is left. */
const SHARE_OF_TIME = 1 / 3;

/** How a position stands, by seat. */
export interface Assessment {
  readonly winChances: readonly number[];
  /** The best move found, where there is one to recommend. */
  readonly cell?: Cell;
  /** Who wins by force, where that is known. */
  readonly winner?: Seat | undefined;
  /** How that win goes, from this position. */
  readonly line?: readonly Cell[];
}

/** Assesses the positions of a finished game. A position is named by the number of events before it. */
export class Assessor {
  readonly #game: FinishedGame<GomokuSettings, GomokuEvent>;
  readonly #thinking: Thinking;

  constructor(game: FinishedGame<GomokuSettings, GomokuEvent>, thinking: Thinking) {
    this.#game = game;
    this.#thinking = thinking;
  }

  stateAt(position: number): GomokuState {
    const { settings, seats, events } = this.#game;
    return foldGame(gomoku, settings, seats, events.slice(0, position + Number(events[position]?.type === "ended")));
  }

  /** With `without`, as if that move could not be made: then there is no `cell` if it was the only sensible one. */
  assess(position: number, without?: Cell): Assessment {
    const state = this.stateAt(position);
    const { seats, outcome } = state;
    if (outcome)
      return sharedAmong(
        range(seats).filter((seat) => outcome.places[seat] === 1),
        seats,
      );
    if (state.goals.length > 0) return assessLastRound(state);

    const now = performance.now();
    const { budget } = this.#thinking;
    const deadline = now + (budget.deadline - now) * SHARE_OF_TIME;
    const analysis = new Analysis(state, REVIEWER, { ...this.#thinking, budget: { ...budget, deadline } });
    const candidates = analysis.candidates().filter(({ cell }) => cell !== without);
    const order = seatsInTurn(state);
    if (candidates.length === 0) return sharedAmong(order.slice(1), seats);
    const { cell, chances, winner } = analysis.advise(candidates);
    return {
      winChances: range(seats).map((seat) => chances[order.indexOf(seat)] ?? 0),
      cell,
      winner: winner === undefined ? undefined : order[winner],
      line: winner === 0 ? analysis.winningLine(cell) : [],
    };
  }

  /**
   * Also follows the game for so many moves. A win that is just too deep to see from here is still forced, if the
   * winner went on to play it and the loser had nothing better on the way.
   */
  assessWithHindsight(position: number, moves: number): Assessment {
    const assessment = this.assess(position);
    const next = this.#game.events[position];
    if (moves === 0 || assessment.winner !== undefined || next?.type !== "placed") return assessment;
    const later = this.assessWithHindsight(position + 1, moves - 1);
    if (later.winner === undefined) return assessment;
    const isForced = later.winner === next.seat || this.assess(position, next.cell).winner === later.winner;
    return isForced ? { ...later, cell: next.cell, line: [next.cell, ...(later.line ?? [])] } : assessment;
  }
}

/** Someone has reached a goal and the round is being played out: the mover can at best join them. */
function assessLastRound(state: GomokuState): Assessment {
  const leaders = state.goals.map((goal) => goal.seat);
  const [cell] = winningCells(state, state.toMove);
  if (cell === undefined) return sharedAmong(leaders, state.seats);
  return { ...sharedAmong([...leaders, state.toMove], state.seats), cell };
}

function sharedAmong(firsts: readonly Seat[], seats: number): Assessment {
  const winChances = range(seats).map((seat) => (firsts.includes(seat) ? 1 / firsts.length : 0));
  return { winChances, winner: firsts.length === 1 ? firsts[0] : undefined };
}

import type { Seat } from "../../games/game.ts";
import { gomoku } from "../../games/gomoku/game.ts";
import { type Cell, cellsOfLine, geometryOf } from "../../games/gomoku/geometry.ts";
import { linesShortBy } from "../../games/gomoku/lines.ts";
import { cheapestPath } from "../../games/gomoku/paths.ts";
import { EMPTY, type GomokuEvent, type GomokuState } from "../../games/gomoku/state.ts";
import { threatenedCells, winningCells } from "../../games/gomoku/threats.ts";
import { seatsInTurn } from "./position.ts";

const MOST_POSITIONS = 400;
/** How many moves may come before the one that reaches the goal. */
const MOVES_TO_PREPARE_IN_DUEL = 6;

/** The events of a stone on a free cell, for the seat to move. */
export function placingEvents(state: GomokuState, cell: Cell): GomokuEvent[] {
  const noWorld = { random: () => 0, words: new Set<string>() };
  const decision = gomoku.decide(state, state.toMove, { type: "place", cell }, noWorld);
  if (!decision.ok) throw new Error(`Cell ${cell} cannot be played: ${decision.refusal.code}.`);
  return decision.value;
}

export function stateAfter(state: GomokuState, cell: Cell): GomokuState {
  const next = structuredClone(state);
  for (const event of placingEvents(state, cell)) gomoku.evolve(next, event);
  return next;
}

/**
 * Proves, by the real rules, that a seat can force an ending whatever the others do. The other searches take the first
 * row to win, while a classic round is played out. It follows only lines in which the seat always has a winning cell.
 */
export class RoundProof {
  /** The first move of a proof that begins on the seat's own turn. */
  cell: Cell | undefined;
  readonly holds: boolean;
  readonly #seat: Seat;
  readonly #isWanted: (winners: readonly Seat[]) => boolean;
  #positionsLeft = MOST_POSITIONS;

  constructor(state: GomokuState, seat: Seat, isWanted: (winners: readonly Seat[]) => boolean) {
    this.#seat = seat;
    this.#isWanted = isWanted;
    const isMover = state.toMove === seat;
    // Among three, any delay gives a third player quiet moves that matter, and those are not tried.
    const preparations = seatsInTurn(state).length === 2 ? MOVES_TO_PREPARE_IN_DUEL : Number(isMover);
    if (isMover) this.cell = this.#forcingMove(state, preparations);
    this.holds = isMover ? this.cell !== undefined : this.#isForced(state, preparations);
  }

  #isForced(state: GomokuState, preparations: number): boolean {
    const winners = state.goals.map((goal) => goal.seat);
    if (state.outcome) return winners.includes(this.#seat) && this.#isWanted(winners);
    if (this.#positionsLeft-- <= 0) return false;
    if (state.toMove === this.#seat) return this.#forcingMove(state, preparations) !== undefined;
    if (!winners.includes(this.#seat) && winningCells(state, this.#seat).length === 0) return false;
    if (winners.length === 0 && isNearPath(state)) return false;
    const replies = [...urgentCells(state), ...(winners.length === 0 ? threatMakers(state) : [])];
    if (replies.length === 0) replies.push(state.stones.indexOf(EMPTY));
    return [...new Set(replies)].every((cell) => this.#isForced(stateAfter(state, cell), preparations));
  }

  #forcingMove(state: GomokuState, preparations: number): Cell | undefined {
    const win = winningCells(state, this.#seat).find((cell) => this.#isForced(stateAfter(state, cell), 0));
    if (win !== undefined || preparations === 0 || state.goals.length > 0) return win;
    const moves = new Set([...urgentCells(state), ...threatMakers(state)]);
    return [...moves].find((cell) => this.#isForced(stateAfter(state, cell), preparations - 1));
  }
}

function urgentCells(state: GomokuState): Cell[] {
  return threatenedCells(state).map(({ cell }) => cell);
}

/** The cells that leave the mover one stone short of a row. */
function threatMakers({ settings, lines, stones, toMove }: GomokuState): Cell[] {
  const geometry = geometryOf(settings);
  const cells = linesShortBy(2, lines, geometry, toMove).flatMap((line) => cellsOfLine(geometry, line));
  return cells.filter((cell) => stones[cell] === EMPTY);
}

/** Threats of a path are not listed, so nothing is proved against a mover who could make one. */
function isNearPath({ settings, groups, stones, toMove }: GomokuState): boolean {
  return groups !== undefined && cheapestPath(stones, geometryOf(settings), toMove, 2) !== undefined;
}

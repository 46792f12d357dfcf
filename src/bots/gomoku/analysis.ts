import { type Cell, geometryOf } from "../../games/gomoku/geometry.ts";
import { hasPathGoal } from "../../games/gomoku/settings.ts";
import type { GomokuState } from "../../games/gomoku/state.ts";
import { itemAt } from "../../lib/list.ts";
import { shuffled } from "../../lib/random.ts";
import type { Thinking } from "../bot.ts";
import type { Player } from "./board.ts";
import { bidsInRace, bidToShare, spoilersBeforeRace } from "./classic-round.ts";
import { Threat } from "./combos.ts";
import { Duel } from "./duel.ts";
import type { Profile } from "./levels.ts";
import { type Candidate, promisingMoves } from "./moves.ts";
import { NodeBudget } from "./node-budget.ts";
import { noticedGeometry } from "./noticing.ts";
import { type PathPlan, planPaths } from "./path-plan.ts";
import { PatternBoard } from "./pattern-board.ts";
import { flatBoardFor, positionOf } from "./position.ts";
import { isLoss, isWin, winChance } from "./score.ts";
import { NO_WIN } from "./threat-search.ts";
import { bestOfThree, type Chances, THREE_WAY_CANDIDATES } from "./three-way.ts";
import { Transpositions } from "./transpositions.ts";
import { urgentMove, winsInTurn } from "./urgent.ts";

/** The best move found, and how each player stands with it. */
interface Advice {
  readonly cell: Cell;
  readonly chances: Chances;
  /** Who wins by force, where that is known. */
  readonly winner?: Player;
}

/** However small the effort, a search sees the opponent's next threat. */
const LEAST_NODES = 300;
/** Only a forced result is shown as certain. */
const LEAST_CHANCE = 0.04;
/** The path goal may use this much of the time. */
const SHARE_FOR_PATHS = 1 / 3;

/** One position under one profile's search. Player 0 is the seat to move. */
export class Analysis {
  readonly #state: GomokuState;
  readonly #profile: Profile;
  readonly #thinking: Thinking;
  readonly #board: PatternBoard;
  readonly #duel: Duel | undefined;
  readonly #paths: PathPlan | undefined;

  constructor(state: GomokuState, profile: Profile, thinking: Thinking) {
    this.#state = state;
    this.#profile = profile;
    this.#thinking = thinking;
    const position = positionOf(state, noticedGeometry(geometryOf(state.settings), profile, thinking.random));
    this.#board = new PatternBoard(position);
    if (position.players === 2) {
      const board = flatBoardFor(position, profile) ?? this.#board;
      this.#duel = new Duel(board, new Transpositions(nodesFor(profile, thinking)));
    }
    const now = performance.now();
    const pathDeadline = now + (thinking.budget.deadline - now) * SHARE_FOR_PATHS;
    this.#paths = hasPathGoal(state.settings) ? planPaths(this.#board, profile.pathTrials, pathDeadline) : undefined;
  }

  /** The moves to choose from. There is at least one. */
  candidates(): Candidate[] {
    const urgent = this.#urgentMove() ?? this.#paths?.fork;
    if (urgent !== undefined) return [{ cell: urgent, bonus: 0 }];
    const forRows = this.#duel?.sensibleMoves() ?? promisingMoves(this.#board, 0).take(THREE_WAY_CANDIDATES);
    const pathBonuses = new Map(this.#paths?.moves.map(({ cell, bonus }) => [cell, bonus]));
    const cells = this.#isBoundByRows()
      ? [...forRows, ...spoilersBeforeRace(this.#state, this.#board), ...bidsInRace(this.#state, this.#board)]
      : [...pathBonuses.keys(), ...this.#noticed(forRows)];
    return [...new Set(cells)].map((cell) => ({
      cell,
      bonus: (pathBonuses.get(cell) ?? 0) + this.#thinking.random(this.#profile.tolerance + 1),
    }));
  }

  advise(candidates: readonly Candidate[]): Advice {
    const board = this.#board;
    const winner = this.#plainWinner();
    if (winner !== undefined) {
      const chances = board.threatsByPlayer.map((_, player) => (player === winner ? 1 : 0));
      return { cell: itemAt(candidates, 0).cell, chances, winner };
    }
    const nodeBudget = this.#nodeBudget();
    if (!this.#duel) return bestOfThree(board, candidates, this.#profile.depth, nodeBudget);
    if (this.#paths?.isUrgent) return this.#adviseAgainstPath(this.#duel, candidates, nodeBudget);
    return (
      this.#adviseInRace(this.#duel, candidates, nodeBudget) ?? this.#adviseInDuel(this.#duel, candidates, nodeBudget)
    );
  }

  /** How the mover's forced win goes, from its first cell. */
  winningLine(first: Cell): Cell[] {
    const isByRows = this.#duel && this.#paths?.fork !== first && !winsInTurn(this.#state)[0]?.includes(first);
    return isByRows ? this.#duel.lineFrom(first, this.#nodeBudget()) : [first];
  }

  #urgentMove(): Cell | undefined {
    const cell = urgentMove(this.#state);
    if (cell === undefined || !this.#profile.isNovice || winsInTurn(this.#state)[0]?.includes(cell)) return cell;
    return this.#board.threatsByPlayer.some((seen) => seen.threatAt(cell) === Threat.win) ? cell : undefined;
  }

  #noticed(forRows: readonly Cell[]): readonly Cell[] {
    if (this.#paths?.isUrgent) return [];
    const { attention } = this.#profile;
    if (!attention || this.#state.swapOffered) return forRows;
    return shuffled(forRows.slice(0, attention.among), this.#thinking.random).slice(0, attention.notices);
  }

  #nodeBudget(): NodeBudget {
    const nodes = nodesFor(this.#profile, this.#thinking);
    return new NodeBudget(this.#duel?.board ?? this.#board, { nodes, deadline: this.#thinking.budget.deadline });
  }

  /** In a duel, a fork on either side leaves no choice but the moves that deal with it. */
  #isBoundByRows(): boolean {
    return (
      this.#duel !== undefined && this.#board.threatsByPlayer.some((cellThreats) => cellThreats.count(Threat.fork) > 0)
    );
  }

  #plainWinner(): Player | undefined {
    const [own = [], next = [], ...others] = winsInTurn(this.#state);
    if (own.length > 0) return 0;
    if (next.length > 1) return 1;
    return this.#paths?.fork !== undefined && next.length + others.flat().length === 0 ? 0 : undefined;
  }

  #adviseInDuel(duel: Duel, candidates: readonly Candidate[], nodeBudget: NodeBudget): Advice {
    const { cell, score } = duel.best(candidates, this.#profile, nodeBudget);
    if (isWin(score)) return { cell, chances: [1, 0], winner: 0 };
    if (!isLoss(score)) return { cell, chances: this.#chancesAt(score) };
    const [bid] = bidsInRace(this.#state, this.#board);
    return { cell: bid ?? cell, chances: [0, 1], winner: 1 };
  }

  /** Plays on for a sole win while that looks better than the share that a fork of its own would bring. */
  #adviseInRace(duel: Duel, candidates: readonly Candidate[], nodeBudget: NodeBudget): Advice | undefined {
    const spoilers = spoilersBeforeRace(this.#state, this.#board);
    const defences = candidates.filter(({ cell }) => spoilers.includes(cell));
    if (defences.length === 0) return undefined;
    const { cell, score } = duel.bestAmong(defences, this.#profile, nodeBudget);
    const share = score < 0 ? bidToShare(this.#board.cellThreats(0), Threat.fork) : undefined;
    return share === undefined ? { cell, chances: this.#chancesAt(score) } : { cell: share, chances: [1 / 2, 1 / 2] };
  }

  /** Only a win by fours is surely faster than a path that is nearly done, so no slower one is looked for. */
  #adviseAgainstPath(duel: Duel, candidates: readonly Candidate[], nodeBudget: NodeBudget): Advice {
    const mustBlock = winsInTurn(this.#state).flat().length > 0;
    if (!mustBlock && duel.threats.winByFours(0, nodeBudget.share(1 / 2)) !== NO_WIN) {
      return { cell: duel.threats.move, chances: [1, 0], winner: 0 };
    }
    const { cell, score } = duel.best(candidates, { depth: 1, threatSearch: false }, nodeBudget);
    return { cell, chances: this.#chancesAt(score) };
  }

  #chancesAt(score: number): Chances {
    const [ownPaths = 0, otherPaths = 0] = this.#paths?.pathScores ?? [];
    const chance = LEAST_CHANCE + (1 - 2 * LEAST_CHANCE) * winChance(score + ownPaths - otherPaths);
    return [chance, 1 - chance];
  }
}

export function nodesFor(profile: Profile, { budget }: Thinking): number {
  return Math.max(LEAST_NODES, profile.nodes * budget.effort);
}

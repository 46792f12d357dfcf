import { foldGame } from "../../games/game.ts";
import { gomoku } from "../../games/gomoku/game.ts";
import { type Cell, geometryOf } from "../../games/gomoku/geometry.ts";
import { writeCell } from "../../games/gomoku/notation.ts";
import type { GomokuReviewDetail } from "../../games/gomoku/review.ts";
import { type GomokuSettings, PRESETS } from "../../games/gomoku/settings.ts";
import type { GomokuAction, GomokuEvent, GomokuState } from "../../games/gomoku/state.ts";
import type { Hint, NamedMove } from "../../games/help.ts";
import type { Answer, Difficulty } from "../../games/puzzle.ts";
import { itemAt } from "../../lib/list.ts";
import { ok, type Result, refuse } from "../../lib/result.ts";
import type { Thinking } from "../bot.ts";
import { areaAround, type Coach, type Finding } from "../coach.ts";
import { assess } from "./assessment.ts";
import { gomokuBot } from "./bot.ts";
import { placingEvents, stateAfter } from "./round-proof.ts";

/** With more ways to hold, no defence is clearly the one. */
const MOST_DEFENCES = 3;

/** The longest forced win, in stones of both players, that is seen at each difficulty. */
const LONGEST_LINE = { easy: 3, medium: 7 } as const;

export const gomokuCoach: Coach<GomokuSettings, GomokuState, GomokuAction, GomokuEvent, GomokuReviewDetail> = {
  hint(state, seat, thinking): Hint<GomokuAction> {
    const action = gomokuBot.choose(state, seat, "expert", thinking);
    if (action?.type !== "place") return { move: { action: { type: "swap" }, kind: "swap", text: "", cells: [] } };
    const geometry = geometryOf(state.settings);
    const area = areaAround(action.cell, geometry.width, (cell) => writeCell(geometry, cell), thinking.random);
    return { area, move: namedMove(state, action.cell) };
  },

  selfPlaySettings: () => [PRESETS.flat, PRESETS.qubic, { ...PRESETS.cube, swap: false }],

  puzzleFrom(
    game,
    { eventIndex, detail: { verdict, better, line = [] } },
    thinking,
  ): Finding<GomokuAction, GomokuEvent> | undefined {
    const events = game.events.slice(0, eventIndex);
    const state = foldGame(gomoku, game.settings, game.seats, events);
    if (better?.type !== "place" || state.swapOffered) return undefined;
    const isWin = verdict === "missedWin" && chanceAfter(state, better.cell, thinking) === 1;
    const defences = verdict === "losingMove" ? onlyDefences(state, better.cell, thinking) : [];
    const answers = (isWin ? [better.cell] : defences).map((cell) => answerOn(state, cell));
    if (answers.length === 0) return undefined;
    // A defence must be seen one move before the win that it stops.
    const difficulty = difficultyOf(isWin ? line.length : line.length + 1);
    const settings = { ...game.settings, showThreats: false };
    return { settings, events, goal: isWin ? "win" : "defend", difficulty, answers };
  },

  check({ puzzle, answers }, state, action, thinking): Result<Answer<GomokuAction, GomokuEvent> | undefined> {
    if (action.type === "swap") return refuse("swapNotOffered");
    const decision = gomoku.decide(state, puzzle.seat, action, { random: thinking.random, words: new Set() });
    if (!decision.ok) return decision;
    const isListed = answers.some(({ cells }) => cells.includes(action.cell));
    const isRight = isListed || (puzzle.goal === "win" && chanceAfter(state, action.cell, thinking) === 1);
    return ok(isRight ? answerOn(state, action.cell) : undefined);
  },
};

function namedMove({ settings }: GomokuState, cell: Cell): NamedMove<GomokuAction> {
  return { action: { type: "place", cell }, kind: "play", text: writeCell(geometryOf(settings), cell), cells: [cell] };
}

function answerOn(state: GomokuState, cell: Cell): Answer<GomokuAction, GomokuEvent> {
  return { ...namedMove(state, cell), events: placingEvents(state, cell) };
}

function chanceAfter(state: GomokuState, cell: Cell, thinking: Thinking): number {
  return itemAt(assess(stateAfter(state, cell), thinking).winChances, state.toMove);
}

/** Every move that holds, if they are few and all others are seen to lose. Otherwise none. */
function onlyDefences(state: GomokuState, known: Cell, thinking: Thinking): Cell[] {
  const tried = [known];
  while (tried.length <= MOST_DEFENCES) {
    const { cell, winChances } = assess(state, thinking, tried);
    if (cell === undefined || winChances[state.toMove] === 0) {
      return tried.filter((defence) => chanceAfter(state, defence, thinking) > 0);
    }
    tried.push(cell);
  }
  return [];
}

function difficultyOf(stones: number): Difficulty {
  if (stones <= LONGEST_LINE.easy) return "easy";
  return stones <= LONGEST_LINE.medium ? "medium" : "hard";
}

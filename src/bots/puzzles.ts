import * as v from "valibot";
import { type BotLevel, foldGame, type GameId, type Language, type World } from "../games/game.ts";
import type { Answer, Difficulty, PuzzleWithAnswers } from "../games/puzzle.ts";
import { GAMES } from "../games/registry.ts";
import type { MoveReview } from "../games/review.ts";
import { isMistake } from "../games/review.ts";
import { itemAt, range } from "../lib/list.ts";
import { describeProblem } from "../lib/problem.ts";
import { pick, shuffled } from "../lib/random.ts";
import { type Result, refuse } from "../lib/result.ts";
import { asWordList } from "../words/graph.ts";
import type { FinishedGame, Thinking } from "./bot.ts";
import { BOTS, COACHES } from "./registry.ts";

/** Weak enough to leave plenty to find. */
const SELF_PLAY_LEVELS: readonly BotLevel[] = ["beginner", "strong"];
/** Most positions give no puzzle, so each gets a glance at this effort before its whole search. */
const EFFORT_OF_A_GLANCE = 0.03;

/** The puzzle in the position before a reviewed mistake, if there is one. */
export function puzzleFrom(
  id: GameId,
  game: FinishedGame,
  mistake: MoveReview,
  thinking: Thinking,
): PuzzleWithAnswers | undefined {
  // A hurried search could set a wrong answer, so only its node budget ends it.
  const unhurried = { ...thinking, budget: { ...thinking.budget, deadline: Infinity } };
  const finding = COACHES[id].puzzleFrom(game, mistake, unhurried);
  if (!finding) return undefined;
  const { answers, events, ...task } = finding;
  const { seat } = mistake;
  const seen = events.map((event) => GAMES[id].redact(event, seat));
  return { puzzle: { game: id, settings: game.settings, seats: game.seats, seat, events: seen, ...task }, answers };
}

/** Plays one game between bots, and looks through its mistakes until one gives such a puzzle or the time is up. */
export function puzzleFromSelfPlay(
  id: GameId,
  language: Language,
  difficulty: Difficulty,
  thinking: Thinking,
): PuzzleWithAnswers | undefined {
  const game = selfPlay(id, pick(COACHES[id].selfPlaySettings(language), thinking.random), thinking);
  function puzzleAt(eventIndex: number, effort: number): PuzzleWithAnswers | undefined {
    const search = { ...thinking, budget: { effort, deadline: Infinity } };
    const review = BOTS[id].review(game, eventIndex, search);
    const made = review && isMistake(review) ? puzzleFrom(id, game, review, search) : undefined;
    return made?.puzzle.difficulty === difficulty ? made : undefined;
  }
  for (const eventIndex of shuffled([...game.events.keys()], thinking.random)) {
    if (performance.now() >= thinking.budget.deadline) break;
    const made = puzzleAt(eventIndex, EFFORT_OF_A_GLANCE) && puzzleAt(eventIndex, thinking.budget.effort);
    if (made) return made;
  }
  return undefined;
}

function selfPlay(id: GameId, settings: unknown, thinking: Thinking): FinishedGame {
  const rules = GAMES[id];
  const seats = rules.seatRange(settings).min;
  const levels = range(seats).map(() => pick(SELF_PLAY_LEVELS, thinking.random));
  const world: World = { random: thinking.random, words: thinking.words ? asWordList(thinking.words) : new Set() };
  const state = rules.initial(settings, seats);
  const events: unknown[] = [];
  let latest = rules.open(state, world);
  for (;;) {
    for (const event of latest) rules.evolve(state, event);
    events.push(...latest);
    const [seat] = rules.waitingOn(state);
    if (seat === undefined) return { settings, seats, events };
    const decision = rules.decide(state, seat, BOTS[id].choose(state, seat, itemAt(levels, seat), thinking), world);
    if (!decision.ok) throw new Error(`A bot's move was refused: ${decision.refusal.code}.`);
    latest = decision.value;
  }
}

/** The action as an answer, or nothing if it is a wrong one. */
export function checkAnswer(solved: PuzzleWithAnswers, sent: unknown, thinking: Thinking): Result<Answer | undefined> {
  const { game, settings, seats, events } = solved.puzzle;
  const action = v.safeParse(GAMES[game].actionSchema, sent);
  if (!action.success) return refuse("badAction", { problem: describeProblem(action.issues) });
  return COACHES[game].check(solved, foldGame(GAMES[game], settings, seats, events), action.output, thinking);
}

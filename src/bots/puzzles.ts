import * as v from "valibot";
import { type BotLevel, foldGame, type GameId, type Language, type World } from "../games/game.ts";
import type { Answer, Difficulty, PuzzleWithAnswers } from "../games/puzzle.ts";
import { GAMES } from "../games/registry.ts";
import { isMistake, type MoveReview } from "../games/review.ts";
import { itemAt } from "../lib/list.ts";
import { describeProblem } from "../lib/problem.ts";
import { pick, shuffled } from "../lib/random.ts";
import { type Result, refuse } from "../lib/result.ts";
import { asWordList } from "../words/graph.ts";
import type { FinishedGame, Thinking } from "./bot.ts";
import { BOTS, COACHES } from "./registry.ts";

/** Weak enough to leave plenty to find. */
const SELF_PLAY_LEVELS: readonly BotLevel[] = ["easy", "medium"];

/** The puzzle in the position before a reviewed mistake, if there is one. */
export function puzzleFrom(
  id: GameId,
  game: FinishedGame,
  mistake: MoveReview,
  thinking: Thinking,
): PuzzleWithAnswers | undefined {
  const finding = COACHES[id].puzzleFrom(game, mistake, thinking);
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
  for (const eventIndex of shuffled([...game.events.keys()], thinking.random)) {
    if (performance.now() >= thinking.budget.deadline) break;
    // A position that is begun gets its whole search, since a hurried one could set a wrong answer.
    const unhurried = { ...thinking, budget: { ...thinking.budget, deadline: Infinity } };
    const review = BOTS[id].review(game, eventIndex, unhurried);
    const made = review && isMistake(review) ? puzzleFrom(id, game, review, unhurried) : undefined;
    if (made?.puzzle.difficulty === difficulty) return made;
  }
  return undefined;
}

function selfPlay(id: GameId, settings: unknown, thinking: Thinking): FinishedGame {
  const rules = GAMES[id];
  const seats = SELF_PLAY_LEVELS.length;
  const levels = shuffled(SELF_PLAY_LEVELS, thinking.random);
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

import * as v from "valibot";
import type { CrosswordAction } from "../../games/crossword/actions.ts";
import { checkPlay } from "../../games/crossword/decide.ts";
import type { CrosswordEvent } from "../../games/crossword/events.ts";
import { crossword } from "../../games/crossword/game.ts";
import { BOARD_SIZE, columnOf, rowOf } from "../../games/crossword/layout.ts";
import { mainWord, squareName, writePlay } from "../../games/crossword/notation.ts";
import type { Play } from "../../games/crossword/play.ts";
import type { TurnDetail } from "../../games/crossword/review.ts";
import { type CrosswordSettings, settingsSchema } from "../../games/crossword/settings.ts";
import type { CrosswordState } from "../../games/crossword/state.ts";
import { foldGame, type Language, type Seat } from "../../games/game.ts";
import type { Area, Hint, NamedMove } from "../../games/help.ts";
import { type Answer, DIFFICULTIES, type Difficulty } from "../../games/puzzle.ts";
import { itemAt, range } from "../../lib/list.ts";
import { ok, type Result, refuse } from "../../lib/result.ts";
import { builtInGraph, everydayGraph } from "../../words/built-in.ts";
import { hasWord, type WordGraph } from "../../words/graph.ts";
import type { Thinking } from "../bot.ts";
import { areaOf, type Coach, type Finding } from "../coach.ts";
import { actionOf, isPlay, playOf } from "./move.ts";
import { rankerFor } from "./ranker.ts";
import { bestMove } from "./review.ts";
import { turnOf } from "./turn.ts";

/** A play with this share of the top score is as good. */
const AS_GOOD = 0.9;
/** How many points the target must be above the move that was made. */
const LEAST_GAIN = 12;
/** With more words that reach the target, none stands out. One word may fit in many places. */
const MOST_WORDS = 12;
const PLAYS_LISTED = 200;
const MOST_TILES_OF_A_SHORT_PLAY = 4;

export const crosswordCoach: Coach<CrosswordSettings, CrosswordState, CrosswordAction, CrosswordEvent, TurnDetail> = {
  hint(state, seat, thinking): Hint<CrosswordAction> {
    const { language } = state.settings;
    const move = bestMove(state, seat, rankerFor(language, wordsOf(state, thinking)), thinking.budget);
    if (!isPlay(move)) {
      const kind = move.exchanged === "" ? "pass" : "exchange";
      return { move: { action: actionOf(move), kind, text: move.exchanged, cells: [] } };
    }
    const play = playOf(move, language, state.board);
    return { area: lineOf(play), move: namedPlay(play) };
  },

  selfPlaySettings: (language) => [v.parse(settingsSchema, { language })],

  puzzleFrom(
    game,
    { eventIndex, seat, detail: { made, stood, best } },
    thinking,
  ): Finding<CrosswordAction, CrosswordEvent> | undefined {
    // A vote would show the play that was made, and an open challenge would be a second question.
    const events = game.events.slice(0, eventIndex).filter(({ type }) => type !== "proposed" && type !== "voted");
    events.push({ type: "unchallenged", seat });
    const state = foldGame(crossword, game.settings, game.seats, events);
    const plays = topPlays(state, seat, thinking);
    const target = Math.ceil((plays[0]?.score ?? 0) * AS_GOOD);
    const answers = plays.filter(({ score }) => score >= target);
    const words = new Set(answers.map((play) => mainWord(play).word));

    const scored = stood && made.move.type === "play" ? made.move.play.score : 0;
    const advised = best[0]?.move;
    const isScoringRight = advised?.type === "play" && advised.play.score >= target;
    if (!isScoringRight || target < scored + LEAST_GAIN || words.size > MOST_WORDS) return undefined;
    const difficulties = answers.map((play) => difficultyOf(play, game.settings.language));
    const difficulty = DIFFICULTIES.find((easiest) => difficulties.includes(easiest));
    return difficulty && { events, goal: "score", target, difficulty, answers: [answerOf(itemAt(answers, 0), seat)] };
  },

  check(
    { puzzle: { seat, target = 0 } },
    state,
    action,
    thinking,
  ): Result<Answer<CrosswordAction, CrosswordEvent> | undefined> {
    if (action.type !== "play") return ok(undefined);
    const play = checkPlay(state, seat, action.placements);
    if (!play.ok) return play;
    const words = new Set(play.value.words.map(({ word }) => word));
    const unknown = [...words].filter((word) => !hasWord(wordsOf(state, thinking), word));
    if (unknown.length > 0) return refuse("unknownWords", { words: unknown.join(", "), count: unknown.length });
    return ok(play.value.score >= target ? answerOf(play.value, seat) : undefined);
  },
};

function wordsOf({ settings }: CrosswordState, { words }: Thinking): WordGraph {
  return words ?? builtInGraph(settings.language);
}

function topPlays(state: CrosswordState, seat: Seat, thinking: Thinking): Play[] {
  const { language } = state.settings;
  const ranker = rankerFor(language, wordsOf(state, thinking));
  const { grid, rack } = turnOf(state, seat, ranker.generator);
  return ranker.topScoring(grid, rack, PLAYS_LISTED).map((move) => playOf(move, language, state.board));
}

/** The whole row or column that a play lies in. */
function lineOf(play: Play): Area {
  const { start, direction } = mainWord(play);
  const squareAt = (step: number): number =>
    direction === "across" ? rowOf(start) * BOARD_SIZE + step : step * BOARD_SIZE + columnOf(start);
  return areaOf(range(BOARD_SIZE).map(squareAt), squareName);
}

function namedPlay(play: Play): NamedMove<CrosswordAction> {
  const { placements, score } = play;
  const cells = placements.map(({ square }) => square);
  return { action: { type: "play", placements: [...placements] }, kind: "play", text: writePlay(play), score, cells };
}

function answerOf(play: Play, seat: Seat): Answer<CrosswordAction, CrosswordEvent> {
  return { ...namedPlay(play), events: [{ type: "played", seat, play }] };
}

/** Easy for a short play of everyday words, and hard for a long one that needs a rare word. */
function difficultyOf({ placements, words }: Play, language: Language): Difficulty {
  const isShort = placements.length <= MOST_TILES_OF_A_SHORT_PLAY;
  const isEveryday = words.every(({ word }) => hasWord(everydayGraph(language), word));
  if (isShort && isEveryday) return "easy";
  return isShort || isEveryday ? "medium" : "hard";
}

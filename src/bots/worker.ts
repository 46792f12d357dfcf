import { randomInt } from "node:crypto";
import { foldGame, type RecordReading } from "../games/game.ts";
import type { Hint } from "../games/help.ts";
import type { Answer, PuzzleWithAnswers } from "../games/puzzle.ts";
import { GAMES, RECORD_FORMATS } from "../games/registry.ts";
import type { MoveReview } from "../games/review.ts";
import { seededRandom } from "../lib/random.ts";
import type { Result } from "../lib/result.ts";
import type { PairingJob, Rounds } from "../tournament/pairing/job.ts";
import { pair as pairRounds } from "../tournament/pairing/pair.ts";
import type { WordGraph } from "../words/graph.ts";
import { anagramsOf, type FoundWords } from "../words/search.ts";
import { decodeText } from "../words/text.ts";
import type { Thinking } from "./bot.ts";
import { type StudiedPosition, studyPosition } from "./crossword/study.ts";
import type {
  AnagramJob,
  AttemptJob,
  HintJob,
  Job,
  MistakeJob,
  MoveJob,
  RecordJob,
  ReviewJob,
  SelfPlayJob,
  StudyJob,
  Timed,
} from "./jobs.ts";
import { checkAnswer, puzzleFrom, puzzleFromSelfPlay } from "./puzzles.ts";
import { BOTS, COACHES } from "./registry.ts";

const SEED_RANGE = 2 ** 32;

/** Each job brings a new object around the same shared bytes, but bots keep their tables for a list by its object. */
const graphs = new Map<string | undefined, WordGraph | undefined>();

function graphFor({ game, settings, words }: Job): WordGraph | undefined {
  const id = GAMES[game].wordListId?.(settings);
  if (!graphs.get(id)) graphs.set(id, words);
  return graphs.get(id);
}

function thinkingFor({ job, until }: Timed<Job>): Thinking {
  const deadline = performance.now() + (until - Date.now());
  return { random: seededRandom(randomInt(SEED_RANGE)), budget: { effort: 1, deadline }, words: graphFor(job) };
}

export function choose(work: Timed<MoveJob>): unknown {
  const { game, state, seat, level, gameSeed } = work.job;
  return BOTS[game].choose(state, seat, level, { ...thinkingFor(work), gameSeed });
}

export function review(work: Timed<ReviewJob>): MoveReview | undefined {
  return BOTS[work.job.game].review(work.job, work.job.eventIndex, thinkingFor(work));
}

export function readRecord({ job }: Timed<RecordJob>): Result<RecordReading<unknown, unknown>> | undefined {
  const format = RECORD_FORMATS[job.game];
  return format?.read(decodeText(job.file, format.codePageOf(job.file)));
}

export function puzzleFromMistake(work: Timed<MistakeJob>): PuzzleWithAnswers | undefined {
  return puzzleFrom(work.job.game, work.job, work.job.mistake, thinkingFor(work));
}

export function puzzleFromBots(work: Timed<SelfPlayJob>): PuzzleWithAnswers | undefined {
  const { game, language, difficulty } = work.job;
  return puzzleFromSelfPlay(game, language, difficulty, thinkingFor(work));
}

export function checkAttempt(work: Timed<AttemptJob>): Result<Answer | undefined> {
  return checkAnswer(work.job.solved, work.job.action, thinkingFor(work));
}

export function hint(work: Timed<HintJob>): Hint {
  const { game, settings, seats, events, seat } = work.job;
  return COACHES[game].hint(foldGame(GAMES[game], settings, seats, events), seat, thinkingFor(work));
}

export function pair({ job }: Timed<PairingJob>): Rounds {
  return pairRounds(job);
}

export function study(work: Timed<StudyJob>): StudiedPosition {
  const { position, settings } = work.job;
  const { words = work.job.words, budget } = thinkingFor(work);
  return studyPosition(position, settings.language, words, budget);
}

export function anagrams({ job }: Timed<AnagramJob>): FoundWords {
  return anagramsOf(job.words, job.letters);
}

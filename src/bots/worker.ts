import { randomInt } from "node:crypto";
import { foldGame } from "../games/game.ts";
import { seededRandom } from "../games/random.ts";
import { GAMES } from "../games/registry.ts";
import type { MoveReview } from "../games/review.ts";
import type { Thinking } from "./bot.ts";
import type { MoveJob, ReviewJob, Timed } from "./jobs.ts";
import { BOTS } from "./registry.ts";

const SEED_RANGE = 2 ** 32;

function thinkingFor({ job, until }: Timed<MoveJob | ReviewJob>): Thinking {
  const deadline = performance.now() + (until - Date.now());
  return { random: seededRandom(randomInt(SEED_RANGE)), budget: { effort: 1, deadline }, words: job.words };
}

export function choose(work: Timed<MoveJob>): unknown {
  const { game, settings, seats, events, seat, level } = work.job;
  return BOTS[game].choose(foldGame(GAMES[game], settings, seats, events), seat, level, thinkingFor(work));
}

export function review(work: Timed<ReviewJob>): MoveReview | undefined {
  return BOTS[work.job.game].review(work.job, work.job.eventIndex, thinkingFor(work));
}

import { seededRandom } from "../../lib/random.ts";
import type { Thinking } from "../bot.ts";

export function testThinking(seed: number, effort = 0.05, deadline = Infinity): Thinking {
  return { random: seededRandom(seed), budget: { effort, deadline }, words: undefined };
}

import { setTimeout } from "node:timers/promises";
import type { FastifyRequest } from "fastify";
import { SECOND } from "../lib/duration.ts";
import type { Context } from "./context.ts";
import { httpError } from "./http-error.ts";
import { addressOf } from "./limits.ts";

const DELAY_PAST_THE_LIMIT = SECOND / 2;

/**
 * Gives what a typed code opens, or refuses the request. An address with too many wrong guesses waits for each answer,
 * right or wrong, but a right code always gets in: otherwise one pupil could lock a class out. So a code must be long
 * enough to outlast guesses at the rate of `RateLimits.requests`.
 */
export async function lookUpCode<Found>(
  request: FastifyRequest,
  { rateLimits }: Context,
  lookUp: () => Promise<Found | undefined>,
): Promise<Found> {
  const address = addressOf(request);
  if (rateLimits.wrongGuesses.waitFor(address) > 0) await setTimeout(DELAY_PAST_THE_LIMIT);
  const found = await lookUp();
  if (found !== undefined) return found;
  throw httpError(rateLimits.wrongGuesses.allows(address) ? "unknownCode" : "tooManyGuesses");
}

import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import * as v from "valibot";
import type { PeopleRefusalCode } from "../api/people.ts";
import type { PushRefusalCode } from "../api/push.ts";
import type { PuzzleRefusalCode } from "../api/puzzles.ts";
import type { ServerRefusalCode } from "../api/refusals.ts";
import type { StudyRefusalCode } from "../api/study.ts";
import { OverrunError } from "../bots/pool.ts";
import type { GroupRefusalCode } from "../group/refusals.ts";
import { describeProblem } from "../lib/problem.ts";
import type { Refusal, RefusalParams, Result } from "../lib/result.ts";
import type { TableRefusalCode } from "../table/refusals.ts";
import type { TournamentRefusalCode } from "../tournament/refusals.ts";

type KnownCode =
  | StudyRefusalCode
  | TournamentRefusalCode
  | ServerRefusalCode
  | PeopleRefusalCode
  | PushRefusalCode
  | TableRefusalCode
  | GroupRefusalCode
  | PuzzleRefusalCode;

/** Anything else, an illegal move above all, is at odds with the table's state. */
const CONFLICT = 409;

const STATUSES: Readonly<Record<string, number>> = {
  badMessage: 400,
  badAction: 400,
  badSettings: 400,
  unknownPushService: 400,
  badTournamentTitle: 400,
  botNeedsTables: 400,
  leagueNeedsSlowClock: 400,
  notIdentified: 401,
  signedOut: 401,
  unknownCode: 403,
  borrowedDevice: 403,
  wrongOrigin: 403,
  wrongCode: 403,
  linkReplaced: 403,
  removed: 403,
  spectatorsBarred: 403,
  notInvited: 403,
  notHost: 403,
  organisersOnly: 403,
  notYourPairing: 403,
  wrongGroupCode: 403,
  awaitingApproval: 403,
  notOrganiser: 403,
  notOwner: 403,
  managedMember: 403,
  notFound: 404,
  noSuchTable: 404,
  noSuchTournament: 404,
  noSuchGroup: 404,
  noSuchPuzzle: 404,
  noRecordFormat: 404,
  linkExpired: 410,
  tooLarge: 413,
  slowDown: 429,
  tooManyGuesses: 429,
  tooManyTables: 429,
  tooManyTournaments: 429,
  tooManyGroups: 429,
  botsBusy: 429,
  studyLimit: 429,
  reviewFailed: 500,
  unreadableTable: 500,
  unreadableTournament: 500,
  unreadableGroup: 500,
  serverFault: 500,
  unavailable: 503,
} satisfies Partial<Record<KnownCode, number>>;

/** Thrown by a route to answer with a refusal. */
class HttpError extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.code);
    this.refusal = refusal;
  }
}

export function httpError(code: KnownCode, params?: RefusalParams): HttpError {
  return new HttpError({ code, params });
}

export function unwrap<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new HttpError(result.refusal);
  return result.value;
}

export function parseOrThrow<Output>(schema: v.GenericSchema<unknown, Output>, input: unknown): Output {
  const parsed = v.safeParse(schema, input, { abortEarly: true });
  if (!parsed.success) throw httpError("badMessage", { problem: describeProblem(parsed.issues) });
  return parsed.output;
}

export function answerError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const { refusal } = error instanceof HttpError ? error : translate(error, request);
  reply.status(STATUSES[refusal.code] ?? CONFLICT).send({ refusal });
}

function translate(error: FastifyError, request: FastifyRequest): HttpError {
  const status = error.statusCode ?? 500;
  if (status === STATUSES.tooLarge) return httpError("tooLarge", { bytes: request.routeOptions.bodyLimit });
  if (status < 500) return httpError("badMessage", { problem: error.message });
  request.log.error({ err: error, route: request.routeOptions.url }, "a request failed");
  return httpError(error instanceof OverrunError ? "botsBusy" : "unavailable");
}

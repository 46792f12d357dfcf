import { unescape as percentDecode } from "node:querystring";
import type { FastifyRequest } from "fastify";
import { CODE_HEADER } from "../api/http.ts";
import type { Context } from "./context.ts";
import { httpError } from "./http-error.ts";
import { isSameSecret } from "./identity.ts";
import { charge } from "./limits.ts";

export function checkCreationRate(request: FastifyRequest, { rateLimits }: Context): Promise<void> {
  return charge(request, rateLimits.creations);
}

/** The rate is counted first, so that it also limits guesses at the operator's code. */
export async function checkMayCreateTable(request: FastifyRequest, context: Context): Promise<void> {
  await checkCreationRate(request, context);
  const { createCode } = context.settings;
  const given = percentDecode(request.headers[CODE_HEADER]?.toString() ?? "").trim();
  if (createCode !== undefined && !isSameSecret(given, createCode)) throw httpError("wrongCode");
}

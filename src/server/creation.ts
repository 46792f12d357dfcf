import { unescape as percentDecode } from "node:querystring";
import type { FastifyRequest } from "fastify";
import { CODE_HEADER } from "../api/http.ts";
import type { Context } from "./context.ts";
import { isSameSecret } from "./identity.ts";
import { charge } from "./limits.ts";
import { refused } from "./refusal.ts";

export function checkCreationRate(request: FastifyRequest, { rations }: Context): Promise<void> {
  return charge(request, rations.creations);
}

/** The rate is counted first, so that it also limits guesses at the operator's code. */
export async function checkMayCreateTable(request: FastifyRequest, context: Context): Promise<void> {
  await checkCreationRate(request, context);
  const { createCode } = context.settings;
  const given = percentDecode(request.headers[CODE_HEADER]?.toString() ?? "").trim();
  if (createCode !== undefined && !isSameSecret(given, createCode)) throw refused("wrongCode");
}

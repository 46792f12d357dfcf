import { unescape as percentDecode } from "node:querystring";
import type { FastifyRequest } from "fastify";
import { CODE_HEADER } from "../api/http.ts";
import type { Context } from "./context.ts";
import { isSameSecret } from "./identity.ts";
import { refused } from "./refusal.ts";

export async function checkCreationRate({ ip }: FastifyRequest, { rations }: Context): Promise<void> {
  if (!(await rations.mayCreate(ip))) throw refused("slowDown");
}

/** The rate is counted first, so that it also limits guesses at the operator's code. */
export async function checkMayCreateTable(request: FastifyRequest, context: Context): Promise<void> {
  await checkCreationRate(request, context);
  const { createCode } = context.settings;
  const given = percentDecode(request.headers[CODE_HEADER]?.toString() ?? "").trim();
  if (createCode !== undefined && !isSameSecret(given, createCode)) throw refused("wrongCode");
}

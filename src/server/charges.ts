import { unescape as percentDecode } from "node:querystring";
import type { FastifyRequest } from "fastify";
import { CODE_HEADER } from "../api/http.ts";
import type { TournamentSubmission } from "../api/tournaments.ts";
import type { GroupCommand } from "../group/commands.ts";
import type { GroupId, PersonId, TableId, TournamentId } from "../lib/ids.ts";
import { type Result, refuse } from "../lib/result.ts";
import type { Device } from "../store/devices.ts";
import type { Command } from "../table/commands.ts";
import type { Context } from "./context.ts";
import { httpError } from "./http-error.ts";
import { isSameSecret } from "./identity.ts";
import { charge } from "./limits.ts";

export function checkCreationRate(request: FastifyRequest, { rateLimits }: Context): void {
  charge(request, rateLimits.creations);
}

/** The rate is counted first, so that it also limits guesses at the operator's code. */
export function checkMayCreateTable(request: FastifyRequest, context: Context): void {
  checkCreationRate(request, context);
  const { createCode } = context.settings;
  const given = percentDecode(request.headers[CODE_HEADER]?.toString() ?? "").trim();
  if (createCode !== undefined && !isSameSecret(given, createCode)) throw httpError("wrongCode");
}

/** These may change what the sender can see, and then the whole log is sent again. */
const CHANGES_OF_SEAT: ReadonlySet<Command["type"]> = new Set(["join", "leave", "sit", "stand"]);

/** Charges for a command that costs more than a message. Gives no promise for the rest, which include every move. */
export function allowsCommand(
  { type }: Command,
  table: TableId,
  address: string,
  { tables, rateLimits }: Context,
): boolean | Promise<boolean> {
  if (type === "rematch") return rateLimits.creations.allows(address);
  if (!CHANGES_OF_SEAT.has(type)) return true;
  return tables.engine.entriesToRead(table, 0).then((entries) => rateLimits.entries.allows(address, entries));
}

const MAY_MAKE_TABLES: ReadonlySet<GroupCommand["type"]> = new Set(["pair", "offer", "accept", "start"]);

/** How many tables a command makes is known only afterwards, so it is charged for then. */
export async function submitToGroup(
  group: GroupId,
  { person, expiresAt }: Device,
  { id, command }: { readonly id: string; readonly command: GroupCommand },
  address: string,
  { groups, rateLimits }: Context,
): Promise<Result<number>> {
  // A role would outlast the borrowed device, for whoever found it signed in.
  if (command.type === "setRole" && expiresAt !== undefined) return refuse("borrowedDevice");
  if (!rateLimits.groupCommands.allows(person)) return refuse("slowDown");
  if (MAY_MAKE_TABLES.has(command.type) && rateLimits.creations.waitFor(address) > 0) return refuse("slowDown");
  return groups.submit(group, person, id, command, (tables) => void rateLimits.creations.charge(address, tables));
}

export async function submitToTournament(
  tournament: TournamentId,
  person: PersonId,
  submission: TournamentSubmission,
  address: string,
  { tournaments, rateLimits }: Context,
): Promise<Result<number>> {
  const mayMakeTables = submission.command.type === "nextRound" || submission.command.type === "swap";
  if (mayMakeTables && rateLimits.creations.waitFor(address) > 0) return refuse("slowDown");
  const chargeFor = (tables: number): void => void rateLimits.creations.charge(address, tables);
  return tournaments.submit(tournament, person, submission, address, chargeFor);
}

import type { FastifyInstance, FastifyRequest } from "fastify";
import * as v from "valibot";
import type { GroupList } from "../api/group-list.ts";
import {
  type Cards,
  type CreatedGroup,
  type GroupView,
  groupSubmissionSchema,
  type Joined,
  joiningSchema,
  LARGEST_ROSTER_BYTES,
  newCardsSchema,
  newGroupSchema,
  newMembersSchema,
} from "../api/groups.ts";
import type { Receipt } from "../api/http.ts";
import { idSchema } from "../api/socket.ts";
import { MOST_MEMBERS } from "../group/limits.ts";
import { readCode } from "../lib/code.ts";
import { type GroupId, groupIdSchema } from "../lib/ids.ts";
import { deleteGroup } from "../live/erasure.ts";
import { ManagedMembers } from "../live/managed-members.ts";
import { checkMayCreateTable, submitToGroup } from "./charges.ts";
import type { Context } from "./context.ts";
import { httpError, parseOrThrow, unwrap } from "./http-error.ts";
import { deviceOf, ownDeviceOf, senderOf, visitorOf } from "./identity.ts";
import { addressOf, charge } from "./limits.ts";
import { withEnginesUpdated } from "./people-upkeep.ts";

const paramsSchema = v.object({ group: v.pipe(idSchema, groupIdSchema) });

/** Also charges for loading the group, whether or not the visitor is then let in, and for its log after `seq`. */
export async function groupIdOf(request: FastifyRequest, context: Context, seq?: number): Promise<GroupId> {
  const params = v.safeParse(paramsSchema, request.params);
  if (!params.success) throw httpError("noSuchGroup");
  const entries = await context.groups.engine.entriesToRead(params.output.group, seq);
  if (entries > 0) charge(request, context.rateLimits.entries, entries);
  return params.output.group;
}

/**
 * A code is short, so an address that has guessed wrongly too often may guess no more. It can still use the codes of
 * the groups that are in use at that address, or one pupil could lock a school out.
 */
async function join(request: FastifyRequest, context: Context): Promise<Joined> {
  const { groups, store, rateLimits } = context;
  const { person } = await senderOf(request, context);
  const { code: typed, name } = parseOrThrow(joiningSchema, request.body);
  if (await store.groups.managerOf(person)) throw httpError("managedMember");
  const address = addressOf(request);
  const code = readCode(typed);
  // Charged first and given back, so that a burst of guesses cannot all pass before the first is counted.
  const mayGuess = rateLimits.groupGuesses.allows(address);

  for (const id of await store.groups.withCode(code)) {
    if (!mayGuess && !rateLimits.groupsInUse.has(address, id)) continue;
    const joined = await groups.join(id, code, { person, name });
    if (!joined.ok && joined.refusal.code === "wrongGroupCode") continue;
    rateLimits.groupGuesses.charge(address, -1);
    rateLimits.groupsInUse.note(address, id);
    return unwrap(joined);
  }
  throw httpError(mayGuess ? "wrongGroupCode" : "tooManyGuesses");
}

export function addGroupRoutes(app: FastifyInstance, context: Context): void {
  const { groups, store, rateLimits } = context;
  const managed = new ManagedMembers(groups, context.tournaments, context.tables, context);
  const forRoster = { bodyLimit: LARGEST_ROSTER_BYTES };

  app.get("/api/groups", async (request): Promise<GroupList> => {
    const { person } = await visitorOf(request, context);
    return { groups: person ? await store.groups.of(person) : [] };
  });

  app.post("/api/groups", async (request): Promise<CreatedGroup> => {
    const { person } = await senderOf(request, context);
    checkMayCreateTable(request, context);
    const { title, name } = parseOrThrow(newGroupSchema, request.body);
    const created = unwrap(await groups.create(title, { person, name }));
    rateLimits.groupsInUse.note(addressOf(request), created.id);
    return created;
  });

  app.post("/api/groups/join", (request) => join(request, context));

  app.get("/api/groups/:group", async (request): Promise<GroupView> => {
    const { person } = await visitorOf(request, context);
    return unwrap(await groups.view(await groupIdOf(request, context, 0), person));
  });

  app.post("/api/groups/:group/commands", forRoster, async (request): Promise<Receipt> => {
    const device = await deviceOf(request, context);
    const submission = parseOrThrow(groupSubmissionSchema, request.body);
    const id = await groupIdOf(request, context);
    return { seq: unwrap(await submitToGroup(id, device, submission, addressOf(request), context)) };
  });

  app.post("/api/groups/:group/members", forRoster, async (request): Promise<Cards> => {
    const { person } = await ownDeviceOf(request, context);
    const { names } = parseOrThrow(newMembersSchema, request.body);
    if (names.length > MOST_MEMBERS) throw httpError("groupFull", { most: MOST_MEMBERS });
    charge(request, rateLimits.creations);
    const added = unwrap(await managed.add(await groupIdOf(request, context), person, names));
    // Afterwards, so that a list with a mistake in it can be sent again.
    rateLimits.creations.charge(addressOf(request), names.length);
    return added;
  });

  app.post("/api/groups/:group/cards", forRoster, async (request): Promise<Cards> => {
    const { person } = await ownDeviceOf(request, context);
    const { people, endGames } = parseOrThrow(newCardsSchema, request.body);
    return unwrap(await managed.replaceCards(await groupIdOf(request, context), person, people, endGames));
  });

  app.post("/api/groups/:group/delete", async (request): Promise<object> => {
    const { person } = await ownDeviceOf(request, context);
    const id = await groupIdOf(request, context);
    unwrap(await groups.asOwner(id, person));
    await withEnginesUpdated(deleteGroup(store, id), context);
    return {};
  });
}

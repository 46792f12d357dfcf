import { sql } from "kysely";
import * as v from "valibot";
import { groupEventSchema } from "../group/events.ts";
import { type GroupId, groupIdSchema, type LogId, type PersonId } from "../lib/ids.ts";
import type { Backend } from "./backend.ts";

const storedEventSchema = v.pipe(v.string(), v.parseJson(), groupEventSchema);

/** Who someone was in a group, before that member was attached to them. */
export interface FormerMember {
  readonly group: GroupId;
  readonly person: PersonId;
}

/** With those that were attached to these in turn. Anyone who has come back to the group since is themselves again. */
export async function formerMembersOf(
  backend: Backend,
  successor: PersonId,
  within?: GroupId,
): Promise<FormerMember[]> {
  const formers: FormerMember[] = [];
  for (const { log_id, seq, body } of await groupEventsOf(backend, successor, within)) {
    const parsed = v.safeParse(storedEventSchema, body);
    const event = parsed.success ? parsed.output : undefined;
    if (event?.type !== "attached") continue;
    const group = v.parse(groupIdSchema, log_id);
    const hasComeBack = (await groupEventsOf(backend, event.from, group)).some((later) => later.seq > seq);
    if (hasComeBack) continue;
    formers.push({ group, person: event.from }, ...(await formerMembersOf(backend, event.from, group)));
  }
  return formers;
}

function groupEventsOf(
  { db }: Backend,
  person: PersonId,
  group?: GroupId,
): Promise<{ log_id: LogId; seq: number; body: string }[]> {
  const events = db.selectFrom("events").innerJoin("logs", "logs.id", "events.log_id");
  const theirs = events
    .select(["log_id", "events.seq", "body"])
    .where("person", "=", person)
    .where("kind", "=", "group");
  return (group ? theirs.where("log_id", "=", group) : theirs).execute();
}

/** Files a former member's name and words in their group's logs under their successor, to be erased along with theirs. */
export async function fileUnderSuccessor(
  { db }: Backend,
  { group, person }: FormerMember,
  successor: PersonId,
): Promise<void> {
  const isInGroup = sql<boolean>`(
    log_id = ${group} or exists (select 1 from group_logs where group_logs.log_id = events.log_id and group_id = ${group})
  )`;
  await db.updateTable("events").set({ person: successor }).where("person", "=", person).where(isInGroup).execute();
}

import { sql } from "kysely";
import type { Role } from "../group/records.ts";
import type { GroupId, LogId, PersonId, TableId } from "../lib/ids.ts";
import type { Backend, SummaryChange } from "./backend.ts";
import { deleteLogs } from "./logs.ts";

export interface GroupOfPerson {
  readonly id: GroupId;
  readonly title: string;
  readonly role: Role;
  readonly managed: boolean;
  readonly waitingOnMe: boolean;
}

export interface GroupOutline {
  readonly id: GroupId;
  readonly title: string;
  readonly members: number;
}

export interface RunningGame {
  readonly table: TableId;
  readonly person: PersonId;
  /** The log that runs the table, if any does. */
  readonly runner: LogId | null;
}

/** The summary row of any log that belongs to a group, by which it is deleted along with it. */
export function belongingChange(group: GroupId, runner: LogId = group): SummaryChange {
  return { table: "group_logs", rows: [{ group_id: group, runner_id: runner }] };
}

/** Questions about many groups, answered from their summaries; and who is managed by which. */
export class Groups {
  readonly #backend: Backend;

  constructor(backend: Backend) {
    this.#backend = backend;
  }

  async withCode(code: string): Promise<GroupId[]> {
    const rows = await this.#backend.db.selectFrom("groups").select("log_id").where("code", "=", code).execute();
    return rows.map(({ log_id }) => log_id);
  }

  /** The one that changed last comes first. */
  async of(person: PersonId): Promise<GroupOfPerson[]> {
    const rows = await this.#backend.db
      .selectFrom("memberships")
      .innerJoin("groups", "groups.log_id", "memberships.log_id")
      .innerJoin("logs", "logs.id", "groups.log_id")
      .select(["groups.log_id as id", "title", "role", "waiting"])
      .where("person", "=", person)
      .orderBy("updated_at", "desc")
      .execute();
    const managed = rows.length > 0 && (await this.managerOf(person)) !== undefined;
    return rows.map(({ waiting, ...group }) => ({
      ...group,
      managed,
      waitingOnMe: waiting.split(" ").includes(person),
    }));
  }

  /** For the operator. */
  latest(most: number): Promise<GroupOutline[]> {
    const members = sql<number>`(select cast(count(*) as integer) from memberships where log_id = groups.log_id)`;
    return this.#backend.db
      .selectFrom("groups")
      .innerJoin("logs", "logs.id", "groups.log_id")
      .select(["groups.log_id as id", "title", members.as("members")])
      .orderBy("updated_at", "desc")
      .limit(most)
      .execute();
  }

  /** The games that these people are in the middle of, anywhere on the site. */
  runningGamesOf(people: readonly PersonId[]): Promise<RunningGame[]> {
    const { db, among } = this.#backend;
    return db
      .selectFrom("attendance")
      .innerJoin("tables", "tables.log_id", "attendance.log_id")
      .leftJoin("group_logs", "group_logs.log_id", "attendance.log_id")
      .select(["attendance.log_id as table", "person", "runner_id as runner"])
      .where("person", "in", among(people))
      .where("live", "=", 1)
      .where("status", "=", "playing")
      .execute();
  }

  /** Those of these people who are playing in one of the group's tournaments, other than a slow one. */
  async playingElsewhere(group: GroupId, people: readonly PersonId[]): Promise<Set<PersonId>> {
    const { db, among } = this.#backend;
    const ofGroup = sql<boolean>`exists (
      select 1 from group_logs join tournaments on tournaments.log_id = runner_id
      where group_logs.log_id = attendance.log_id and tournaments.group_id = ${group} and slow = 0
    )`;
    const theirs = db.selectFrom("attendance").select("person").where("person", "in", among(people));
    return new Set((await theirs.where("live", "=", 1).where(ofGroup).execute()).map(({ person }) => person));
  }

  /** For good: whoever has held a person's code could always be that person, so leaving the group does not undo it. */
  async markManaged(group: GroupId, people: readonly PersonId[]): Promise<void> {
    const rows = people.map((person) => ({ person, group_id: group }));
    await this.#backend.db.insertInto("managed_people").values(rows).execute();
  }

  async managerOf(person: PersonId): Promise<GroupId | undefined> {
    const query = this.#backend.db.selectFrom("managed_people").select("group_id").where("person", "=", person);
    return (await query.executeTakeFirst())?.group_id;
  }

  async managedAmong(people: readonly PersonId[]): Promise<Set<PersonId>> {
    const { db, among } = this.#backend;
    const rows = await db.selectFrom("managed_people").select("person").where("person", "in", among(people)).execute();
    return new Set(rows.map(({ person }) => person));
  }

  async managedBy(group: GroupId): Promise<PersonId[]> {
    const query = this.#backend.db.selectFrom("managed_people").select("person").where("group_id", "=", group);
    return (await query.execute()).map(({ person }) => person);
  }

  /** Groups that have been deleted, and still have people or logs. The recursion jumps from one group to the next. */
  async partlyDeleted(): Promise<GroupId[]> {
    const found = new Set<GroupId>();
    for (const part of [sql.table("managed_people"), sql.table("group_logs")]) {
      const query = sql<{ id: GroupId }>`
        with recursive named (id) as (
          select min(group_id) from ${part}
          union all
          select (select min(group_id) from ${part} where group_id > named.id) from named where id is not null
        )
        select id from named where id is not null and not exists (select 1 from logs where logs.id = named.id)`;
      for (const { id } of (await query.execute(this.#backend.db)).rows) found.add(id);
    }
    return [...found];
  }

  /** Deletes a group's log, and every log that belongs to it. Gives `false` if there was none. */
  async delete(group: GroupId): Promise<boolean> {
    const own = sql`select log_id from groups where log_id = ${group}`;
    const belonging = sql`select log_id from group_logs where group_id = ${group}`;
    return (await deleteLogs(this.#backend, sql`id in (${own} union all ${belonging})`)) > 0;
  }
}

import type { GroupId, PersonId } from "../lib/ids.ts";
import { erasePerson } from "../log/erasure.ts";
import type { LogKind, LogTypes } from "../log/kind.ts";
import type { Store } from "../store/store.ts";
import { GROUP_KIND } from "./group-kind.ts";
import { TABLE_KIND } from "./table-kind.ts";
import { TOURNAMENT_KIND } from "./tournament-kind.ts";

/** Every kind of log that can hold a person's name or words. Tables come last, since the others put names in them. */
const KINDS: readonly LogKind<LogTypes>[] = [GROUP_KIND, TOURNAMENT_KIND, TABLE_KIND];

/**
 * Deletes a person's identity, name and chat lines. Their moves stay, since those games are other people's too.
 * Gives the number of tables they were at, or nothing if the site has never heard of them.
 */
export async function forgetPerson(store: Store, person: PersonId): Promise<number | undefined> {
  let wasKnown = await store.people.delete(person);
  let tables = 0;
  const damaged: string[] = [];
  for (const kind of KINDS) {
    const { erased, unreadable } = await erasePerson(store.logs, kind, person);
    wasKnown ||= erased.length > 0;
    if (kind.name === TABLE_KIND.name) tables = erased.length;
    damaged.push(...unreadable);
  }
  await store.people.finishErasure(person);
  if (damaged.length > 0) {
    throw new Error(
      `All is erased but the name on these damaged tables or groups, which need deleting: ${damaged.join(", ")}.`,
    );
  }
  return wasKnown ? tables : undefined;
}

/**
 * Deletes a group with all its logs, and then the people whom it managed. It may be run again. Gives `false` if there
 * was nothing to delete.
 */
export async function deleteGroup(store: Store, group: GroupId): Promise<boolean> {
  const existed = await store.groups.delete(group);
  const managed = await store.groups.managedBy(group);
  for (const person of managed) await forgetPerson(store, person);
  return existed || managed.length > 0;
}

import type { GroupId, PersonId } from "../lib/ids.ts";
import { erasePerson } from "../log/erasure.ts";
import type { LogKind, LogTypes } from "../log/kind.ts";
import { type FormerMember, fileUnderSuccessor, formerMembersOf } from "../store/attachments.ts";
import type { Store } from "../store/store.ts";
import { forgetFormer as forgetFormerAtTable } from "../table/moderation.ts";
import { forgetFormer as forgetFormerInTournament } from "../tournament/entrants.ts";
import { GROUP_KIND } from "./group-kind.ts";
import { TABLE_KIND } from "./table-kind.ts";
import { TOURNAMENT_KIND } from "./tournament-kind.ts";

/** Every kind of log that can hold a person's name or words. Tables come last, since the others put names in them. */
function kindsForgetting(formers: readonly FormerMember[]): LogKind<LogTypes>[] {
  const formersIn = (group: GroupId | undefined): PersonId[] =>
    formers.filter((former) => former.group === group).map(({ person }) => person);
  const tournaments: typeof TOURNAMENT_KIND = {
    ...TOURNAMENT_KIND,
    forget: (state, person) => [
      ...forgetFormerInTournament(state, formersIn(state.group)),
      ...TOURNAMENT_KIND.forget(state, person),
    ],
  };
  const tables: typeof TABLE_KIND = {
    ...TABLE_KIND,
    forget: (state, person) => [
      ...forgetFormerAtTable(state, formersIn(state.group?.id)),
      ...TABLE_KIND.forget(state, person),
    ],
  };
  return [GROUP_KIND, tournaments, tables];
}

/**
 * A former member who was attached to this person holds their name too. It is only an organiser's word that the two are
 * one, so it costs the former person their name and words in that group, and nothing else, unless the group manages them.
 */
async function takeInFormerMembers(store: Store, successor: PersonId): Promise<FormerMember[]> {
  const formers = await formerMembersOf(store.backend, successor);
  const managed = await store.groups.managedAmong(formers.map(({ person }) => person));
  for (const former of formers) {
    if (managed.has(former.person)) await forgetPerson(store, former.person);
    else await fileUnderSuccessor(store.backend, former, successor);
  }
  return formers;
}

/**
 * Deletes a person's identity, name and chat lines. Their moves stay, since those games are other people's too.
 * Gives the number of tables they were at, or nothing if the site has never heard of them.
 */
export async function forgetPerson(store: Store, person: PersonId): Promise<number | undefined> {
  let wasKnown = await store.people.delete(person);
  let tables = 0;
  const damaged: string[] = [];
  for (const kind of kindsForgetting(await takeInFormerMembers(store, person))) {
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

import { isOrganiser, peopleAt } from "../../group/group.ts";
import type { GroupMember, GroupTable } from "../../group/records.ts";
import { language } from "../messages/language.ts";
import type { ClientGroup } from "./group-client.ts";

export function byName(members: Iterable<GroupMember>): GroupMember[] {
  const { compare } = new Intl.Collator(language.value, { numeric: true });
  return [...members].sort((one, other) => compare(one.name, other.name));
}

/** Those who are here and at none of these tables. */
export function waitingMembers(
  { group, present }: ClientGroup,
  withOrganisers: boolean,
  tables: readonly GroupTable[],
): GroupMember[] {
  const playing = new Set(tables.flatMap(peopleAt));
  const here = [...present].flatMap((person) => (playing.has(person) ? [] : (group.members.get(person) ?? [])));
  return withOrganisers ? here : here.filter((member) => !isOrganiser(member));
}

import { isOrganiser } from "../../group/group.ts";
import type { GroupMember } from "../../group/records.ts";
import type { PersonId } from "../../lib/ids.ts";
import { language } from "../messages/language.ts";
import type { ClientGroup } from "./group-client.ts";
import { t } from "./messages/catalogue.ts";
import { busyPeople, type RunningGame } from "./running-games.ts";

export function byName(members: Iterable<GroupMember>): GroupMember[] {
  const { compare } = new Intl.Collator(language.value, { numeric: true });
  return [...members].sort((one, other) => compare(one.name, other.name));
}

/** The managed members whose cards an organiser has made or, with nobody named, who have none. */
export function membersWithCardBy({ group }: ClientGroup, maker: PersonId | undefined): GroupMember[] {
  return byName([...group.members.values()].filter(({ managed, cardBy }) => managed && cardBy === maker));
}

/** A warning, if any cards go with this organiser's role. */
export function cardsLostWith(client: ClientGroup, maker: PersonId): string | undefined {
  const { length } = membersWithCardBy(client, maker);
  return length > 0 ? t().cards.goWithRole(length) : undefined;
}

/** Those who are here and in none of these games. */
export function waitingMembers(
  { group, present }: ClientGroup,
  withOrganisers: boolean,
  games: readonly RunningGame[],
): GroupMember[] {
  const playing = busyPeople(games);
  const here = [...present].flatMap((person) => (playing.has(person) ? [] : (group.members.get(person) ?? [])));
  return withOrganisers ? here : here.filter((member) => !isOrganiser(member));
}

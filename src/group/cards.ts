// Managed members' sign-in cards. The log says who made each, and the codes themselves are kept outside it.
import type { PersonId } from "../lib/ids.ts";
import { ok, refuse } from "../lib/result.ts";
import { asOrganiser } from "./decide.ts";
import type { GroupEvent } from "./events.ts";
import { type Group, runningTables } from "./group.ts";
import type { GroupDecision } from "./refusals.ts";
import { direct, wouldTimeOut } from "./rounds.ts";

export function issueCards(group: Group, by: PersonId, people: PersonId[]): GroupDecision {
  const organiser = asOrganiser(group, by);
  if (!organiser.ok) return organiser;
  if (!people.every((person) => group.members.has(person))) return refuse("noSuchMember");
  if (!people.every((person) => group.members.get(person)?.managed)) return refuse("notManaged");
  return ok(people.length > 0 ? [{ type: "cardsIssued", people, by }] : []);
}

/** Members who now wait for a new card lose no game on time meanwhile. */
export function recordVoiding(group: Group, people: PersonId[]): GroupEvent[] {
  if (people.length === 0) return [];
  const waiting = new Set(people.filter((person) => group.members.has(person)));
  const tables = runningTables(group).filter((table) => wouldTimeOut(table, (person) => waiting.has(person)));
  return [{ type: "cardsVoided", people }, ...direct(tables, "pause")];
}

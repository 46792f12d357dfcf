// Making a group, and getting into one.
import type { PersonId } from "../lib/ids.ts";
import { range } from "../lib/list.ts";
import { pick, type Random } from "../lib/random.ts";
import { ok, type Result, refuse } from "../lib/result.ts";
import { checkName, comparable, LONGEST_NAME, lengthOf, tidy } from "../lib/text.ts";
import type { GroupContext } from "./commands.ts";
import type { GroupEvent } from "./events.ts";
import type { Group } from "./group.ts";
import { DOOR_OPEN_FOR, LONGEST_TITLE, MOST_APPLICANTS, MOST_MEMBERS } from "./limits.ts";
import type { GroupMember, GroupOptions } from "./records.ts";
import type { GroupDecision } from "./refusals.ts";

/** None looks like any other letter or digit, even from the back of a room. */
const CODE_SYMBOLS = [..."ACDEFHJKMNPRTWXY34679"];
/** 35 bits, so two groups whose doors are open all but never share one. */
const CODE_LENGTH = 8;

const DEFAULT_OPTIONS: GroupOptions = {
  chat: "on",
  managedMayType: false,
  spectators: true,
  approval: false,
  ratings: "exceptManaged",
};

export interface Newcomer {
  readonly person: PersonId;
  readonly name: string;
}

export function issueCode(random: Random): GroupEvent {
  const symbols = range(CODE_LENGTH).map(() => pick(CODE_SYMBOLS, random));
  return { type: "codeIssued", code: symbols.join("") };
}

export function openDoor(now: number): GroupEvent {
  return { type: "doorOpened", until: now + DOOR_OPEN_FOR };
}

export function checkTitle(typed: string): Result<string, "titleEmpty" | "titleTooLong"> {
  const title = tidy(typed);
  if (comparable(title) === "") return refuse("titleEmpty");
  return lengthOf(title) > LONGEST_TITLE ? refuse("titleTooLong", { most: LONGEST_TITLE }) : ok(title);
}

function joining({ person, name }: Newcomer, standing: Partial<GroupMember> = {}): GroupEvent {
  const record = { formerly: [], played: 0, won: 0, drawn: 0, lastOpponents: [] };
  return { type: "joined", member: { person, name, role: "member", managed: false, ...record, ...standing } };
}

export function openingEvents(
  typedTitle: string,
  owner: Newcomer,
  { now, random }: Pick<GroupContext, "now" | "random">,
): GroupDecision {
  const title = checkTitle(typedTitle);
  if (!title.ok) return title;
  const name = checkName(owner.name, []);
  if (!name.ok) return name;
  return ok([
    { type: "began", title: title.value, options: DEFAULT_OPTIONS },
    issueCode(random),
    openDoor(now),
    joining({ ...owner, name: name.value }, { role: "owner" }),
  ]);
}

/** A closed door gets the answer of a wrong code, so that a code shows nothing of its group then. */
export function enter(group: Group, code: string, { person, name: typed }: Newcomer, now: number): GroupDecision {
  if (group.members.has(person)) return ok([]);
  if (code !== group.code || (group.doorClosesAt ?? now) <= now) return refuse("wrongGroupCode");
  if (group.members.size >= MOST_MEMBERS) return refuse("groupFull", { most: MOST_MEMBERS });
  // Being told that a name is taken would tell an applicant who is inside.
  const name = checkName(typed, group.options.approval ? [] : [...group.members.values()].map(({ name }) => name));
  if (!name.ok) return name;
  if (!group.options.approval) return ok([joining({ person, name: name.value })]);

  if (group.applicants.get(person) === name.value) return ok([]);
  if (group.applicants.size >= MOST_APPLICANTS) return refuse("groupFull", { most: MOST_APPLICANTS });
  return ok([{ type: "applied", person, name: name.value }]);
}

function namesTaken({ members }: Group): Set<string> {
  return new Set([...members.values()].map(({ name }) => comparable(name)));
}

export function approve(group: Group, people: readonly PersonId[]): GroupDecision {
  const approved = [...group.applicants].filter(([person]) => people.includes(person));
  if (group.members.size + approved.length > MOST_MEMBERS) return refuse("groupFull", { most: MOST_MEMBERS });
  const taken = namesTaken(group);
  const events = approved.map(([person, wanted]) => {
    const name = freeName(wanted, taken);
    taken.add(comparable(name));
    return joining({ person, name });
  });
  return ok(events);
}

/** The name, with a number after it if it is taken. `taken` holds names as `comparable` gives them. */
export function freeName(wanted: string, taken: ReadonlySet<string>): string {
  let name = wanted;
  for (let number = 2; taken.has(comparable(name)); number++) {
    const suffix = ` ${number}`;
    name = tidy([...wanted].slice(0, LONGEST_NAME - suffix.length).join("") + suffix);
  }
  return name;
}

/** All of them or none. A refusal gives the `line` of the name at fault, counted from 1. */
export function addManaged(group: Group, newcomers: readonly Newcomer[]): GroupDecision {
  if (group.members.size + newcomers.length > MOST_MEMBERS) return refuse("groupFull", { most: MOST_MEMBERS });
  const taken = namesTaken(group);
  const events: GroupEvent[] = [];
  for (const [index, { person, name: typed }] of newcomers.entries()) {
    const line = index + 1;
    const name = checkName(typed, []);
    if (!name.ok) return refuse(name.refusal.code, { ...name.refusal.params, line });
    if (taken.has(comparable(name.value))) return refuse("nameTaken", { name: name.value, line });
    taken.add(comparable(name.value));
    events.push(joining({ person, name: name.value }, { managed: true }));
  }
  return ok(events);
}

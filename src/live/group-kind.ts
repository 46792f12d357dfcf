import type { GroupMessage, GroupRights } from "../api/groups.ts";
import type { GroupContext } from "../group/commands.ts";
import { asMember, automaticGroupEvents } from "../group/decide.ts";
import { type GroupEntry, type GroupEvent, groupEventSchema } from "../group/events.ts";
import { beginGroup, evolveGroup } from "../group/evolve.ts";
import { type Group, isOrganiser } from "../group/group.ts";
import type { GroupMember } from "../group/records.ts";
import { eraseInGroup, personInGroupEvent, redactGroupEntry } from "../group/redact.ts";
import { forget } from "../group/roster.ts";
import { hasOpenOrders } from "../group/rounds.ts";
import { SECOND } from "../lib/duration.ts";
import { type GroupId, groupIdSchema, type PersonId } from "../lib/ids.ts";
import { ok, type Result } from "../lib/result.ts";
import type { LogKind } from "../log/kind.ts";
import type { SummaryChange } from "../store/backend.ts";
import type { Summary } from "../store/logs.ts";

/** Orders that have not been followed by now are taken to have been left by a node that went down. */
const ORDERS_OVERDUE_AFTER = 2 * SECOND;
/** For more people than this, it is cheaper to write the whole roster's rows than each one's. */
const MOST_ROWS_CHANGED_SINGLY = 4;

export interface GroupTypes {
  readonly id: GroupId;
  readonly state: Group;
  readonly event: GroupEvent;
  readonly context: GroupContext;
  readonly visitor: { readonly person: PersonId | undefined };
  readonly rights: GroupRights;
  readonly progress: Record<never, never>;
  readonly message: Extract<GroupMessage, { type: "presence" }>;
}

/** A group, as the log engine knows it. */
export const GROUP_KIND: LogKind<GroupTypes> = {
  name: "group",
  idSchema: groupIdSchema,
  eventSchema: groupEventSchema,
  refusals: { missing: "noSuchGroup", unreadable: "unreadableGroup" },

  initial: beginGroup,
  beginsCheckpoint: ({ type }) => type === "began",
  evolve: evolveGroup,
  summarise,
  deadline: (group) => group.doorClosesAt,
  automaticEvents: automaticGroupEvents,

  rightsOf(group, { person }): Result<GroupRights> {
    const member = asMember(group, person);
    return member.ok ? ok({ viewer: isOrganiser(member.value) ? "organiser" : "member" }) : member;
  },
  mayChangeRights: (_, entries) => entries.some(({ event }) => whoseMembership(event) !== undefined),
  redact: redactGroupEntry,
  progressOf: () => ({}),

  personIn: personInGroupEvent,
  erase: eraseInGroup,
  forget,
  // Every viewer's fold drops a name and its lines by itself.
  erasedAt: () => 0,
};

/** The person whose membership or role an event changes. */
function whoseMembership(event: GroupEvent): PersonId | undefined {
  switch (event.type) {
    case "joined":
      return event.member.person;
    case "attached":
      return event.from;
    case "roleChanged":
    case "left":
    case "removed":
    case "forgotten":
      return event.person;
    default:
      return undefined;
  }
}

function summarise(group: Group, entries: readonly GroupEntry[]): Summary {
  const { title, code = "", doorClosesAt } = group;
  const changes = membershipChanges(group, entries);
  if (entries.some(({ event }) => event.type === "codeIssued" || event.type === "titleChanged")) {
    changes.push({ table: "groups", rows: [{ title, code }] });
  }
  const dueAt = hasOpenOrders(group) ? group.at + ORDERS_OVERDUE_AFTER : doorClosesAt;
  return { waitingOn: peopleAsked(group), dueAt, changes };
}

function membershipChanges({ members }: Group, entries: readonly GroupEntry[]): SummaryChange[] {
  const rowsOf = (people: Iterable<PersonId>): Pick<GroupMember, "person" | "name" | "role">[] =>
    [...people]
      .flatMap((person) => members.get(person) ?? [])
      .map(({ person, name, role }) => ({ person, name, role }));
  const changed = new Set(
    entries.flatMap(({ event }) => (event.type === "renamed" ? event.person : (whoseMembership(event) ?? []))),
  );
  if (changed.size > MOST_ROWS_CHANGED_SINGLY) return [{ table: "memberships", rows: rowsOf(members.keys()) }];
  return [...changed].map((person) => ({ table: "memberships", within: { person }, rows: rowsOf([person]) }));
}

/** Those who have been challenged, and the organisers while anyone waits at the door. */
function peopleAsked({ offers, applicants, members }: Group): PersonId[] {
  const challenged = [...offers.values()].flatMap(({ invited, players }) =>
    invited.filter((person) => !players.includes(person)),
  );
  const organisers = applicants.size > 0 ? [...members.values()].filter(isOrganiser) : [];
  return [...new Set([...challenged, ...organisers.map(({ person }) => person)])];
}

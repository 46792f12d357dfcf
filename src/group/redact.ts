import type { PersonId } from "../lib/ids.ts";
import type { GroupEntry, GroupEvent } from "./events.ts";
import type { Group } from "./group.ts";

export const GROUP_VIEWERS = ["organiser", "member"] as const;
export type GroupViewer = (typeof GROUP_VIEWERS)[number];

const HIDDEN: GroupEvent = { type: "hidden" };

/** The one door through which a group's log leaves the server. A name or a line shows only while it still stands. */
export function redactGroupEntry(group: Group, entry: GroupEntry, viewer: GroupViewer): GroupEntry {
  return { ...entry, event: redactEvent(group, entry.event, viewer) };
}

function redactEvent(group: Group, event: GroupEvent, viewer: GroupViewer): GroupEvent {
  const nameOf = (person: PersonId): string => group.members.get(person)?.name ?? "";
  switch (event.type) {
    case "codeIssued":
    case "turnedAway":
      return viewer === "organiser" ? event : HIDDEN;
    case "applied":
      return viewer === "organiser" ? { ...event, name: group.applicants.get(event.person) ?? "" } : HIDDEN;
    case "joined":
      return { ...event, member: { ...event.member, name: nameOf(event.member.person) } };
    case "renamed":
      return { ...event, name: nameOf(event.person) };
    case "said":
      // Not hidden, so that it pushes an older line out of every viewer's chat as it did out of the server's.
      return group.chat.some(({ id }) => id === event.line.id) ? event : eraseInGroup(event);
    default:
      return event;
  }
}

/** Whose name or words an event holds. An attachment says where else its successor's are. */
export function personInGroupEvent(event: GroupEvent): PersonId | undefined {
  if (event.type === "attached") return event.to;
  if (event.type === "joined") return event.member.person;
  if (event.type === "said") return event.line.person;
  return event.type === "applied" || event.type === "renamed" ? event.person : undefined;
}

export function eraseInGroup(event: GroupEvent): GroupEvent {
  if (event.type === "joined") return { ...event, member: { ...event.member, name: "" } };
  if (event.type === "said") return { ...event, line: { ...event.line, text: "" } };
  return event.type === "applied" || event.type === "renamed" ? { ...event, name: "" } : event;
}

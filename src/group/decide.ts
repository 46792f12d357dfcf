import type { PersonId } from "../lib/ids.ts";
import { ok, type Result, refuse } from "../lib/result.ts";
import { checkLineIn } from "../table/phrases.ts";
import { checkpointOf, needsCheckpoint } from "./checkpoint.ts";
import type { GroupCommand, GroupCommandOf, GroupContext, OrganiserCommand } from "./commands.ts";
import { approve, checkTitle, issueCode, openDoor } from "./door.ts";
import type { GroupEvent } from "./events.ts";
import { chatModeOf, type Group, isOrganiser, runningTables } from "./group.ts";
import { accept, decline, offer, startEarly } from "./offers.ts";
import type { GroupMember } from "./records.ts";
import type { GroupDecision, GroupRefusalCode } from "./refusals.ts";
import { attach, hasPowerOver, leave, remove, rename, setRole } from "./roster.ts";
import { direct, endableBy, endEvents, pair, tablesOfLesson } from "./rounds.ts";

/** To anyone else, a group does not exist. */
export function asMember(group: Group, person: PersonId | undefined): Result<GroupMember, GroupRefusalCode> {
  const member = person && group.members.get(person);
  if (member) return ok(member);
  return refuse(person && group.applicants.has(person) ? "awaitingApproval" : "noSuchGroup");
}

export function asOrganiser(group: Group, person: PersonId | undefined): Result<GroupMember, GroupRefusalCode> {
  const member = asMember(group, person);
  return !member.ok || isOrganiser(member.value) ? member : refuse("notOrganiser");
}

/** What a command does in a group. Its terms have been checked against the game's rules already. */
export function decideInGroup(
  group: Group,
  person: PersonId,
  command: GroupCommand,
  context: GroupContext,
): GroupDecision {
  const sender = asMember(group, person);
  if (!sender.ok) return sender;
  switch (command.type) {
    case "say": {
      const text = checkLineIn(chatModeOf(group, sender.value), command.text);
      return text.ok ? ok([{ type: "said", line: { id: group.seq + 1, person, text: text.value } }]) : text;
    }
    case "leave":
      return leave(sender.value);
    case "offer":
      return offer(group, person, command, context.random);
    case "accept":
    case "decline":
    case "start": {
      const open = group.offers.get(command.table);
      if (!open) return refuse("noSuchOffer");
      if (command.type === "decline") return decline(open, sender.value);
      return (command.type === "accept" ? accept : startEarly)(group, open, person, context.random);
    }
    default:
      if (!isOrganiser(sender.value)) return refuse("notOrganiser");
      return decideForOrganiser(group, sender.value, command, context);
  }
}

function decideForOrganiser(
  group: Group,
  sender: GroupMember,
  command: OrganiserCommand,
  context: GroupContext,
): GroupDecision {
  switch (command.type) {
    case "setTitle": {
      const title = checkTitle(command.title);
      return title.ok ? ok([{ type: "titleChanged", title: title.value }]) : title;
    }
    case "setOptions":
      return ok([{ type: "optionsChanged", options: { ...group.options, ...command.options } }]);
    case "setDoor":
      return ok([command.open ? openDoor(context.now) : { type: "doorClosed" }]);
    case "replaceCode":
      return ok([issueCode(context.random)]);
    case "approve":
      return approve(group, command.people);
    case "turnAway": {
      const waiting = [...group.applicants.keys()].filter((person) => command.people.includes(person));
      return ok(waiting.map((person) => ({ type: "turnedAway", person })));
    }
    case "deleteLine":
      return ok(group.chat.some(({ id }) => id === command.line) ? [{ type: "lineDeleted", line: command.line }] : []);
    case "pair":
      return pair(group, sender.person, command, context);
    case "pause":
    case "resume":
    case "end": {
      const tables = runningTables(group).filter(({ id }) => command.tables?.includes(id) ?? !command.tournaments);
      if (command.type !== "end") return ok(direct(tables, command.type === "pause" ? "pause" : "play"));
      const ending = endableBy(group, sender.person, tables);
      return command.tables && ending.length < tables.length ? refuse("ownGame") : ok(endEvents(ending, sender.person));
    }
    case "endLesson":
      return ok([{ type: "doorClosed" }, ...direct(tablesOfLesson(group), "pause")]);
    default:
      return decideAboutMember(group, sender, command, context);
  }
}

function decideAboutMember(
  group: Group,
  sender: GroupMember,
  command: GroupCommandOf<"rename" | "remove" | "setRole" | "attach">,
  { random }: GroupContext,
): GroupDecision {
  const member = group.members.get(command.type === "attach" ? command.from : command.person);
  if (!member) return refuse("noSuchMember");
  if (!hasPowerOver(sender, member)) return refuse("notOwner");
  switch (command.type) {
    case "rename":
      return rename(group, member, command.name);
    case "remove":
      return remove(member, random);
    case "setRole":
      return setRole(sender, member, command);
    case "attach":
      return attach(group, member, command.to, sender);
  }
}

export function automaticGroupEvents(group: Group, { now }: GroupContext): GroupEvent[] {
  if (group.doorClosesAt !== undefined && group.doorClosesAt <= now) return [{ type: "doorClosed" }];
  return needsCheckpoint(group) ? checkpointOf(group) : [];
}

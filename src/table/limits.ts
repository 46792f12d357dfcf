import type { PersonId } from "../lib/ids.ts";
import type { Command } from "./commands.ts";
import type { TableEvent } from "./events.ts";
import { seatOf, type Table } from "./table.ts";

export const MOST_CHAT_LINES = 2000;
/** Spectators stop here, so that they cannot leave the players with no lines to say. */
export const MOST_CHAT_LINES_FOR_SPECTATORS = 1500;
/** For those who may only watch, and as many again for the invited. Whoever takes a seat is let in regardless. */
export const MOST_SPECTATORS = 2000;
/** Comings, goings, proposals and the like: for one player, for one spectator, and in each of a table's counts. */
export const MOST_SIDE_EVENTS = { player: 1000, spectator: 100, table: 5000 };

/** The commands that could grow a log without end. Moves and chat have bounds of their own. */
const REPEATABLE: readonly Command["type"][] = ["join", "sit", "addBot", "propose", "rematch", "setOptions"];

export function isHostOrSeated(table: Table, person: PersonId): boolean {
  return person === table.host || seatOf(table, person) !== undefined;
}

export function hasUsedUpSideEvents(table: Table, person: PersonId, isInvited: boolean, command: Command): boolean {
  if (!REPEATABLE.includes(command.type)) return false;
  const own = table.members.get(person)?.sideEvents ?? 0;
  if (isHostOrSeated(table, person)) return own >= MOST_SIDE_EVENTS.player;
  const { watching, invited, sitting } = table.sideEvents;
  const takesSeat = command.type === "sit" || (command.type === "join" && command.sit === true);
  if (takesSeat) return own >= MOST_SIDE_EVENTS.player || sitting >= MOST_SIDE_EVENTS.table;
  return own >= MOST_SIDE_EVENTS.spectator || (isInvited ? invited : watching) >= MOST_SIDE_EVENTS.table;
}

export function hasRoomForSpectator(table: Table, isInvited: boolean): boolean {
  const alike = [...table.members.values()].filter(({ invited, gone }) => invited === isInvited && !gone);
  return alike.length < MOST_SPECTATORS;
}

export function countSideEvent(table: Table, event: TableEvent): void {
  const author = authorOf(table, event);
  const member = author === undefined ? undefined : table.members.get(author);
  if (!member) return;
  member.sideEvents++;
  if (event.type === "joined") table.sideEvents[event.invited ? "invited" : "watching"]++;
  if (event.type === "sat") table.sideEvents.sitting++;
}

/** Who asked for an event, among the kinds that could be asked for without end. */
function authorOf(table: Table, event: TableEvent): PersonId | undefined {
  switch (event.type) {
    case "joined":
    case "sat":
    case "stood":
      return table.members.get(event.person)?.kind === "bot" ? table.host : event.person;
    case "rematchOffered":
      return event.person;
    case "proposed":
      return table.seats[event.seat];
    case "optionsChanged":
      return table.host;
    default:
      return undefined;
  }
}

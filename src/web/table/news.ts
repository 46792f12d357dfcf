import type { TableEvent } from "../../table/events.ts";
import { isPlayer, isRemoved, type Table } from "../../table/table.ts";
import { t } from "../messages/shell.ts";
import { isMuted } from "../site/muting.ts";
import { nameAt, nameOf } from "./client-table.ts";

/** These are shown over the page too, since the chat may be folded away. */
export const URGENT_NEWS: readonly TableEvent["type"][] = [
  "timedOut",
  "stoodIn",
  "answered",
  "helped",
  "rematchOffered",
  "rematchAnswered",
];

/** What the chat says of an event that is neither a move nor a message, if anything. */
export function newsOf(table: Table, event: TableEvent): string | undefined {
  const words = t().news;
  const isComingOrGoing = event.type === "joined" || event.type === "left";
  if (isComingOrGoing && (isMuted(event.person) || isRemoved(table, event.person))) return undefined;
  switch (event.type) {
    case "joined":
      return event.person === table.host || event.level || event.kind === "recorded"
        ? undefined
        : words.joined(nameOf(table, event.person));
    case "removed":
      return isPlayer(table, event.person) ? words.playerRemoved(nameOf(table, event.person)) : words.removed;
    case "left":
    case "rematchOffered":
      return words[event.type](nameOf(table, event.person));
    case "seatHandedOver":
    case "timedOut":
    case "resumed":
    case "returned":
      return words[event.type](nameAt(table, event.seat));
    case "started":
    case "paused":
    case "rematchCancelled":
      return words[event.type];
    case "withdrew":
      return words.withdrew[event.reason](nameAt(table, event.seat));
    case "helped":
      return words.helped[event.help](nameAt(table, event.seat));
    case "stoodIn":
      return words.stoodIn[event.standIn.kind](nameAt(table, event.seat));
    case "rematchAnswered":
      return (event.agree ? words.rematchAgreed : words.rematchDeclined)(nameOf(table, event.person));
    case "answered":
      return event.agree ? undefined : words.declined(nameAt(table, event.seat));
    default:
      return undefined;
  }
}

import type { Viewer } from "../games/game.ts";
import type { PersonId } from "../lib/ids.ts";
import type { Access } from "./access.ts";
import type { Entry, TableEvent } from "./events.ts";
import { isPlayer, isRemoved, memberAt, seatOf, type Table } from "./table.ts";

/** `revealed` sees all of the game; so does `replay`, but without the chat. */
export type TableViewer = Viewer | "revealed" | "replay";

export function viewerOf(table: Table, person: PersonId | undefined, access: Access): TableViewer {
  if (access === "replay") return "replay";
  if (table.status === "finished" || !table.game.hasSecrets) return "revealed";
  const seat = seatOf(table, person);
  if (seat === undefined) return "spectator";
  const isClassic = memberAt(table, seat)?.kind === "classic";
  return isClassic && table.game.revealsToClassic?.(table.setup.settings) ? "revealed" : seat;
}

/** The one door through which a table's log leaves the server. */
export function redact(table: Table, entry: Entry, viewer: TableViewer): Entry {
  const event = redactEvent(table, entry.event, viewer);
  return event === entry.event ? entry : { ...entry, event };
}

function redactEvent(table: Table, event: TableEvent, viewer: TableViewer): TableEvent {
  switch (event.type) {
    case "game":
      if (viewer === "revealed" || viewer === "replay") return event;
      return { ...event, event: table.game.redact(event.event, viewer) };
    case "keysIssued":
      return { type: "hidden" };
    case "seatLinkIssued":
      return { type: "seatLinkIssued", seat: event.seat };
    case "joined":
      // A player's name is part of the game, which a host cannot take from them.
      return isRemoved(table, event.person) && !isPlayer(table, event.person) ? { ...event, name: "" } : event;
    case "said":
      if (viewer === "replay") return { type: "hidden" };
      return isRemoved(table, event.person) ? { ...event, text: "" } : event;
    case "rematchOffered":
    case "rematchAnswered":
    case "rematchStarted":
    case "rematchCancelled":
      return viewer === "replay" ? { type: "hidden" } : event;
    default:
      return event;
  }
}

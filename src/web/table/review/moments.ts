import type { Seat } from "../../../games/game.ts";
import type { Entry } from "../../../table/events.ts";
import { type ClientTable, nameAt } from "../client-table.ts";
import { t } from "./messages/catalogue.ts";

export function nameOfMove({ table, mySeat }: ClientTable, seat: Seat): string {
  return seat === mySeat ? t().myMove : t().moveOf(nameAt(table, seat));
}

/** Among the game's events, those that the clock or a stand-in played. They are not the player's to answer for. */
export function movesMadeForPlayers(entries: readonly Entry[]): Set<number> {
  const made = new Set<number>();
  const stoodInFor = new Set<Seat>();
  let eventIndex = 0;
  let isOwnAction = true;
  for (const { event } of entries) {
    if (event.type === "stoodIn") stoodInFor.add(event.seat);
    if (event.type === "returned" || event.type === "seatHandedOver") stoodInFor.delete(event.seat);
    if (event.type === "game") {
      const isSkipped = event.actor === undefined && stoodInFor.size > 0;
      const isLent = event.actor !== undefined && stoodInFor.has(event.actor);
      if (!isOwnAction || isSkipped || isLent) made.add(eventIndex);
      eventIndex++;
    }
    isOwnAction = event.type !== "timedOut";
  }
  return made;
}

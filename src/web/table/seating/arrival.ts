import type { PersonId } from "../../../lib/ids.ts";
import { memberOf } from "../../../table/table.ts";
import { t } from "../../messages/shell.ts";
import { GAMES } from "../../registry.ts";
import { playSound } from "../../site/sound.ts";
import { useTab } from "../../site/tab.ts";
import { useArrivals } from "../attention.ts";
import { type ClientTable, nameOf } from "../client-table.ts";

/** For a host who has yet to start the game: the latest person to have sat down. */
export function arrivalAt({ table, entries, isHost }: ClientTable): string | undefined {
  if (!isHost || table.status !== "open") return undefined;
  const isGuest = (person: PersonId): boolean =>
    person !== table.host && table.seats.includes(person) && !memberOf(table, person)?.level;
  const guest = entries
    .flatMap(({ event }) => (event.type === "sat" && !event.reserved ? event.person : []))
    .findLast(isGuest);
  return guest && t().news.satDown(nameOf(table, guest));
}

/** Calls a host back to the tab when someone sits down. */
export function useArrivalCall(client: ClientTable): void {
  const arrival = arrivalAt(client);
  useTab(GAMES[client.table.setup.game].cover.name(), arrival !== undefined, arrival);
  useArrivals(client.entries, (entries) => {
    if (arrival && entries.some(({ event }) => event.type === "sat") && !document.hasFocus()) playSound("turn");
  });
}

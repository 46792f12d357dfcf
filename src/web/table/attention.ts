import { useEffect, useRef } from "preact/hooks";
import type { PersonId } from "../../lib/ids.ts";
import type { TableEvent } from "../../table/events.ts";
import { memberOf, waitingOn } from "../../table/table.ts";
import { announce, toast } from "../kit/notices.tsx";
import { t } from "../messages/shell.ts";
import { GAMES } from "../registry.ts";
import { isMuted } from "../site/muting.ts";
import { playSound } from "../site/sound.ts";
import { useTab } from "../site/tab.ts";
import { type ClientTable, nameOf } from "./client-table.ts";
import { newsOf, URGENT_NEWS } from "./news.ts";

/** Calls back with what has been added to a list since it was last seen, and never with what it began with. */
export function useArrivals<Item>(items: readonly Item[], receive: (arrivals: readonly Item[]) => void): void {
  const seen = useRef(items.length);
  useEffect(() => {
    const arrivals = items.slice(seen.current);
    seen.current = items.length;
    if (arrivals.length > 0) receive(arrivals);
  });
}

export function isMyTurn({ table, mySeat }: ClientTable): boolean {
  return mySeat !== undefined && waitingOn(table).includes(mySeat);
}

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

function tell({ table, me, mySeat }: ClientTable, event: TableEvent): void {
  if (event.type === "said" && event.person !== me?.id && !isMuted(event.person)) {
    announce(`${nameOf(table, event.person)}: ${event.text}`);
    playSound("chat");
  }
  const news = newsOf(table, event);
  if (!news) return;
  const isMyOwnDoing = event.type === "helped" ? event.seat === mySeat : "person" in event && event.person === me?.id;
  if (URGENT_NEWS.includes(event.type) && !isMyOwnDoing) toast(news);
  else announce(news);
}

/** Everything that reaches someone who is not looking at the board: the tab, sounds, the live region. */
export function useAttention(client: ClientTable): void {
  const { table } = client;
  const gameName = GAMES[table.setup.game].cover.name();
  const isWaitedOn = isMyTurn(client);
  const arrival = arrivalAt(client);
  useTab(gameName, isWaitedOn || arrival !== undefined, arrival);

  const wasWaitedOn = useRef(isWaitedOn);
  useArrivals(client.entries, (entries) => {
    for (const { event } of entries) tell(client, event);
    const hasBecomeMyTurn = isWaitedOn && !wasWaitedOn.current;
    wasWaitedOn.current = isWaitedOn;

    if (entries.some(({ event }) => event.type === "game")) playSound(table.status === "finished" ? "end" : "move");
    const hasGuestCome = arrival && entries.some(({ event }) => event.type === "sat");
    if ((hasBecomeMyTurn || hasGuestCome) && !document.hasFocus()) playSound("turn");
  });
}

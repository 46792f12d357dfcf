import { useEffect, useRef } from "preact/hooks";
import type { TableEvent } from "../../table/events.ts";
import { waitingOn } from "../../table/table.ts";
import { announce, toast } from "../kit/notices.tsx";
import { isMuted } from "../site/muting.ts";
import { playSound } from "../site/sound.ts";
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

/** What reaches someone who is not looking at the board: sounds and the live region. */
export function useAttention(client: ClientTable): void {
  const { table } = client;
  const isWaitedOn = isMyTurn(client);

  const wasWaitedOn = useRef(isWaitedOn);
  useArrivals(client.entries, (entries) => {
    for (const { event } of entries) tell(client, event);
    const hasBecomeMyTurn = isWaitedOn && !wasWaitedOn.current;
    wasWaitedOn.current = isWaitedOn;

    if (entries.some(({ event }) => event.type === "game")) playSound(table.status === "finished" ? "end" : "move");
    if (hasBecomeMyTurn && !document.hasFocus()) playSound("turn");
  });
}

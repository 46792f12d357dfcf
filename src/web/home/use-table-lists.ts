import { useEffect, useRef, useState } from "preact/hooks";
import { type HomeMessage, homeMessageSchema, type TableLists, tableListsSchema } from "../../api/lists.ts";
import { SECOND } from "../../lib/duration.ts";
import type { Result } from "../../lib/result.ts";
import { Connection } from "../net/connection.ts";
import { request } from "../net/http.ts";
import { me } from "../net/me.ts";

/** For other people's tables and for times. The visitor's own changes come by the socket. */
const REFRESH_INTERVAL = 15 * SECOND;

/** The visitor's games and the listed tables, kept fresh, and a way to ask for them now. Nothing until the first answer. */
export function useTableLists(): [Result<TableLists> | undefined, () => Promise<void>] {
  const [lists, setLists] = useState<Result<TableLists> | undefined>(undefined);
  const requests = useRef({ made: 0, shown: 0 }).current;
  async function refresh(): Promise<void> {
    const number = ++requests.made;
    const answer = await request("tables", tableListsSchema);
    if (number < requests.shown) return;
    requests.shown = number;
    // A list that is a little old is better than none.
    setLists((known) => (answer.ok || !known?.ok ? answer : known));
  }
  useEffect(() => {
    void refresh();
    const timer = setInterval(refresh, REFRESH_INTERVAL);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, []);

  const { person } = me.value;
  useEffect(() => {
    if (!person) return;
    const connection = new Connection<HomeMessage, never>({
      schema: homeMessageSchema,
      greeting: () => ({ type: "watch", home: true }),
      // Something may have changed before the welcome.
      receive: ({ type }) => void ((type === "welcome" || type === "changed") && refresh()),
    });
    return () => connection.close();
  }, [person]);
  return [lists, refresh];
}

import { useEffect, useState } from "preact/hooks";
import { type TableLists, tableListsSchema } from "../../api/lists.ts";
import { SECOND } from "../../lib/duration.ts";
import type { Result } from "../../lib/result.ts";
import { request } from "../net/http.ts";

const REFRESH_INTERVAL = 15 * SECOND;

/** The visitor's games and the listed tables, kept fresh, and a way to ask for them now. Nothing until the first answer. */
export function useTableLists(): [Result<TableLists> | undefined, () => Promise<void>] {
  const [lists, setLists] = useState<Result<TableLists> | undefined>(undefined);
  async function refresh(): Promise<void> {
    const answer = await request("tables", tableListsSchema);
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
  return [lists, refresh];
}

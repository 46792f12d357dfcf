import { useEffect, useState } from "preact/hooks";
import { type Lobby, lobbySchema } from "../../api/http.ts";
import type { Result } from "../../games/result.ts";
import { SECOND } from "../../table/duration.ts";
import { request } from "../net/http.ts";

const REFRESH_INTERVAL = 15 * SECOND;

/** The visitor's games and the listed tables, kept fresh. Nothing until the first answer. */
export function useLobby(): Result<Lobby> | undefined {
  const [lobby, setLobby] = useState<Result<Lobby> | undefined>(undefined);
  useEffect(() => {
    async function refresh(): Promise<void> {
      const answer = await request("tables", lobbySchema);
      // A list that is a little old is better than none.
      setLobby((known) => (answer.ok || !known?.ok ? answer : known));
    }
    void refresh();
    const timer = setInterval(refresh, REFRESH_INTERVAL);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, []);
  return lobby;
}

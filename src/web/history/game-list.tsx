import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type GamePage, gamePageSchema } from "../../api/history.ts";
import { FinishedRow } from "../game-row/finished-row.tsx";
import { GameRows } from "../game-row/game-row.tsx";
import { Problem, useTask } from "../kit/task.tsx";
import { t as shared } from "../messages/shell.ts";
import { request } from "../net/http.ts";
import { t } from "./messages/catalogue.ts";

/** My finished games that a query matches, a page at a time. */
export function GameList({ query }: { readonly query: string }): VNode {
  const words = t();
  const [loaded, setLoaded] = useState<GamePage | undefined>(undefined);
  const task = useTask();

  function loadMore(): Promise<void> {
    return task.run(async () => {
      const before = loaded?.next ? `&before=${loaded.next}` : "";
      const page = await request(`games?${query}${before}`, gamePageSchema);
      if (!page.ok) return page.refusal;
      setLoaded({ ...page.value, games: [...(loaded?.games ?? []), ...page.value.games] });
      return undefined;
    });
  }
  useEffect(() => void loadMore(), []);

  // A visitor becomes a person only when they first act.
  if (task.refusal?.code === "notIdentified" || loaded?.games.length === 0) {
    return (
      <p class="note" role="status">
        {query ? words.noneMatch : words.none}
      </p>
    );
  }
  return (
    <section class="stack" aria-label={words.games} aria-busy={task.isBusy}>
      <GameRows>
        {loaded?.games.map((game) => (
          <FinishedRow key={game.id} game={game} me={loaded.person} />
        ))}
      </GameRows>
      <Problem refusal={task.refusal} />
      {(loaded?.next || task.refusal) && (
        <button type="button" class="button history-more" onClick={loadMore}>
          {task.refusal ? shared().tryAgain : words.older}
        </button>
      )}
    </section>
  );
}

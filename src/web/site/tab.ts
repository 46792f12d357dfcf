import { useEffect } from "preact/hooks";
import { t } from "../messages/shell.ts";

/** Sets the tab's title, and marks it and the tab's icon while a game waits on this visitor. */
export function useTab(title: string | undefined, isMyTurn = false): void {
  const fullTitle = [isMyTurn && `● ${t().yourTurn}`, title, "Stolik"].filter(Boolean).join(" · ");
  useEffect(() => {
    document.title = fullTitle;
    document.querySelector("link[rel=icon]")?.setAttribute("href", isMyTurn ? "icon-turn.svg" : "icon.svg");
  }, [fullTitle]);
}

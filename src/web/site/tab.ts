import { useEffect } from "preact/hooks";
import { t } from "../messages/shell.ts";

/** Sets the tab's title, and marks it and the tab's icon while a table waits on this visitor, for a move or for `cause`. */
export function useTab(title: string | undefined, isWaitedOn = false, cause = t().yourTurn): void {
  const fullTitle = [isWaitedOn && `● ${cause}`, title, "Stolik"].filter(Boolean).join(" · ");
  useEffect(() => {
    document.title = fullTitle;
    const link = document.querySelector("link[rel=icon]");
    const icon = isWaitedOn ? "icon-turn.svg" : "icon.svg";
    // Setting it again would fetch it again.
    if (link?.getAttribute("href") !== icon) link?.setAttribute("href", icon);
  }, [fullTitle]);
}

import { signal } from "@preact/signals";
import { GAME_IDS, type GameId } from "../games/game.ts";
import type { TableId } from "../table/events.ts";

/** A link's key is in its fragment, which a browser never sends to a server. */
export type Route =
  | { readonly page: "home" | "unknown" }
  | { readonly page: "new"; readonly game: GameId }
  | { readonly page: "table"; readonly id: TableId; readonly key: string | undefined }
  | { readonly page: "device"; readonly key: string };

function readAddress(): Route {
  const [page, name] = location.pathname.slice(new URL(document.baseURI).pathname.length).split("/");
  // A messenger may leave the full stop or bracket after a link stuck to it.
  const key = /^#(\w*)/.exec(location.hash)?.[1] ?? "";
  const game = GAME_IDS.find((id) => id === name);
  if (page === "") return { page: "home" };
  if (page === "new" && game) return { page, game };
  if (page === "device") return { page, key };
  if (page !== "t" || !name) return { page: "unknown" };
  return { page: "table", id: name, key: key || undefined };
}

export const route = signal(readAddress());

/** Relative to the page's base, like every address here. */
export function tablePath(id: TableId, key?: string): string {
  return key ? `t/${id}#${key}` : `t/${id}`;
}

export function navigate(path: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", path);
  route.value = readAddress();
  scrollTo(0, 0);
}

function followLink(click: MouseEvent): void {
  const link = click.target instanceof Element ? click.target.closest("a") : null;
  const wantsNewTab = click.ctrlKey || click.metaKey || click.shiftKey || click.altKey;
  if (!link?.href.startsWith(document.baseURI) || wantsNewTab) return;
  click.preventDefault();
  navigate(link.href);
}

addEventListener("click", followLink);
addEventListener("popstate", () => {
  route.value = readAddress();
});

import { signal } from "@preact/signals";
import { PAGE_PATHS, type PageName } from "../api/pages.ts";
import type { TableId } from "../lib/ids.ts";
import type { TableGroup } from "../table/events.ts";

export interface PageProps {
  /** What stands for `:id` in the page's path. Empty if it has none. */
  readonly id: string;
  /** A link's key is in its fragment, which a browser never sends to a server. */
  readonly linkKey: string | undefined;
}

export interface Route extends PageProps {
  readonly page: PageName;
}

function isPageName(name: string): name is PageName {
  return name in PAGE_PATHS;
}

function readAddress(): Route | undefined {
  const path = location.pathname.slice(new URL(document.baseURI).pathname.length);
  // A messenger may leave the full stop or bracket after a link stuck to it.
  const linkKey = /^#(\w+)/.exec(location.hash)?.[1];
  for (const page of Object.keys(PAGE_PATHS).filter(isPageName)) {
    const match = new RegExp(`^${PAGE_PATHS[page].replace(":id", "([^/]+)")}$`).exec(path);
    if (match) return { page, id: match[1] ?? "", linkKey };
  }
  return undefined;
}

export const route = signal(readAddress());
/** The one that the page was loaded at. */
export const firstRoute = route.peek();

/** Relative to the page's base, like every address here. */
export function tablePath(id: TableId, key?: string): string {
  return key ? `t/${id}#${key}` : `t/${id}`;
}

/** The page of the log that runs a group's table. It has the name of the log's kind. */
export function runnerPath({ runner }: TableGroup): string {
  return isPageName(runner.kind) ? PAGE_PATHS[runner.kind].replace(":id", runner.id) : "./";
}

export function navigate(path: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", path);
  route.value = readAddress();
  scrollTo(0, 0);
}

function followLink(click: MouseEvent): void {
  const link = click.target instanceof Element ? click.target.closest("a") : null;
  const wantsNewTab = link?.target === "_blank" || click.ctrlKey || click.metaKey || click.shiftKey || click.altKey;
  if (!link?.href.startsWith(document.baseURI) || wantsNewTab) return;
  click.preventDefault();
  navigate(link.href);
}

addEventListener("click", followLink);
addEventListener("popstate", () => {
  route.value = readAddress();
});

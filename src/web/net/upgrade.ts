import { SECOND } from "../../lib/duration.ts";

/** While the nodes of a cluster serve different versions, each reload may be met by another. */
const LEAST_TIME_BETWEEN_RELOADS = 30 * SECOND;

/** Its name carries a hash of all the page's code, so it tells one version from another. */
function mainScriptOf(page: Document): string | undefined {
  return page.querySelector("script[type=module]")?.getAttribute("src") ?? undefined;
}

async function servedScript(): Promise<string | undefined> {
  try {
    const response = await fetch(location.href, { cache: "no-cache" });
    if (!response.ok) return undefined;
    return mainScriptOf(new DOMParser().parseFromString(await response.text(), "text/html"));
  } catch {
    return undefined;
  }
}

let laterCheck: number | undefined;

/** Reloads the page if the server now has another version of it. Drafts and unsent commands are in storage by then. */
export async function reloadIfUpgraded(): Promise<void> {
  const served = await servedScript();
  if (served === undefined || served === mainScriptOf(document)) return;
  const [load] = performance.getEntriesByType("navigation");
  const wasReloaded = load instanceof PerformanceNavigationTiming && load.type === "reload";
  const wait = wasReloaded ? LEAST_TIME_BETWEEN_RELOADS - performance.now() : 0;
  clearTimeout(laterCheck);
  if (wait > 0) laterCheck = setTimeout(reloadIfUpgraded, wait);
  else location.reload();
}

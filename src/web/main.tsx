import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./kit/theme.ts";
import { render } from "preact";
import { App, PAGES } from "./app.tsx";
import { loadCatalogues } from "./messages/catalogue.ts";
import { language } from "./messages/language.ts";
import { loadMe } from "./net/http.ts";
import { resumeAsLastUser, startFollowingOtherTabs } from "./net/me.ts";
import { loadSite } from "./net/site.ts";
import { reloadIfUpgraded } from "./net/upgrade.ts";
import { route } from "./router.ts";

// An upgrade takes away the files that this version has not fetched yet.
addEventListener("vite:preloadError", reloadIfUpgraded);

async function findOutWho(): Promise<void> {
  if (!(await loadMe())) resumeAsLastUser();
  startFollowingOtherTabs();
  const wanted = new URLSearchParams(location.search).get("as");
  if (wanted) await (await import("./people/switching.ts")).openAs(wanted);
}

const isKnownWho = findOutWho();
void loadSite();
// Fetched alongside the words. A failure is reported when the page is shown.
if (route.value) PAGES[route.value.page]().catch(() => {});
language.subscribe(async () => {
  // See browser-check.js, which has run by now.
  if (document.getElementById("too-old")) return;
  await Promise.all([loadCatalogues(), isKnownWho]);
  render(<App />, document.body);
});

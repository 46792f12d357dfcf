import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./kit/theme.ts";
import { render } from "preact";
import { App, PAGES } from "./app.tsx";
import { loadCatalogues } from "./messages/catalogue.ts";
import { language } from "./messages/language.ts";
import { loadSite } from "./net/site.ts";
import { reloadIfUpgraded } from "./net/upgrade.ts";
import { route } from "./router.ts";

// An upgrade takes away the files that this version has not fetched yet.
addEventListener("vite:preloadError", reloadIfUpgraded);

void loadSite();
// Fetched alongside the words. A failure is reported when the page is shown.
if (route.value) PAGES[route.value.page]().catch(() => {});
language.subscribe(async () => {
  // See browser-check.js, which has run by now.
  if (document.getElementById("too-old")) return;
  await loadCatalogues();
  render(<App />, document.body);
});

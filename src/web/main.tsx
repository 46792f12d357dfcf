import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { App } from "./app.tsx";
import { language } from "./messages/language.ts";
import { loadMessages } from "./messages/shell.ts";
import { loadSite } from "./net/site.ts";
import { reloadIfUpgraded } from "./net/upgrade.ts";

// An upgrade takes away the files that this version has not fetched yet.
addEventListener("vite:preloadError", reloadIfUpgraded);

void loadSite();
language.subscribe(async (code) => {
  await loadMessages(code);
  render(<App />, document.body);
});

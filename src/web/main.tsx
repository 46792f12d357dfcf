import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { App } from "./app.tsx";
import { language } from "./messages/language.ts";
import { loadMessages } from "./messages/shell.ts";
import { loadSite } from "./net/site.ts";

void loadSite();
language.subscribe(async (code) => {
  await loadMessages(code);
  render(<App />, document.body);
});

import type { Refusal } from "../../games/result.ts";
import type { GameUi } from "../game-ui.ts";
import type { RefusalWords } from "./grammar.ts";
import { t } from "./shell.ts";

/** A refusal in the page's language. A game's own words come first. */
export function explain({ code, params = {} }: Refusal, ui?: GameUi): string {
  const words: RefusalWords = { ...t().refusals, ...ui?.refusals() };
  return words[code]?.(params) ?? t().unknownRefusal(code);
}

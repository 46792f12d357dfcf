import type { Refusal } from "../../lib/result.ts";
import type { GameUi } from "../game-ui.ts";
import { refusalWordsFor } from "./catalogue.ts";
import { t } from "./shell.ts";

/** A refusal in the page's language. Games may share a code, so the words of the one in hand come first. */
export function explain({ code, params = {} }: Refusal, ui?: GameUi): string {
  const words = ui?.refusals()[code] ?? refusalWordsFor(code);
  return words?.(params) ?? t().unknownRefusal(code);
}

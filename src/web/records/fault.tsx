import type { VNode } from "preact";
import { suggestsOldEncoding } from "../../games/crossword/gcg/refusals.ts";
import type { Refusal } from "../../lib/result.ts";
import { t as boardWords } from "../crossword/messages/catalogue.ts";
import { explain } from "../messages/explain.ts";
import type { RefusalWords } from "../messages/grammar.ts";
import { t } from "./messages/catalogue.ts";

/** About a file as a whole, so that a line would only mislead. */
const WHOLE_FILE = ["fileTooLarge", "missingPlayer"];

/** Why a record or a position was refused, with its line if it has one. */
export function Fault({ refusal }: { readonly refusal: Refusal | undefined }): VNode | null {
  if (!refusal) return null;
  const { code, params = {} } = refusal;
  const causes: RefusalWords = { ...boardWords().refusals, ...t().faults };
  const line = WHOLE_FILE.includes(code) ? 0 : Number(params.line ?? 0);
  const sentences = [
    line > 0 && t().line(line),
    causes[code]?.(params) ?? explain(refusal),
    line > 0 && suggestsOldEncoding(params) && t().encodingAdvice,
  ];
  return (
    <p class="problem" role="alert">
      {sentences.filter(Boolean).join(" ")}
    </p>
  );
}

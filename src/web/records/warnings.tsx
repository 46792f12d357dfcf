import type { VNode } from "preact";
import { suggestsOldEncoding } from "../../games/crossword/gcg/refusals.ts";
import type { RecordWarning } from "../../games/game.ts";
import { Dialog } from "../kit/dialog.tsx";
import type { RefusalWords } from "../messages/grammar.ts";
import { t } from "./messages/catalogue.ts";

export function describeWarning({ code, params }: RecordWarning): string {
  const words: RefusalWords = t().warnings;
  const cause = words[code]?.(params) ?? code;
  return code === "garbledName" || suggestsOldEncoding(params) ? `${cause} ${t().encodingAdvice}` : cause;
}

interface WarningsProps {
  readonly warnings: readonly RecordWarning[];
  onClose(): void;
}

/** What was amiss in a file that has been opened. Closing it leads on to the game. */
export function Warnings({ warnings, onClose }: WarningsProps): VNode {
  return (
    <Dialog title={t().title} onClose={onClose}>
      <ul class="stack" style={{ textAlign: "start" }}>
        {warnings.map((warning, index) => (
          <li key={index}>
            <b>{t().line(warning.line)}</b> {describeWarning(warning)}
          </li>
        ))}
      </ul>
      <button type="button" class="button primary" onClick={onClose}>
        {t().show}
      </button>
    </Dialog>
  );
}

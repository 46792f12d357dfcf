import type { VNode } from "preact";
import type { Tally } from "../../api/history.ts";
import { t } from "./messages/catalogue.ts";

const FINISHES = ["won", "drawn", "placed", "lost"] as const;

interface TallyBarProps {
  readonly tally: Tally;
  readonly isHeadToHead: boolean;
}

export function TallyBar({ tally, isHeadToHead }: TallyBarProps): VNode {
  const words = t();
  const shown = FINISHES.filter((finish) => finish !== "placed" || tally.placed > 0);
  return (
    <>
      <dl class="figures">
        {shown.map((finish) => (
          <div key={finish}>
            <dt class="note">{words.tally[finish]}</dt>
            <dd>{tally[finish]}</dd>
          </div>
        ))}
      </dl>
      <div class="tally-bar" aria-hidden="true">
        {FINISHES.filter((finish) => tally[finish] > 0).map((finish) => (
          <span key={finish} data-finish={finish} style={{ flexGrow: tally[finish] }} />
        ))}
      </div>
      {isHeadToHead && <p class="note">{words.headToHeadNote}</p>}
    </>
  );
}

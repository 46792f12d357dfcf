import type { VNode } from "preact";
import type { Tally } from "../../api/history.ts";
import { t } from "./messages/catalogue.ts";

const VERDICTS = ["won", "drawn", "placed", "lost"] as const;

interface TallyBarProps {
  readonly tally: Tally;
  readonly isHeadToHead: boolean;
}

export function TallyBar({ tally, isHeadToHead }: TallyBarProps): VNode {
  const words = t();
  const shown = VERDICTS.filter((verdict) => verdict !== "placed" || tally.placed > 0);
  return (
    <>
      <dl class="figures">
        {shown.map((verdict) => (
          <div key={verdict}>
            <dt class="note">{words.tally[verdict]}</dt>
            <dd>{tally[verdict]}</dd>
          </div>
        ))}
      </dl>
      <div class="tally-bar" aria-hidden="true">
        {VERDICTS.filter((verdict) => tally[verdict] > 0).map((verdict) => (
          <span key={verdict} data-verdict={verdict} style={{ flexGrow: tally[verdict] }} />
        ))}
      </div>
      {isHeadToHead && <p class="note">{words.headToHeadNote}</p>}
    </>
  );
}

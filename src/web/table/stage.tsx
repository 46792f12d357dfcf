import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Refusal } from "../../lib/result.ts";
import { mayAct } from "../../table/table.ts";
import type { BoardProps } from "../game-ui.ts";
import { toast } from "../kit/notices.tsx";
import { usePressGuard } from "../kit/press-guard.ts";
import { explain } from "../messages/explain.ts";
import { type ClientTable, playersOf } from "./client-table.ts";
import { draftAt } from "./drafts.ts";
import type { Timeline } from "./timeline.ts";

interface StageProps {
  readonly client: ClientTable;
  readonly timeline: Timeline;
  readonly review: BoardProps["review"];
  readonly hinted: BoardProps["hinted"];
}

/** The game's own board, in all the room that the page leaves. */
export function Stage({ client, timeline, review, hinted }: StageProps): VNode {
  const { id, ui, table, mySeat } = client;
  const draft = useMemo(() => draftAt(id, mySeat ?? "spectator"), [id, mySeat]);
  const turn = ui.rules.turn(timeline.state);
  const guard = usePressGuard();

  async function act(action: unknown, { quiet = false } = {}): Promise<Refusal | undefined> {
    const refusal = await client.send({ type: "move", turn, action });
    if (refusal && !quiet) toast(explain(refusal, ui));
    return refusal;
  }

  return (
    // A browser's translation would turn letters and coordinates into words, and freeze text that changes.
    <div class="stage" translate={false} {...guard}>
      <ui.Board
        key={mySeat}
        settings={table.setup.settings}
        state={timeline.state}
        events={timeline.events}
        players={playersOf(table)}
        mySeat={mySeat}
        isLatest={timeline.isLatest}
        isOver={table.status === "finished"}
        mayAct={timeline.isLatest && mySeat !== undefined && mayAct(table).includes(mySeat)}
        review={review}
        hinted={timeline.isLatest ? hinted : undefined}
        draft={draft}
        act={act}
        explain={(refusal) => explain(refusal, ui)}
      />
    </div>
  );
}

import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Dialog } from "../kit/dialog.tsx";
import { announce } from "../kit/notices.tsx";
import { SeatMark } from "../kit/seat-mark.tsx";
import { t } from "../messages/shell.ts";
import { GAMES } from "../registry.ts";
import { playersOf, type Room } from "./room.ts";
import { Stage } from "./stage.tsx";
import { useTimeline } from "./timeline.ts";
import { Visit } from "./visit.ts";
import "./match.css";

export function TablePage({
  id,
  linkKey,
}: {
  readonly id: string;
  readonly linkKey: string | undefined;
}): VNode | null {
  const visit = useMemo(() => new Visit(id, linkKey), [id, linkKey]);
  useEffect(() => () => visit.connection.close(), [visit]);
  const room = visit.room.value;
  return room?.table.match ? <Match room={room} /> : null;
}

function Match({ room }: { readonly room: Room }): VNode {
  const { ui, table, mySeat } = room;
  const timeline = useTimeline(room);
  const [showsRules, showRules] = useState(false);
  const { moves } = timeline.history;
  const heard = useRef(moves.length);
  useEffect(() => {
    for (const move of moves.slice(heard.current)) announce(move.spoken);
    heard.current = moves.length;
  });
  const scene = { settings: table.setup.settings, state: timeline.state, players: playersOf(table), mySeat };
  const outcome = ui.rules.outcome(timeline.state);
  return (
    <main class="match" data-status={table.status}>
      <div class="row">
        <h1>{GAMES[table.setup.game].cover.name()}</h1>
        <button type="button" class="button small" onClick={() => showRules(true)}>
          {t().rules}
        </button>
      </div>
      <ul class="row">
        {scene.players.map(({ name }, seat) => (
          <li key={seat}>
            <SeatMark seat={seat} /> {name} {ui.seatSummary(timeline.state, seat).score}
          </li>
        ))}
      </ul>
      <Stage room={room} timeline={timeline} review={undefined} />
      <div class="side">
        {outcome && (
          <div class="result">
            <ui.Ending {...scene} outcome={outcome} />
          </div>
        )}
        <ol class="moves">
          {moves.map((move, index) => (
            <li key={move.eventIndex}>
              <button type="button" class="button small quiet" onClick={() => timeline.goTo(index + 1)}>
                {move.text} {move.result}
              </button>
            </li>
          ))}
        </ol>
      </div>
      {showsRules && (
        <Dialog title={t().rules} onClose={() => showRules(false)}>
          <div class="prose">
            <ui.Rules settings={scene.settings} />
          </div>
        </Dialog>
      )}
    </main>
  );
}

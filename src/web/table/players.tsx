import type { VNode } from "preact";
import type { Seat } from "../../games/game.ts";
import { SECOND } from "../../lib/duration.ts";
import { minutesOver, readClock } from "../../table/clock.ts";
import { botAt, memberAt, waitingOn } from "../../table/table.ts";
import { SeatMark } from "../kit/seat-mark.tsx";
import { t } from "../messages/shell.ts";
import { clockFace } from "../messages/time.ts";
import { type ClientTable, nameAt } from "./client-table.ts";
import { PersonName } from "./person.tsx";
import { useSiteTime } from "./ticker.ts";

const CLOCK_TICK = SECOND / 5;
const LOW_ON_TIME = 10 * SECOND;
/** A bot is never timed. */
const ENDLESS = "∞";

interface PlayersProps {
  readonly client: ClientTable;
  /** The game at the step shown, which gives the scores. Clocks and presence are always those of now. */
  readonly state: unknown;
}

export function Players({ client, state }: PlayersProps): VNode {
  const { seats } = client.table;
  return (
    <ul class="players" aria-label={t().match.players} data-count={seats.length} translate={false}>
      {seats.map((_, seat) => (
        <Player key={seat} client={client} state={state} seat={seat} />
      ))}
    </ul>
  );
}

function noteOn({ table }: ClientTable, seat: Seat): string | undefined {
  const player = table.match?.players[seat];
  if (player?.withdrew) return t().match.withdrew[player.withdrew];
  if (player?.standIn) return t().match.standIn[player.standIn.kind];
  const level = botAt(table, seat);
  return level && t().levels[level].toLowerCase();
}

function Player({ client, state, seat }: PlayersProps & { readonly seat: Seat }): VNode {
  const { ui, table } = client;
  const member = memberAt(table, seat);
  const wasHelped = table.match?.players[seat]?.helpedAt !== undefined;
  const { score, scoreLabel, note } = ui.seatSummary(state, seat);
  return (
    <li class="player" aria-current={waitingOn(table).includes(seat)}>
      <SeatMark seat={seat} />
      {member && <PersonName client={client} member={member} />}
      <span class="player-note">
        {[seat === client.mySeat && t().you, noteOn(client, seat), wasHelped && t().match.helped, note]
          .filter(Boolean)
          .join(" · ")}
      </span>
      {score !== undefined && (
        <span class="player-score" role="img" aria-label={scoreLabel ?? String(score)} title={scoreLabel}>
          {score}
        </span>
      )}
      <Clock client={client} seat={seat} />
    </li>
  );
}

function Clock({ client, seat }: { readonly client: ClientTable; readonly seat: Seat }): VNode | null {
  const { table } = client;
  const isTicking = table.setup.clock.kind !== "none" && waitingOn(table).includes(seat);
  const reading = readClock(table, seat, useSiteTime(client, isTicking ? CLOCK_TICK : undefined));
  if (!reading || (table.status === "finished" && table.setup.clock.kind === "perMove")) return null;
  const pace = reading.milliseconds <= LOW_ON_TIME ? "running low" : "running";
  // Once the game is over, it has been taken off the score.
  const owed =
    table.status === "playing" ? minutesOver(reading.milliseconds) * (table.game.overtime?.pointsPerMinute ?? 0) : 0;
  return (
    <span
      class={`player-clock ${reading.running ? pace : ""}`}
      role="timer"
      aria-label={t().clock.of(nameAt(table, seat))}
    >
      {botAt(table, seat) ? ENDLESS : clockFace(reading.milliseconds)}
      {owed > 0 && <small> (−{owed})</small>}
    </span>
  );
}

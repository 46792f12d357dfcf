import type { VNode } from "preact";
import { SECOND } from "../../lib/duration.ts";
import { closingTime, isPaused, pairsItselfAt } from "../../tournament/schedule.ts";
import { clockFace } from "../messages/time.ts";
import { useSiteTime } from "../table/ticker.ts";
import { nameOf } from "./describe.ts";
import { t } from "./messages/catalogue.ts";
import type { ClientTournament } from "./tournament-client.ts";

/** To a non-stop tournament's end, or to the next round; or who has paused it. */
export function Countdown({ client }: { readonly client: ClientTournament }): VNode | null {
  const { tournament } = client;
  const isNonStop = tournament.setup.format === "nonStop";
  const until = isNonStop ? closingTime(tournament) : pairsItselfAt(tournament);
  const now = useSiteTime(client, until === undefined ? undefined : SECOND / 2);
  if (tournament.pause && isPaused(tournament)) {
    return (
      <p class="tournament-countdown" role="status">
        {t().pausedBy(nameOf(tournament, tournament.pause.by))}
      </p>
    );
  }
  if (until === undefined) return null;
  const left = clockFace(Math.max(0, until - now));
  return (
    <p class="tournament-countdown" role="timer">
      {isNonStop ? t().timeLeft(left) : t().nextRoundIn(left)}
    </p>
  );
}

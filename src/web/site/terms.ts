import type { GameId } from "../../games/game.ts";
import { HOUR, SECOND } from "../../lib/duration.ts";
import { type ClockSettings, type HelpRule, overtimeAllowed } from "../../table/setup.ts";
import { t } from "../messages/shell.ts";
import { duration } from "../messages/time.ts";
import { GAMES } from "../registry.ts";

const NO_BREAK_SPACE = "\u00a0";

function describeClock(clock: ClockSettings): string | undefined {
  if (clock.kind === "none") return undefined;
  const time = duration(clock.seconds * SECOND, "short");
  if (clock.kind === "perMove") return t().clock.perMove(time);
  return clock.incrementSeconds > 0 ? `${time} + ${duration(clock.incrementSeconds * SECOND, "short")}` : time;
}

export interface Terms {
  readonly game: GameId;
  readonly settings: unknown;
  readonly clock: ClockSettings;
  readonly help?: HelpRule | undefined;
}

/** A table's settings and clock, in one line. */
export function describeTerms({ game, settings, clock, help }: Terms): string {
  const unbrokenClock = describeClock(clock)?.replaceAll(" ", NO_BREAK_SPACE);
  const overtime = overtimeAllowed(clock) > 0 && t().clock.overtime(duration(overtimeAllowed(clock), "short"));
  return [GAMES[game].cover.describeSettings(settings), unbrokenClock, overtime, help === "on" && t().match.helped]
    .filter(Boolean)
    .join(" · ");
}

/** Longer than anyone sits at a screen. */
export const LONG_WAIT = 3 * HOUR;

export function isSlow(clock: ClockSettings): boolean {
  return clock.kind !== "none" && clock.seconds * SECOND >= LONG_WAIT;
}

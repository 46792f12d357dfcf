import * as v from "valibot";
import { GAMES } from "../games/registry.ts";
import { numbered } from "../lib/entry.ts";
import type { LogId } from "../lib/ids.ts";
import { describeProblem } from "../lib/problem.ts";
import { ok, type Result, refuse } from "../lib/result.ts";
import { lengthOf, tidy } from "../lib/text.ts";
import type { TableRefusalCode } from "../table/refusals.ts";
import type { DecisionContext } from "./context.ts";
import { enter } from "./entries.ts";
import type { TournamentEvent } from "./events.ts";
import { foldTournament } from "./evolve.ts";
import type { TournamentRefusalCode } from "./refusals.ts";
import { isSlow, LONGEST_TITLE, type Plan, type Setup, startsAllAtOnce } from "./setup.ts";

/** Gives the setup with its game's settings filled in. */
export function checkSetup(setup: Setup): Result<Setup, TournamentRefusalCode | TableRefusalCode> {
  const game = GAMES[setup.game];
  const settings = v.safeParse(game.settingsSchema, setup.settings);
  if (!settings.success) return refuse("badSettings", { problem: describeProblem(settings.issues) });
  const { min, max } = game.seatRange(settings.output);
  if (min > 2) return refuse("wrongSeatCount", { least: min, most: max });
  if (setup.overTheBoard && setup.odd !== "bye") return refuse("botNeedsTables");
  const isQuick = !setup.overTheBoard && setup.clock.kind !== "none" && !isSlow(setup.clock);
  if (startsAllAtOnce(setup) && isQuick) return refuse("leagueNeedsSlowClock");
  return ok({ ...setup, settings: settings.output });
}

export function openingEvents(group: LogId, plan: Plan, context: DecisionContext): Result<TournamentEvent[]> {
  const { title: typed, players, ...setup } = plan;
  const title = tidy(typed);
  if (title === "" || lengthOf(title) > LONGEST_TITLE) return refuse("badTournamentTitle", { most: LONGEST_TITLE });
  const created: TournamentEvent = { type: "created", group, title, setup, date: context.date };
  const entered = enter(foldTournament(numbered([created], 0, context.now)), players, context.roster);
  return entered.ok ? ok([created, ...entered.value]) : entered;
}

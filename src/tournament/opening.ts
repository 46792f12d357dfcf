import { numbered } from "../lib/entry.ts";
import type { GroupId } from "../lib/ids.ts";
import { ok, type Result, refuse } from "../lib/result.ts";
import { lengthOf, tidy } from "../lib/text.ts";
import { isSlow } from "../table/setup.ts";
import type { DecisionContext } from "./context.ts";
import { enter } from "./entrants.ts";
import type { TournamentEvent } from "./events.ts";
import { foldTournament } from "./evolve.ts";
import type { TournamentRefusalCode } from "./refusals.ts";
import { LONGEST_TITLE, type Plan, type Setup, startsAllAtOnce } from "./setup.ts";

/** The game's own settings are checked as for any table. */
export function checkSetup(setup: Setup): Result<undefined, TournamentRefusalCode> {
  if (setup.overTheBoard && setup.odd !== "bye") return refuse("botNeedsTables");
  const isQuick = !setup.overTheBoard && setup.clock.kind !== "none" && !isSlow(setup.clock);
  return startsAllAtOnce(setup) && isQuick ? refuse("leagueNeedsSlowClock") : ok(undefined);
}

export function openingEvents(group: GroupId, plan: Plan, context: DecisionContext): Result<TournamentEvent[]> {
  const { title: typed, players, ...setup } = plan;
  const title = tidy(typed);
  if (title === "" || lengthOf(title) > LONGEST_TITLE) return refuse("badTournamentTitle", { most: LONGEST_TITLE });
  const created: TournamentEvent = { type: "created", group, title, setup, date: context.date };
  const entered = enter(foldTournament(numbered([created], 0, context.now)), players, context.roster);
  return entered.ok ? ok([created, ...entered.value]) : entered;
}

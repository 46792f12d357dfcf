import * as v from "valibot";
import { GAMES } from "../games/registry.ts";
import { ok, type Result, refuse } from "../games/result.ts";
import { type Plan, setupFor } from "../table/opening.ts";
import type { Setup } from "../table/setup.ts";
import { protocolOf } from "./registry.ts";

/** Fits a plan to its game's protocol. What the host chose is kept, or refused with the `problem` in words. */
export function classicSetupFor(plan: Plan): Result<Setup> {
  const protocol = protocolOf(plan.game);
  if (!protocol) return refuse("notClassicRules", { problem: "This game has no classic protocol." });
  const chosen = plan.settings;
  const settings = v.is(v.looseObject({}), chosen) ? { ...protocol.defaults, ...chosen } : chosen;
  const setup = setupFor(GAMES[plan.game], { ...plan, settings });
  if (!setup.ok) return setup;
  const problem = protocol.objection(setup.value.settings, setup.value);
  if (problem) return refuse("notClassicRules", { problem });
  return ok({ ...setup.value, timeoutForfeits: protocol.timeoutForfeits });
}

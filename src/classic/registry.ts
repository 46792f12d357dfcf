import * as v from "valibot";
import type { GameId } from "../games/game.ts";
import { GAMES } from "../games/registry.ts";
import { ok, type Result, refuse } from "../lib/result.ts";
import { type Plan, setupFor } from "../table/opening.ts";
import type { Setup } from "../table/setup.ts";
import { battleshipProtocol } from "./battleship/protocol.ts";
import { crosswordProtocol } from "./crossword/protocol.ts";
import { gomokuProtocol } from "./gomoku/protocol.ts";
import type { ClassicGameId, Protocol } from "./protocol.ts";

export const PROTOCOLS: Readonly<Record<ClassicGameId, Protocol>> = {
  crossword: crosswordProtocol,
  battleship: battleshipProtocol,
  gomoku: gomokuProtocol,
};

export function protocolOf(game: GameId): Protocol | undefined {
  const protocols: Partial<Record<GameId, Protocol>> = PROTOCOLS;
  return protocols[game];
}

/** Fits a plan to its game's protocol. What the host chose is kept, or refused with the `problem` in words. */
export function classicSetupFor(plan: Plan): Result<Setup> {
  const protocol = protocolOf(plan.game);
  if (!protocol) return refuse("notClassicRules", { problem: "This game has no classic protocol." });
  if (plan.help === "on")
    return refuse("notClassicRules", { problem: "No classic protocol carries hints or takebacks." });
  const chosen = plan.settings;
  const settings = v.is(v.looseObject({}), chosen) ? { ...protocol.defaults, ...chosen } : chosen;
  const setup = setupFor(GAMES[plan.game], { ...plan, settings });
  if (!setup.ok) return setup;
  const problem = protocol.objection(setup.value.settings, setup.value);
  if (problem) return refuse("notClassicRules", { problem });
  return ok({ ...setup.value, timeoutForfeits: protocol.timeoutForfeits, language: plan.language });
}

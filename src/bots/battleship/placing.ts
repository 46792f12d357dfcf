import { randomFleet } from "../../games/battleship/random-fleet.ts";
import type { FleetPreset } from "../../games/battleship/settings.ts";
import type { Ship } from "../../games/battleship/ship.ts";
import type { BotLevel } from "../../games/game.ts";
import type { Random } from "../../games/random.ts";

export function chooseFleet(preset: FleetPreset, _level: BotLevel, random: Random): Ship[] {
  return randomFleet(preset, random);
}

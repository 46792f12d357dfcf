import type { Cell } from "../../games/battleship/grid.ts";
import { placementsFor, type ShipPlacement } from "../../games/battleship/placement.ts";
import { randomFleet } from "../../games/battleship/random-fleet.ts";
import { FLEET_RULES, type FleetPreset } from "../../games/battleship/settings.ts";
import { type Ship, surroundingsOf } from "../../games/battleship/ship.ts";
import type { BotLevel } from "../../games/game.ts";
import { range } from "../../lib/list.ts";
import { pick, type Random } from "../../lib/random.ts";

/** How many random placements a level compares for each long ship. More would hide it better but be easier to guess. */
const PLACEMENTS_COMPARED: Readonly<Partial<Record<BotLevel, number>>> = { hard: 3, expert: 8 };

export function chooseFleet(preset: FleetPreset, level: BotLevel, random: Random): Ship[] {
  const compared = PLACEMENTS_COMPARED[level];
  if (compared === undefined) return randomFleet(preset, random);
  for (;;) {
    const fleet = tuckFleetAway(preset, compared, random);
    if (fleet) return fleet;
  }
}

/**
 * Long ships will be found anyway, so they go where they use up the least open water: by the border, where a shooter
 * looks last, or sharing their surroundings. One-masters then hide anywhere in what is left. Undefined if no room is.
 */
function tuckFleetAway(preset: FleetPreset, compared: number, random: Random): Ship[] | undefined {
  const fleet: Ship[] = [];
  const claimed = new Set<Cell>();
  const waterUsed = ({ ship }: ShipPlacement): number =>
    surroundingsOf(ship).filter((cell) => !claimed.has(cell)).length;

  for (const length of FLEET_RULES[preset].lengths) {
    const free = placementsFor(length, preset).filter(({ cells }) => !cells.some((cell) => claimed.has(cell)));
    if (free.length === 0) return undefined;
    const candidates = range(length === 1 ? 1 : compared).map(() => pick(free, random));
    const placement = candidates.reduce((best, other) => (waterUsed(other) < waterUsed(best) ? other : best));
    for (const cell of placement.claimed) claimed.add(cell);
    fleet.push(placement.ship);
  }
  return fleet;
}

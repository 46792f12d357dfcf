import { pick, type Random } from "../../lib/random.ts";
import { CELL_COUNT } from "./grid.ts";
import { placementsFor, type ShipPlacement } from "./placement.ts";
import { FLEET_RULES, type FleetPreset } from "./settings.ts";
import type { Ship } from "./ship.ts";

/**
 * Every legal fleet in the allowed placements is equally likely. At the first clash the whole fleet starts again: moving
 * only the ship that clashed would favour some fleets over others.
 */
export function randomFleet(
  preset: FleetPreset,
  random: Random,
  allows: (placement: ShipPlacement) => boolean = () => true,
): Ship[] {
  const choices = FLEET_RULES[preset].lengths.map((length) => placementsFor(length, preset).filter(allows));
  const claimedInAttempt = new Uint32Array(CELL_COUNT);
  for (let attempt = 1; ; attempt++) {
    const fleet: ShipPlacement[] = [];
    for (const placements of choices) {
      const placement = pick(placements, random);
      if (placement.cells.some((cell) => claimedInAttempt[cell] === attempt)) break;
      for (const cell of placement.claimed) claimedInAttempt[cell] = attempt;
      fleet.push(placement);
    }
    if (fleet.length === choices.length) return fleet.map((placement) => placement.ship);
  }
}

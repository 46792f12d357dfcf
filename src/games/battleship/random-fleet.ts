import { pick, type Random } from "../random.ts";
import { type Berth, berthsFor } from "./berth.ts";
import { CELL_COUNT } from "./grid.ts";
import { FLEET_RULES, type FleetPreset } from "./settings.ts";
import type { Ship } from "./ship.ts";

/**
 * Every legal fleet in the allowed berths is equally likely. At the first clash the whole fleet starts again: moving
 * only the ship that clashed would favour some fleets over others.
 */
export function randomFleet(
  preset: FleetPreset,
  random: Random,
  allows: (berth: Berth) => boolean = () => true,
): Ship[] {
  const choices = FLEET_RULES[preset].lengths.map((length) => berthsFor(length, preset).filter(allows));
  const claimedInAttempt = new Uint32Array(CELL_COUNT);
  for (let attempt = 1; ; attempt++) {
    const fleet: Berth[] = [];
    for (const berths of choices) {
      const berth = pick(berths, random);
      if (berth.cells.some((cell) => claimedInAttempt[cell] === attempt)) break;
      for (const cell of berth.claimed) claimedInAttempt[cell] = attempt;
      fleet.push(berth);
    }
    if (fleet.length === choices.length) return fleet.map((berth) => berth.ship);
  }
}

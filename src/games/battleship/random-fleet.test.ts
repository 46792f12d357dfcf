import { expect, test } from "vitest";
import { range } from "../../lib/list.ts";
import { seededRandom } from "../../lib/random.ts";
import { checkFleet } from "./fleet.ts";
import { ship, TOUCHING_FLEET } from "./fleets.testing.ts";
import type { ShipPlacement } from "./placement.ts";
import { randomFleet } from "./random-fleet.ts";
import { FLEET_PRESETS } from "./settings.ts";

test.each(FLEET_PRESETS)("random %s fleets are legal", (preset) => {
  const random = seededRandom(1);
  for (const _ of range(200)) expect(checkFleet(randomFleet(preset, random), preset).ok).toBe(true);
});

test("every fleet is equally likely, even where one ship leaves another little choice", () => {
  // The five-master at A10 leaves one placement for the two-master, and at A1 three: four fleets, not two halves.
  const allowed = [...TOUCHING_FLEET, ship("A10", 5), ship("B10", 2), ship("C10", 2)].map((one) => JSON.stringify(one));
  const allows = (placement: ShipPlacement) => allowed.includes(JSON.stringify(placement.ship));
  const random = seededRandom(1);
  const atA10 = range(600).filter(() => randomFleet("fiveShips", random, allows)[0]?.cell === 90);
  expect(atA10.length / 600).toBeCloseTo(1 / 4, 1);
});

import { pick, type Random } from "../../lib/random.ts";
import { placementsBeside } from "./placement.ts";
import { randomFleet } from "./random-fleet.ts";
import { FLEET_RULES, type FleetPreset } from "./settings.ts";
import type { Ship } from "./ship.ts";

/** One ship drawn badly can take the last room from another, so a dead end is tried again this often. */
const MOST_ATTEMPTS = 50;

/** The lengths that a fleet still lacks, longest first. */
export function missingLengths(ships: readonly Ship[], preset: FleetPreset): number[] {
  const laidOf = (length: number): number => ships.filter((ship) => ship.length === length).length;
  const { lengths } = FLEET_RULES[preset];
  return lengths.filter((length, index) => index - lengths.indexOf(length) >= laidOf(length));
}

/** Adds the missing ships at random. Gives nothing if it finds no room for them. */
export function completeFleet(ships: readonly Ship[], preset: FleetPreset, random: Random): Ship[] | undefined {
  if (ships.length === 0) return randomFleet(preset, random);
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const fleet = tryToComplete(ships, preset, random);
    if (fleet) return fleet;
  }
  return undefined;
}

function tryToComplete(ships: readonly Ship[], preset: FleetPreset, random: Random): Ship[] | undefined {
  const fleet = [...ships];
  for (const length of missingLengths(ships, preset)) {
    const free = placementsBeside(fleet, length, preset);
    if (free.length === 0) return undefined;
    fleet.push(pick(free, random).ship);
  }
  return fleet;
}

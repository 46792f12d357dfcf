import * as v from "valibot";
import { randomFleet } from "../../games/battleship/random-fleet.ts";
import { FLEET_RULES, type FleetPreset } from "../../games/battleship/settings.ts";
import { DIRECTIONS, fitsOnGrid, type Ship } from "../../games/battleship/ship.ts";
import { itemAt } from "../../games/list.ts";
import type { Draft } from "../game-ui.ts";

const WORD_RANGE = 2 ** 32;

const shipSchema = v.object({ cell: v.number(), length: v.number(), direction: v.picklist(DIRECTIONS) });

/** Not from a seed, which an opponent could search for. */
function secretRandom(bound: number): number {
  return Math.floor((itemAt(crypto.getRandomValues(new Uint32Array(1)), 0) / WORD_RANGE) * bound);
}

export function shuffledFleet(preset: FleetPreset): Ship[] {
  return randomFleet(preset, secretRandom);
}

/** The ships laid before a reload, which need be neither a whole fleet nor a legal one. */
export function savedFleet(draft: Draft, preset: FleetPreset): Ship[] | undefined {
  const { lengths } = FLEET_RULES[preset];
  const ships = draft.load(v.array(shipSchema));
  return ships?.every((ship, index) => ship.length === lengths[index] && fitsOnGrid(ship)) ? ships : undefined;
}

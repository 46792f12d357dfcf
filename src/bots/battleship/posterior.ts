import { CELLS } from "../../games/battleship/grid.ts";
import { itemAt } from "../../lib/list.ts";
import type { Random } from "../../lib/random.ts";
import type { Evidence } from "./evidence.ts";
import { FleetSampler } from "./fleet-sampler.ts";

/** Draws between two looks at the clock. */
const BATCH = 64;
/** Where most draws come to a dead end, at most this many are made for each fleet wanted. */
const MOST_DRAWS_PER_FLEET = 20;
/** Some fleet fits every real chart, so whatever the budget, the search for the first one goes on for this long. */
const MOST_DRAWS_FOR_FIRST = 1_000_000;

/** By cell, over all the fleets that fit a chart. */
export interface Chances {
  /** The chance that a ship afloat lies there. */
  readonly mast: readonly number[];
  /** The mean number of ships afloat whose sinking would clear the cell without a shot. */
  readonly clearers: readonly number[];
}

export interface Sampling {
  readonly fleets: number;
  readonly deadline: number;
  readonly random: Random;
}

/** Estimates the chances from whole fleets drawn at random. */
export function estimateChances(evidence: Evidence, sampling: Sampling): Chances {
  const chanceByBit = placementChances(evidence, sampling);
  const mast = CELLS.map(() => 0);
  const claimed = CELLS.map(() => 0);
  for (const { placement } of evidence.open) {
    const chance = itemAt(chanceByBit, placement.bit);
    for (const cell of placement.cells) mast[cell] = (mast[cell] ?? 0) + chance;
    for (const cell of placement.claimed) claimed[cell] = (claimed[cell] ?? 0) + chance;
  }
  return { mast, clearers: claimed.map((chance, cell) => chance - itemAt(mast, cell)) };
}

function placementChances(evidence: Evidence, { fleets, deadline, random }: Sampling): Float64Array {
  const sampler = new FleetSampler(evidence, random);
  const weightByBit = new Float64Array(evidence.table.byBit.length);
  let totalWeight = 0;
  let found = 0;
  for (let draws = 1; found < fleets; draws++) {
    const isSpent = draws > fleets * MOST_DRAWS_PER_FLEET || (draws % BATCH === 0 && performance.now() > deadline);
    if (isSpent && found > 0) break;
    if (found === 0 && draws > MOST_DRAWS_FOR_FIRST) throw new Error("No fleet fits the chart.");
    const weight = sampler.draw();
    if (weight === 0) continue;
    for (const bit of sampler.fleet) weightByBit[bit] = (weightByBit[bit] ?? 0) + weight;
    totalWeight += weight;
    found++;
  }
  return weightByBit.map((weight) => weight / totalWeight);
}

import { CELLS } from "../../games/battleship/grid.ts";
import type { Evidence } from "./evidence.ts";

/** How much more a berth counts for each hit that it accounts for. */
const HIT_WEIGHT = 50;

/** By cell: in how many ways a ship could lie over it, taking each ship alone as if the others were not there. */
export function density({ open, afloat }: Evidence): number[] {
  const ways = CELLS.map(() => 0);
  for (const { berth, hits } of open) {
    const ships = afloat.filter((length) => length === berth.ship.length).length;
    for (const cell of berth.cells) ways[cell] = (ways[cell] ?? 0) + ships * HIT_WEIGHT ** hits;
  }
  return ways;
}

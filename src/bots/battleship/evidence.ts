import type { Cell } from "../../games/battleship/grid.ts";
import type { FleetPreset } from "../../games/battleship/settings.ts";
import { type Chart, cellsMarked } from "../../games/battleship/state.ts";
import { type NumberedPlacement, type PlacementTable, placementTable } from "./placement-table.ts";

export interface OpenPlacement {
  readonly placement: NumberedPlacement;
  /** How many of the chart's hits a ship here would account for. */
  readonly hits: number;
}

/** What a chart says about the ships that are still afloat. */
export interface Evidence {
  readonly table: PlacementTable;
  readonly afloat: readonly number[];
  /** Hits on ships not yet sunk. */
  readonly hits: readonly Cell[];
  /** The placements that the chart allows, each judged by itself. */
  readonly open: readonly OpenPlacement[];
}

export function readChart(chart: Chart, preset: FleetPreset): Evidence {
  const { marks, afloat } = chart;
  const table = placementTable(preset);
  const hits = cellsMarked(chart, "hit");
  const open: OpenPlacement[] = [];
  for (const placement of table.placements) {
    if (!afloat.includes(placement.ship.length)) continue;
    if (!placement.cells.every((cell) => marks[cell] === "unknown" || marks[cell] === "hit")) continue;
    const claimedHits = hits.filter((cell) => placement.claimed.includes(cell));
    const touchesAnotherShip = claimedHits.some((cell) => !placement.cells.includes(cell));
    const wouldHaveSunk = claimedHits.length === placement.ship.length;
    if (!touchesAnotherShip && !wouldHaveSunk) open.push({ placement, hits: claimedHits.length });
  }
  return { table, afloat, hits, open };
}

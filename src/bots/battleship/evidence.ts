import type { Cell } from "../../games/battleship/grid.ts";
import type { FleetPreset } from "../../games/battleship/settings.ts";
import { type Chart, cellsMarked } from "../../games/battleship/state.ts";
import { type BerthTable, berthTable, type NumberedBerth } from "./berth-table.ts";

export interface OpenBerth {
  readonly berth: NumberedBerth;
  /** How many of the chart's hits a ship here would account for. */
  readonly hits: number;
}

/** What a chart says about the ships that are still afloat. */
export interface Evidence {
  readonly table: BerthTable;
  readonly afloat: readonly number[];
  /** Hits on ships not yet sunk. */
  readonly hits: readonly Cell[];
  /** The berths that the chart allows, each judged by itself. */
  readonly open: readonly OpenBerth[];
}

export function readChart(chart: Chart, preset: FleetPreset): Evidence {
  const { marks, afloat } = chart;
  const table = berthTable(preset);
  const hits = cellsMarked(chart, "hit");
  const open: OpenBerth[] = [];
  for (const berth of table.berths) {
    if (!afloat.includes(berth.ship.length)) continue;
    if (!berth.cells.every((cell) => marks[cell] === "unknown" || marks[cell] === "hit")) continue;
    const claimedHits = hits.filter((cell) => berth.claimed.includes(cell));
    const touchesAnotherShip = claimedHits.some((cell) => !berth.cells.includes(cell));
    const wouldHaveSunk = claimedHits.length === berth.ship.length;
    if (!touchesAnotherShip && !wouldHaveSunk) open.push({ berth, hits: claimedHits.length });
  }
  return { table, afloat, hits, open };
}

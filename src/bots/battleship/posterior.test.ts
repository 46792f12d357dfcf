import { expect, test } from "vitest";
import { cell } from "../../games/battleship/fleets.testing.ts";
import { CELLS, columnOf, rowOf } from "../../games/battleship/grid.ts";
import { placementsFor, type ShipPlacement } from "../../games/battleship/placement.ts";
import type { FleetPreset } from "../../games/battleship/settings.ts";
import { type Chart, cellsMarked, type Mark } from "../../games/battleship/state.ts";
import { seededRandom } from "../../lib/random.ts";
import { readChart } from "./evidence.ts";
import { estimateChances } from "./posterior.ts";

/** Only A1 to E5 is still open. */
function cornerChart(afloat: number[], hits: string[]): Chart {
  const marks = CELLS.map((one): Mark => (rowOf(one) < 5 && columnOf(one) < 5 ? "unknown" : "miss"));
  for (const hit of hits) marks[cell(hit)] = "hit";
  return { marks, afloat, sunk: [] };
}

function everyFleet(chart: Chart, preset: FleetPreset) {
  let fleets: ShipPlacement[][] = [[]];
  for (const length of chart.afloat) {
    const placements = placementsFor(length, preset)
      .filter(({ cells }) => cells.every((one) => chart.marks[one] !== "miss"))
      .filter(({ cells }) => cells.some((one) => chart.marks[one] === "unknown"));
    const fits = (fleet: ShipPlacement[], { cells }: ShipPlacement) =>
      !fleet.some(({ claimed }) => cells.some((one) => claimed.includes(one)));
    fleets = fleets.flatMap((fleet) =>
      placements.filter((placement) => fits(fleet, placement)).map((placement) => [...fleet, placement]),
    );
  }
  const hits = cellsMarked(chart, "hit");
  return fleets.filter((fleet) => hits.every((hit) => fleet.some(({ cells }) => cells.includes(hit))));
}

const sampling = () => ({ fleets: 30_000, deadline: Infinity, random: seededRandom(1) });

test.each<[FleetPreset, number[], string[]]>([
  ["classic", [4, 2, 1], []],
  ["classic", [3, 2, 2], ["B2"]],
  ["classic", [4, 3, 2], ["A2", "C2"]],
  ["bent", [4, 2], []],
  ["bent", [4, 3, 1], ["B2", "C3"]],
  ["fiveShips", [4, 3, 3], ["B2", "C2", "C4"]],
])("agrees with counting every %s fleet of %j with hits at %j", (preset, afloat, hits) => {
  const chart = cornerChart(afloat, hits);
  const fleets = everyFleet(chart, preset);
  const placements = fleets.flat();
  const { mast, clearers } = estimateChances(readChart(chart, preset), sampling());
  for (const one of cellsMarked(chart, "unknown")) {
    const meanShips = (part: "cells" | "claimed") =>
      placements.filter((placement) => placement[part].includes(one)).length / fleets.length;
    expect(Math.abs((mast[one] ?? 0) - meanShips("cells"))).toBeLessThan(0.02);
    expect(Math.abs((clearers[one] ?? 0) - (meanShips("claimed") - meanShips("cells")))).toBeLessThan(0.02);
  }
});

test("gives up on a chart that no fleet fits", () => {
  const evidence = readChart(cornerChart([2], ["A1", "E5"]), "classic");
  expect(() => estimateChances(evidence, sampling())).toThrow("No fleet fits the chart.");
});

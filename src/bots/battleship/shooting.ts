import { CELLS, type Cell, cellsAround, cellsBeside, columnOf, rowOf } from "../../games/battleship/grid.ts";
import { placementsFor } from "../../games/battleship/placement.ts";
import { FLEET_RULES, type FleetPreset } from "../../games/battleship/settings.ts";
import { type Chart, cellsMarked } from "../../games/battleship/state.ts";
import type { BotLevel } from "../../games/game.ts";
import { itemAt } from "../../lib/list.ts";
import { pick, randomFraction } from "../../lib/random.ts";
import type { Thinking } from "../bot.ts";
import { type Evidence, readChart } from "./evidence.ts";
import { estimateChances } from "./posterior.ts";

/** The share of careless shots that forget the hits. */
const FORGETFULNESS = 0.6;
/** The fleets that `expert` draws for a shot at full effort. */
const FLEETS_PER_SHOT = 1500;
/** How strongly `expert` avoids cells that a sinking may clear for nothing. Tuned in the arena. */
const THRIFT = 1;
/** How much more a cell is worth when it lies on the chessboard colour that `expert` is sweeping. Tuned likewise. */
const SWEEP_BONUS = 1.2;

/** Gives the cells that the level likes best, all equally. */
type Shooter = (chart: Chart, preset: FleetPreset, thinking: Thinking) => Cell[];

const SHOOTERS: Readonly<Record<BotLevel, Shooter>> = {
  beginner: careless(1),
  easy: careless(0.9),
  casual: careless(0.78),
  medium: careless(0.63),
  club: careless(0.42),
  strong: huntAndTarget,
  hard: shootByDensity,
  expert: shootByPosterior,
};

export function chooseShot(chart: Chart, preset: FleetPreset, level: BotLevel, thinking: Thinking): Cell {
  return pick(SHOOTERS[level](chart, preset, thinking), thinking.random);
}

/** Hunts and targets, but this share of its shots just stay near earlier ones: around a hit, or else beside a miss. */
function careless(share: number): Shooter {
  return (chart, preset, { random }) => {
    if (randomFraction(random) >= share) return huntAndTarget(chart, preset);
    const aroundHits = randomFraction(random) < FORGETFULNESS ? [] : cellsMarked(chart, "hit").flatMap(cellsAround);
    return firstUnknown(chart, [aroundHits, cellsMarked(chart, "miss").flatMap(cellsBeside)]);
  };
}

/** Shoots at random until it hits, then beside the hit, then along the line unless ships may bend. */
function huntAndTarget(chart: Chart, preset: FleetPreset): Cell[] {
  const hits = cellsMarked(chart, "hit");
  if (FLEET_RULES[preset].mayBend) return firstUnknown(chart, [hits.flatMap(cellsBeside)]);
  const inLine = hits.flatMap((hit) => {
    const beside = cellsBeside(hit);
    const opposite = (cell: Cell): Cell => 2 * hit - cell;
    return beside.filter((cell) => beside.includes(opposite(cell)) && hits.includes(opposite(cell)));
  });
  return firstUnknown(chart, [inLine, hits.flatMap(cellsBeside)]);
}

function shootByDensity(chart: Chart, preset: FleetPreset): Cell[] {
  return bestUnknown(chart, density(readChart(chart, preset), preset));
}

/** Looks for a likely hit, but a miss next to a ship is wholly wasted, while open water must mostly be searched anyway. */
function shootByPosterior(chart: Chart, preset: FleetPreset, { budget, random }: Thinking): Cell[] {
  const fleets = Math.ceil(FLEETS_PER_SHOT * budget.effort);
  const { mast, clearers } = estimateChances(readChart(chart, preset), { fleets, deadline: budget.deadline, random });
  const swept = colourToSweep(chart, mast);
  const worth = mast.map((chance, cell) => {
    const bonus = colourOf(cell) === swept ? SWEEP_BONUS : 1;
    return (chance * bonus) / (1 + THRIFT * itemAt(clearers, cell));
  });
  return bestUnknown(chart, worth);
}

/** A ship of two masts or more lies on both colours, so a search need only cover the one with fewer cells left. */
function colourToSweep(chart: Chart, mastChances: readonly number[]): number | undefined {
  if (chart.afloat.includes(1) || chart.marks.includes("hit")) return undefined;
  const possible = cellsMarked(chart, "unknown").filter((cell) => itemAt(mastChances, cell) > 0);
  const light = possible.filter((cell) => colourOf(cell) === 0);
  return light.length <= possible.length / 2 ? 0 : 1;
}

function colourOf(cell: Cell): number {
  return (rowOf(cell) + columnOf(cell)) % 2;
}

/** The unknown cells of the first list that has any, or else all the unknown cells. */
function firstUnknown(chart: Chart, lists: readonly Cell[][]): Cell[] {
  const candidates = lists.map((cells) => cells.filter((cell) => chart.marks[cell] === "unknown"));
  return candidates.find((cells) => cells.length > 0) ?? cellsMarked(chart, "unknown");
}

function bestUnknown(chart: Chart, worth: readonly number[]): Cell[] {
  const unknown = cellsMarked(chart, "unknown");
  const best = Math.max(...unknown.map((cell) => itemAt(worth, cell)));
  return unknown.filter((cell) => worth[cell] === best);
}

/** How much more a placement counts for each hit that it accounts for. */
const HIT_WEIGHT = 50;

/** By cell: in how many ways a ship could lie over it, taking each ship alone as if the others were not there. */
function density({ open, afloat }: Evidence, preset: FleetPreset): number[] {
  const weights = new Map(afloat.map((length) => [length, placementWeight(length, afloat, preset)]));
  const ways = CELLS.map(() => 0);
  for (const { placement, hits } of open) {
    const weight = (weights.get(placement.ship.length) ?? 0) * HIT_WEIGHT ** hits;
    for (const cell of placement.cells) ways[cell] = (ways[cell] ?? 0) + weight;
  }
  return ways;
}

/** A long bent ship has many times the placements of a short one, and each of them is that much less likely. */
function placementWeight(length: number, afloat: readonly number[], preset: FleetPreset): number {
  const ships = afloat.filter((other) => other === length).length;
  return FLEET_RULES[preset].mayBend ? ships / placementsFor(length, preset).length : ships;
}

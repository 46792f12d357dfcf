import { battleship, fire } from "../../games/battleship/game.ts";
import { type Cell, columnOf, GRID_SIDE, rowOf } from "../../games/battleship/grid.ts";
import { randomFleet } from "../../games/battleship/random-fleet.ts";
import type { BattleshipSettings, FleetPreset } from "../../games/battleship/settings.ts";
import type { Ship } from "../../games/battleship/ship.ts";
import { targetOf } from "../../games/battleship/state.ts";
import { type BotLevel, foldGame } from "../../games/game.ts";
import type { Random } from "../../lib/random.ts";
import type { Thinking } from "../bot.ts";
import { chooseShot } from "./shooting.ts";

const SHOOTER = 0;
const OWNER = 1;

/** How many shots a level needs to sink a fleet that never shoots back. It sees only the public chart. */
export function shotsToSink(
  ships: readonly Ship[],
  settings: BattleshipSettings,
  level: BotLevel,
  thinking: Thinking,
): number {
  const state = foldGame(battleship, settings, 2, [
    { type: "placed", seat: SHOOTER },
    { type: "placed", seat: OWNER, ships },
  ]);
  const target = targetOf(state, SHOOTER);
  const chart = { marks: target.marks, sunk: target.sunk, afloat: target.afloat };
  while (!state.ending) {
    const cell = chooseShot(chart, settings.fleet, level, thinking);
    for (const event of fire(state, SHOOTER, cell)) battleship.evolve(state, event);
  }
  return target.shotsTaken;
}

/** A random fleet whose ships of two or more masts all lie along the border, as many people place them. */
export function edgeFleet(preset: FleetPreset, random: Random): Ship[] {
  return randomFleet(preset, random, ({ cells }) => cells.length === 1 || cells.every(isOnBorder));
}

function isOnBorder(cell: Cell): boolean {
  return [rowOf(cell), columnOf(cell)].some((line) => line === 0 || line === GRID_SIDE - 1);
}

import { CELL_COUNT } from "../../games/battleship/grid.ts";
import { FLEET_RULES } from "../../games/battleship/settings.ts";
import { cellsOf, surroundingsOf } from "../../games/battleship/ship.ts";
import { type BattleshipState, cellsMarked, opponentOf, SEATS, targetOf } from "../../games/battleship/state.ts";
import type { Seat } from "../../games/game.ts";
import { itemAt, range, sum } from "../../lib/list.ts";

/** The share of the water around a ship that its sinking clears before anyone has shot there. */
const CLEARED_SHARE = 0.65;
/** The chance that a turn spent on a wounded ship does not sink it. */
const CHANCE_OF_NOT_SINKING = 0.5;

/**
 * Each seat's chance of winning, from a state that holds both fleets. A miss ends a turn, so the game is a race: the
 * seat to shoot wins unless it needs more misses than the other.
 */
export function winChances(state: BattleshipState): number[] {
  const mover = chancesOfFinishing(state, state.shooter);
  const waiter = chancesOfFinishing(state, opponentOf(state.shooter));
  const waiterNeeds = waiter.map((chance, misses) => chance - (waiter[misses - 1] ?? 0));
  const moverWins = Math.min(1, sum(waiterNeeds.map((chance, misses) => chance * itemAt(mover, misses))));
  return SEATS.map((seat) => (seat === state.shooter ? moverWins : 1 - moverWins));
}

/** By number of misses: the chance of sinking the fleet with no more than that many, searching the water at random. */
function chancesOfFinishing(state: BattleshipState, seat: Seat): number[] {
  const target = targetOf(state, seat);
  const { marks, ships = [] } = target;
  const afloat = ships.filter((ship) => marks[ship.cell] !== "sunk");
  const masts = new Set(afloat.flatMap(cellsOf));
  const clearable = new Set(FLEET_RULES[state.settings.fleet].mayTouch ? [] : afloat.flatMap(surroundingsOf));
  const water = cellsMarked(target, "unknown").filter((cell) => !masts.has(cell));
  const toSearch = water.length - CLEARED_SHARE * water.filter((cell) => clearable.has(cell)).length;

  return range(CELL_COUNT).map((misses) => {
    if (misses >= toSearch) return 1;
    const unsearched = 1 - (misses + 1) / (toSearch + 1);
    const chancesAfloat = afloat.map((ship) => {
      const isWounded = cellsOf(ship).some((cell) => marks[cell] === "hit");
      return isWounded ? CHANCE_OF_NOT_SINKING ** (misses + 1) : unsearched ** ship.length;
    });
    return chancesAfloat.reduce((allSunk, chance) => allSunk * (1 - chance), 1);
  });
}

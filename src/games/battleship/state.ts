import { itemAt } from "../../lib/list.ts";
import type { Seat } from "../game.ts";
import type { BattleshipEvent, BattleshipOutcomeReason, ShotEvent } from "./event.ts";
import { CELLS, type Cell } from "./grid.ts";
import { type BattleshipSettings, FLEET_RULES } from "./settings.ts";
import { cellsOf, type Ship } from "./ship.ts";

export const SEATS: readonly Seat[] = [0, 1];

/** What everyone knows of a cell. `cleared` is water that nobody shot at, known because a sunk ship touches it. */
export type Mark = "unknown" | "miss" | "cleared" | "hit" | "sunk";

/** What everyone knows of one seat's grid. */
export interface Chart {
  /** By cell. */
  marks: Mark[];
  sunk: Ship[];
  /** The lengths of the ships not yet sunk, longest first. */
  afloat: number[];
}

/** One seat's own grid: its fleet, and what the other seat has fired at it. */
export interface Side extends Chart {
  placed: boolean;
  /** Undefined until placed, and for a viewer who may not know them. */
  ships: Ship[] | undefined;
  /** The latest shot at this grid. */
  lastShot: Cell | undefined;
  shotsTaken: number;
}

export interface BattleshipState {
  readonly settings: BattleshipSettings;
  /** By the seat that owns the grid. */
  readonly sides: readonly Side[];
  shooter: Seat;
  /** The latest shot of the game, with the seat that fired it. */
  lastShot: Pick<ShotEvent, "seat" | "cell" | "result"> | undefined;
  ending: { readonly winner: Seat | undefined; readonly reason: BattleshipOutcomeReason } | undefined;
}

export function opponentOf(seat: Seat): Seat {
  return 1 - seat;
}

/** The grid that this seat fires at. */
export function targetOf(state: BattleshipState, seat: Seat): Side {
  return itemAt(state.sides, opponentOf(seat));
}

export function hitsOn(chart: Chart): number {
  return chart.marks.filter((mark) => mark === "hit" || mark === "sunk").length;
}

export function cellsMarked(chart: Chart, mark: Mark): Cell[] {
  return CELLS.filter((cell) => chart.marks[cell] === mark);
}

export function initialState(settings: BattleshipSettings): BattleshipState {
  const sides = SEATS.map(
    (): Side => ({
      marks: CELLS.map(() => "unknown"),
      sunk: [],
      afloat: [...FLEET_RULES[settings.fleet].lengths],
      placed: false,
      ships: undefined,
      lastShot: undefined,
      shotsTaken: 0,
    }),
  );
  return { settings, sides, shooter: 0, lastShot: undefined, ending: undefined };
}

export function evolve(state: BattleshipState, event: BattleshipEvent): void {
  switch (event.type) {
    case "placed": {
      const side = itemAt(state.sides, event.seat);
      side.placed = true;
      side.ships = event.ships?.map((ship) => ({ ...ship }));
      return;
    }
    case "shot":
      markShot(targetOf(state, event.seat), event);
      state.lastShot = { seat: event.seat, cell: event.cell, result: event.result };
      state.shooter = event.result === "miss" ? opponentOf(event.seat) : event.seat;
      return;
    case "ended":
      state.ending = { winner: event.winner, reason: event.reason };
      return;
  }
}

function markShot(side: Side, shot: ShotEvent): void {
  side.lastShot = shot.cell;
  side.shotsTaken++;
  side.marks[shot.cell] = shot.result;
  if (shot.result !== "sunk") return;
  for (const cell of cellsOf(shot.ship)) side.marks[cell] = "sunk";
  for (const cell of shot.cleared) side.marks[cell] = "cleared";
  side.sunk.push({ ...shot.ship });
  side.afloat.splice(side.afloat.indexOf(shot.ship.length), 1);
}

import { sum } from "../../lib/list.ts";
import { pick } from "../../lib/random.ts";
import { ok, type Result, refuse } from "../../lib/result.ts";
import type { Game, Phase, Seat, World } from "../game.ts";
import { type BattleshipAction, type BattleshipRefusalCode, battleshipActionSchema } from "./action.ts";
import type { BattleshipEvent } from "./event.ts";
import { checkFleet } from "./fleet.ts";
import { type Cell, writeCell } from "./grid.ts";
import { randomFleet } from "./random-fleet.ts";
import { type BattleshipSettings, battleshipSettingsSchema, FLEET_RULES, fleetToDraw } from "./settings.ts";
import { cellsOf, type Ship, shipAt, surroundingsOf } from "./ship.ts";
import {
  type BattleshipState,
  cellsMarked,
  evolve,
  hitsOn,
  initialState,
  opponentOf,
  SEATS,
  targetOf,
} from "./state.ts";

type Decision = Result<BattleshipEvent[], BattleshipRefusalCode>;

export const battleship: Game<BattleshipSettings, BattleshipState, BattleshipAction, BattleshipEvent> = {
  id: "battleship",
  settingsSchema: battleshipSettingsSchema,
  actionSchema: battleshipActionSchema,
  hasSecrets: true,

  seatRange: () => ({ min: SEATS.length, max: SEATS.length }),
  revealsToClassic: (settings) => settings.openFleets,

  initial: initialState,
  open: () => [],
  decide,
  timeOut,
  withdraw: (_state, seat) => [{ type: "ended", winner: opponentOf(seat), reason: "withdrawal" }],
  stop: (state) => [{ type: "ended", winner: leaderOf(state), reason: "stopped" }],

  evolve,
  redact: (event, viewer) =>
    event.type === "placed" && event.seat !== viewer ? { type: "placed", seat: event.seat } : event,

  turn: (state) => (phase(state) === "setup" ? 0 : 1 + sum(state.sides.map((side) => side.shotsTaken))),
  phase,
  waitingOn,
  mayAct: waitingOn,
  outcome: ({ ending }) =>
    ending && { places: SEATS.map((seat) => (opponentOf(seat) === ending.winner ? 2 : 1)), reason: ending.reason },
};

/** Whoever has more hits. */
function leaderOf(state: BattleshipState): Seat | undefined {
  return SEATS.find((seat) => hitsOn(targetOf(state, seat)) > hitsOn(targetOf(state, opponentOf(seat))));
}

function phase(state: BattleshipState): Phase {
  return state.sides.every((side) => side.placed) ? "move" : "setup";
}

function waitingOn(state: BattleshipState): Seat[] {
  if (state.ending) return [];
  return phase(state) === "setup" ? SEATS.filter((seat) => !state.sides[seat]?.placed) : [state.shooter];
}

function decide(state: BattleshipState, seat: Seat, action: BattleshipAction, world: World): Decision {
  switch (action.type) {
    case "place":
      return place(state, seat, action.ships);
    case "placeAtRandom":
      return place(state, seat, randomFleet(fleetToDraw(state.settings), world.random));
    case "shoot":
      return shoot(state, seat, action.cell, state.settings.openFleets && action.evenIfWater === true);
  }
}

function timeOut(state: BattleshipState, seat: Seat, world: World): BattleshipEvent[] {
  if (phase(state) === "setup") {
    return [{ type: "placed", seat, ships: randomFleet(fleetToDraw(state.settings), world.random) }];
  }
  return fire(state, seat, pick(cellsMarked(targetOf(state, seat), "unknown"), world.random));
}

function place(state: BattleshipState, seat: Seat, ships: readonly Ship[]): Decision {
  if (state.sides[seat]?.placed) return refuse("fleetAlreadyPlaced");
  const fleet = checkFleet(ships, state.settings.fleet);
  return fleet.ok ? ok([{ type: "placed", seat, ships: fleet.value }]) : fleet;
}

function shoot(state: BattleshipState, seat: Seat, cell: Cell, evenIfWater: boolean): Decision {
  if (phase(state) === "setup") return refuse("fleetsNotPlaced");
  const mark = targetOf(state, seat).marks[cell];
  const isWater = mark === "miss" || mark === "cleared";
  if (mark === "unknown" || (isWater && evenIfWater)) return ok(fire(state, seat, cell));
  return refuse(mark === "cleared" ? "knownWater" : "alreadyShot", { cell: writeCell(cell) });
}

/** The events of a shot at any cell but a mast already hit, whoever is to move. */
export function fire(state: BattleshipState, seat: Seat, cell: Cell): BattleshipEvent[] {
  const { ships, marks, afloat } = targetOf(state, seat);
  if (!ships) throw new Error("Only a state that holds the fleet can answer a shot.");

  const shot = { type: "shot", seat, cell } as const;
  const ship = shipAt(ships, cell);
  if (!ship) return [{ ...shot, result: "miss" }];
  if (cellsOf(ship).some((mast) => mast !== cell && marks[mast] !== "hit")) return [{ ...shot, result: "hit" }];

  const water = FLEET_RULES[state.settings.fleet].mayTouch ? [] : surroundingsOf(ship);
  const cleared = water.filter((around) => marks[around] === "unknown");
  const sinking: BattleshipEvent = { ...shot, result: "sunk", ship, cleared };
  return afloat.length > 1 ? [sinking] : [sinking, { type: "ended", winner: seat, reason: "fleetSunk" }];
}

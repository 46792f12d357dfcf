import { itemAt, range } from "../../lib/list.ts";
import { ok, type Result, refuse } from "../../lib/result.ts";
import type { Game, Seat } from "../game.ts";
import { type Placement, someoneCanWin } from "./draw.ts";
import { type Cell, geometryOf } from "./geometry.ts";
import { countStone, createLineCounts, rowThrough } from "./lines.ts";
import { writeCell } from "./notation.ts";
import { cheapestPath, completesPath, createGroups, joinStone, withStone } from "./paths.ts";
import { plainMove } from "./plain-move.ts";
import { type GomokuSettings, hasPathGoal, settingsSchema } from "./settings.ts";
import {
  actionSchema,
  EMPTY,
  type Goal,
  type GomokuAction,
  type GomokuEvent,
  type GomokuReason,
  type GomokuRefusalCode,
  type GomokuState,
  hasSwapRule,
  playingFrom,
  SWAP,
} from "./state.ts";
import { evolveTakeback, takeBack } from "./takeback.ts";

export const gomoku: Game<GomokuSettings, GomokuState, GomokuAction, GomokuEvent> = {
  id: "gomoku",
  settingsSchema,
  actionSchema,
  hasSecrets: false,
  seatRange: () => ({ min: 2, max: 3 }),
  initial,
  open: () => [],
  decide,
  timeOut: (state, seat, world) => place(state, seat, plainMove(state, world.random)),
  withdraw,
  stop,
  takeBack,
  evolve,
  redact: (event) => event,
  turn: (state) => state.turn,
  phase: () => "move",
  waitingOn,
  mayAct: waitingOn,
  outcome: (state) => state.outcome,
};

function initial(settings: GomokuSettings, seats: number): GomokuState {
  const geometry = geometryOf(settings);
  return {
    settings,
    seats,
    stones: new Int8Array(geometry.cellCount).fill(EMPTY),
    stoneCount: 0,
    moves: [],
    turn: 0,
    toMove: 0,
    lastMove: undefined,
    swapOffered: false,
    withdrawn: [],
    goals: [],
    outcome: undefined,
    lines: createLineCounts(geometry),
    groups: hasPathGoal(settings) ? createGroups(geometry) : undefined,
  };
}

function waitingOn(state: GomokuState): Seat[] {
  return state.outcome ? [] : [state.toMove];
}

function decide(state: GomokuState, seat: Seat, action: GomokuAction): Result<GomokuEvent[], GomokuRefusalCode> {
  if (action.type === "swap") return state.swapOffered ? ok([{ type: "swapped", seat }]) : refuse("swapNotOffered");
  const holder = state.stones[action.cell];
  if (holder === undefined) return refuse("offBoard");
  if (holder !== EMPTY) return refuse("cellTaken", { cell: writeCell(geometryOf(state.settings), action.cell) });
  return ok(place(state, seat, action.cell));
}

function place(state: GomokuState, seat: Seat, cell: Cell): GomokuEvent[] {
  const goal = goalReached(state, seat, cell);
  const placed: GomokuEvent = goal ? { type: "placed", seat, cell, goal } : { type: "placed", seat, cell };
  const order = playingFrom(state, seat + 1);
  return [
    placed,
    ...ending(state, {
      order,
      roundIsOver: itemAt(order, 0) < seat,
      goals: goal ? [...state.goals, { ...goal, seat }] : state.goals,
      withdrawn: state.withdrawn,
      stone: { seat, cell },
    }),
  ];
}

function goalReached({ settings, stones, groups }: GomokuState, seat: Seat, cell: Cell): Goal | undefined {
  const geometry = geometryOf(settings);
  const row = rowThrough(stones, geometry, cell, seat);
  if (row.length > 0) return { kind: "row", cells: row };
  if (!groups || !completesPath(groups, stones, geometry, cell, seat)) return undefined;
  const path = cheapestPath(withStone(stones, cell, seat), geometry, seat, 0);
  return path && { kind: "path", cells: path };
}

function withdraw(state: GomokuState, seat: Seat): GomokuEvent[] {
  const order = playingFrom(state, state.toMove).filter((other) => other !== seat);
  return [
    { type: "withdrew", seat },
    ...ending(state, {
      order,
      roundIsOver: itemAt(order, 0) < state.toMove,
      goals: state.goals.filter((goal) => goal.seat !== seat),
      withdrawn: [...state.withdrawn, seat],
      stone: undefined,
    }),
  ];
}

/** A draw, unless someone has reached a goal in a round that was being played out. */
function stop(state: GomokuState): GomokuEvent[] {
  const winners = state.goals.length > 0 ? state.goals.map((goal) => goal.seat) : playingFrom(state, 0);
  return [{ type: "ended", places: placesOf(state.seats, winners, state.withdrawn), reason: "stopped" }];
}

function placesOf(seats: number, winners: readonly Seat[], withdrawn: readonly Seat[]): number[] {
  return range(seats).map((seat) => {
    if (withdrawn.includes(seat)) return seats - withdrawn.indexOf(seat);
    return winners.includes(seat) ? 1 : winners.length + 1;
  });
}

/** How things stand after a move or a withdrawal that the state does not hold yet. */
interface NextPosition extends Pick<GomokuState, "goals" | "withdrawn"> {
  /** The seats that play on, the next to move first. */
  readonly order: readonly Seat[];
  readonly roundIsOver: boolean;
  readonly stone: Placement | undefined;
}

/** The event that ends the game, if it is over. */
function ending(state: GomokuState, { order, roundIsOver, goals, withdrawn, stone }: NextPosition): GomokuEvent[] {
  const end = (reason: GomokuReason, winners: readonly Seat[]): GomokuEvent[] => [
    { type: "ended", places: placesOf(state.seats, winners, withdrawn), reason },
  ];
  const [firstGoal] = goals;
  if (!firstGoal) {
    if (order.length === 1) return end("lastPlayer", order);
    return someoneCanWin(state, order, stone) ? [] : end("draw", order);
  }
  const boardIsFull = state.stoneCount + (stone ? 1 : 0) === state.stones.length;
  if (state.settings.rules === "classic" && !roundIsOver && !boardIsFull) return [];
  const winners = goals.map((goal) => goal.seat);
  return end(winners.length > 1 ? "shared" : firstGoal.kind, winners);
}

function evolve(state: GomokuState, event: GomokuEvent): void {
  switch (event.type) {
    case "placed":
      putStone(state, event.seat, event.cell);
      state.stoneCount++;
      state.moves.push(event.cell);
      if (event.goal) state.goals.push({ seat: event.seat, kind: event.goal.kind, cells: [...event.goal.cells] });
      state.swapOffered = state.stoneCount === 1 && hasSwapRule(state);
      passTurn(state, event.seat);
      break;
    case "swapped":
      state.lines = createLineCounts(geometryOf(state.settings));
      if (state.lastMove !== undefined) putStone(state, event.seat, state.lastMove);
      state.moves.push(SWAP);
      state.swapOffered = false;
      passTurn(state, event.seat);
      break;
    case "tookBack":
      evolveTakeback(state, event);
      break;
    case "withdrew":
      state.withdrawn.push(event.seat);
      state.goals = state.goals.filter((goal) => goal.seat !== event.seat);
      if (state.toMove === event.seat) passTurn(state, event.seat);
      break;
    case "ended":
      state.outcome = { places: [...event.places], reason: event.reason };
      state.swapOffered = false;
      break;
  }
}

function putStone(state: GomokuState, seat: Seat, cell: Cell): void {
  const geometry = geometryOf(state.settings);
  state.stones[cell] = seat;
  state.lastMove = cell;
  countStone(state.lines, geometry, cell, seat);
  if (state.groups) joinStone(state.groups, state.stones, geometry, cell);
}

function passTurn(state: GomokuState, from: Seat): void {
  state.toMove = itemAt(playingFrom(state, from + 1), 0);
  state.turn++;
}

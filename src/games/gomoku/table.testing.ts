import * as v from "valibot";
import { testWorld } from "../games.testing.ts";
import { gomoku } from "./game.ts";
import { geometryOf } from "./geometry.ts";
import { parseCell, writeCell } from "./notation.ts";
import type { GomokuAction, GomokuEvent } from "./state.ts";

/** Every kind of board and goal, in sizes that are quick to play out. */
export const RULE_SETS = [
  {},
  { side: 4, row: 4, swap: false },
  { side: 3, row: 3 },
  { side: 15, flat: true, swap: false },
  { side: 5, row: 4, flat: true },
  { side: 9, row: 7, flat: true },
  { rules: "classic", row: 5, scale: 1 },
  { rules: "classic", row: 5, scale: 2 },
];

export const PATH_RULES = { rules: "classic", row: 5, scale: 3 };

export function settingsFrom(input: unknown) {
  return v.parse(gomoku.settingsSchema, input);
}

/** A game to play by hand, with cells in notation. */
export class TestTable {
  readonly world = testWorld(1);
  readonly events: GomokuEvent[] = [];
  readonly settings;
  readonly geometry;
  readonly state;
  readonly seats;

  constructor(input: unknown, seats = 2) {
    this.settings = settingsFrom(input);
    this.geometry = geometryOf(this.settings);
    this.state = gomoku.initial(this.settings, seats);
    this.seats = seats;
  }

  cell(name: string) {
    const cell = parseCell(this.geometry, name);
    if (!cell.ok) throw new Error(`${name}: ${cell.refusal.code}`);
    return cell.value;
  }

  names(cells: readonly number[] | undefined) {
    return cells?.map((cell) => writeCell(this.geometry, cell)).join(" ");
  }

  apply(events: GomokuEvent[]) {
    for (const event of events) gomoku.evolve(this.state, event);
    this.events.push(...events);
    return this;
  }

  decide(action: GomokuAction) {
    return gomoku.decide(this.state, this.state.toMove, action, this.world);
  }

  act(action: GomokuAction) {
    if (this.state.outcome) throw new Error("The game is over.");
    const decision = this.decide(action);
    if (!decision.ok) throw new Error(decision.refusal.code);
    return this.apply(decision.value);
  }

  /** Takes each seat's moves, starting with the seat to move, and plays them in turn until one list runs out. */
  play(...movesBySeat: string[]) {
    const lists = movesBySeat.map((moves) => moves.split(" "));
    for (let turn = 0; ; turn++) {
      const name = lists[turn % lists.length]?.shift();
      if (!name) return this;
      this.act({ type: "place", cell: this.cell(name) });
    }
  }

  withdraw(seat: number) {
    return this.apply(gomoku.withdraw(this.state, seat, this.world));
  }
}

/** In a cube of side 15: a path from the first layer to the last that never runs straight for five cells. */
export const WINDING_PATH =
  "h8:1 h8:2 h8:3 h8:4 i8:4 i8:5 i8:6 i8:7 h8:7 h8:8 h8:9 h8:10 i8:10 i8:11 i8:12 i8:13 h8:13 h8:14 h8:15".split(" ");

/** Cells of a cube of side 15 that do nothing for their owner. */
export function idleCells(count: number) {
  return Array.from(
    { length: count },
    (_, index) => `${"adgjm"[index % 5]}${index < 25 ? 1 : 15}:${1 + 3 * (Math.floor(index / 5) % 5)}`,
  );
}

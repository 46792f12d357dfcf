import type { Seat, World } from "../../games/game.ts";
import { gomoku } from "../../games/gomoku/game.ts";
import { type Cell, cellAt, type Geometry, geometryOf, isOnBoard } from "../../games/gomoku/geometry.ts";
import type { GomokuSettings } from "../../games/gomoku/settings.ts";
import type { GomokuEvent, GomokuState } from "../../games/gomoku/state.ts";
import { ok, type Result, refuse } from "../../lib/result.ts";
import type { Move } from "./codec.ts";

/** Placing and withdrawing consult neither. */
const NO_WORLD: World = { random: () => 0, words: { has: () => false } };

/** A stone, or with no cell a player's leaving. */
interface Step {
  readonly seat: Seat;
  readonly cell?: Cell;
}

/** A client's own copy of the game. No message gives the turn or the result, so each side applies the rules. */
export class Replica {
  readonly geometry: Geometry;
  state: GomokuState;
  #steps: Step[] = [];

  constructor(settings: GomokuSettings, seats: number) {
    this.geometry = geometryOf(settings);
    this.state = gomoku.initial(settings, seats);
  }

  cellOf({ point }: Move): Cell {
    return isOnBoard(this.geometry, point) ? cellAt(this.geometry, point) : -1;
  }

  place(seat: Seat, cell: Cell): Result<Cell> {
    if (!gomoku.waitingOn(this.state).includes(seat)) return refuse("notYourTurn");
    const events = gomoku.decide(this.state, seat, { type: "place", cell }, NO_WORLD);
    if (!events.ok) return events;
    this.#record({ seat, cell }, events.value);
    return ok(cell);
  }

  withdraw(seat: Seat): void {
    const { outcome, withdrawn, seats } = this.state;
    if (outcome || withdrawn.includes(seat) || seat < 0 || seat >= seats) return;
    this.#record({ seat }, gomoku.withdraw(this.state, seat, NO_WORLD));
  }

  /** Takes the newest stone off the board. */
  takeBack(): void {
    const newest = this.#steps.findLastIndex(({ cell }) => cell !== undefined);
    this.#replay(this.#steps.filter((_, index) => index !== newest));
  }

  /** A history does not say when a player left, so those known to have gone leave after their last stone. */
  adopt(history: readonly Move[]): boolean {
    const steps: Step[] = history.map((move) => ({ seat: move.player, cell: this.cellOf(move) }));
    for (const seat of this.state.withdrawn) {
      steps.splice(steps.findLastIndex((step) => step.seat === seat) + 1, 0, { seat });
    }
    return this.#replay(steps);
  }

  /** Gives `false` at a step that is against the rules. */
  #replay(steps: readonly Step[]): boolean {
    this.state = gomoku.initial(this.state.settings, this.state.seats);
    this.#steps = [];
    for (const { seat, cell } of steps) {
      if (cell === undefined) this.withdraw(seat);
      else if (!this.place(seat, cell).ok) return false;
    }
    return true;
  }

  #record(step: Step, events: readonly GomokuEvent[]): void {
    this.#steps.push(step);
    for (const event of events) gomoku.evolve(this.state, event);
  }
}

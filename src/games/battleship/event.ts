import type { Seat } from "../game.ts";
import type { Cell } from "./grid.ts";
import type { Ship } from "./ship.ts";

export type BattleshipOutcomeReason = "fleetSunk" | "withdrawal" | "stopped";

interface PlacedEvent {
  readonly type: "placed";
  readonly seat: Seat;
  /** Left out for everyone but the owner. */
  readonly ships?: readonly Ship[];
}

interface Shot {
  readonly type: "shot";
  /** Who fired. */
  readonly seat: Seat;
  readonly cell: Cell;
}

interface Sinking {
  readonly result: "sunk";
  readonly ship: Ship;
  /** The unknown cells around the ship that this proves to be water; none where ships may touch. */
  readonly cleared: readonly Cell[];
}

export type ShotEvent = Shot & ({ readonly result: "miss" | "hit" } | Sinking);

interface EndedEvent {
  readonly type: "ended";
  /** Left out for a draw, which only a stopped game can be. */
  readonly winner?: Seat | undefined;
  readonly reason: BattleshipOutcomeReason;
}

export type BattleshipEvent = PlacedEvent | ShotEvent | EndedEvent;

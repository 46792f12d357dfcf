import type { Seat } from "../game.ts";
import type { GomokuState } from "./types.ts";

/** The seats still playing, in the order in which they move, starting at `first` or the next one after it. */
export function playingFrom({ seats, withdrawn }: GomokuState, first: Seat): Seat[] {
  const order: Seat[] = [];
  for (let offset = 0; offset < seats; offset++) {
    const seat = (first + offset) % seats;
    if (!withdrawn.includes(seat)) order.push(seat);
  }
  return order;
}

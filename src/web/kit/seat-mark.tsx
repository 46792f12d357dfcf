import type { VNode } from "preact";
import type { Seat } from "../../games/game.ts";

const CIRCLE = "M8 1.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13z";
const DIAMOND = "M8 .5 15.5 8 8 15.5.5 8z";
const SQUARE = "M2 2h12v12H2z";
const TRIANGLE = "m8 1 7.5 13H.5z";

/** On a 16 by 16 grid. */
export const SEAT_SHAPES = [CIRCLE, DIAMOND, SQUARE, TRIANGLE];

/** A seat's own colour and shape. It goes beside a name, and says nothing to a screen reader. */
export function SeatMark({ seat }: { readonly seat: Seat }): VNode {
  return (
    <svg class="seat-mark" viewBox="0 0 16 16" aria-hidden="true" style={{ fill: `var(--seat-${seat})` }}>
      <path d={SEAT_SHAPES[seat]} />
    </svg>
  );
}

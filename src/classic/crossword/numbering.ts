import type { Seat } from "../../games/game.ts";
import type { Connection } from "../connection.ts";
import { TIME_TO_WAIT_FOR_SEAT } from "../limits.ts";

const REST_BETWEEN_LOOKS = TIME_TO_WAIT_FOR_SEAT / 20;

/**
 * Promises a new client the first free seat after the host's, or says why not. If that seat is promised already, it
 * waits a moment: the other connection may be a check of the port, whose hanging up has yet to be read.
 */
export async function promiseSeat(connection: Connection): Promise<Seat | "underWay" | "noSeat"> {
  const { host, table, promisedSeats, clock } = connection.venue;
  const patienceEndsAt = clock.now() + TIME_TO_WAIT_FOR_SEAT;
  for (;;) {
    const outline = await host.outline(table);
    if (!outline.ok || !connection.isOpen) return "noSeat";
    if (outline.value.status !== "open") return "underWay";

    const freeSeats = outline.value.freeSeats.filter((free) => free > 0);
    const seat = freeSeats.find((free) => !promisedSeats.has(free));
    if (seat === freeSeats[0] || clock.now() >= patienceEndsAt) {
      if (seat !== undefined) promisedSeats.add(seat);
      return seat ?? "noSeat";
    }
    await connection.rest(REST_BETWEEN_LOOKS);
  }
}

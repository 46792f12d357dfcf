import type { PersonId } from "../../lib/ids.ts";
import { seatOf, type Table } from "../../table/table.ts";
import type { ClassicSeat } from "../classic-seat.ts";
import { type Element, NO_ID } from "./codec.ts";

/** Who one client has been told is at the table. A player in a game under way stays on it to the end. */
export class AnnouncedMembers {
  readonly #me: PersonId;
  #ids = new Map<PersonId, number>();

  constructor(me: PersonId) {
    this.#me = me;
  }

  /** What brings the client up to date. Someone who changes seats leaves and joins again. */
  update(classicSeat: ClassicSeat): Element[] {
    const { table } = classicSeat;
    const before = this.#ids;
    const now = this.#idsAt(table);
    this.#ids = now;

    const left = [...before].filter(([person, id]) => now.get(person) !== id && !this.#isHandedOver(table, id));
    const joined = [...now].filter(([person, id]) => before.get(person) !== id);
    return [
      ...left.map(([, id]): Element => ({ type: "playerLeft", id })),
      ...joined.map(([person, id]): Element => {
        if (id !== NO_ID) return { type: "playerJoined", id, name: classicSeat.nameAt(id), mode: "player" };
        return { type: "playerJoined", id, name: table.members.get(person)?.name ?? "", mode: "spectator" };
      }),
    ];
  }

  #idsAt(table: Table): Map<PersonId, number> {
    const ids = new Map<PersonId, number>();
    for (const { id: person, gone } of table.members.values()) {
      const seat = seatOf(table, person);
      if (person !== this.#me && (seat !== undefined || !gone)) ids.set(person, seat ?? NO_ID);
    }
    return ids;
  }

  /** Once the game is under way, to say that a player has left is to say that their seat is skipped. */
  #isHandedOver(table: Table, id: number): boolean {
    return table.match !== undefined && id !== NO_ID;
  }
}

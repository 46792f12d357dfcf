import { itemAt, range } from "../../../lib/list.ts";
import type { Seat } from "../../game.ts";
import { rank, reasonToEnd } from "../ending.ts";
import type { Ending, Tally } from "../events.ts";
import { bagSize, bagTiles, type CrosswordState, playerAt, seatsPlaying } from "../state.ts";
import { HIDDEN, knownTiles, rackValue, type Tiles } from "../tiles.ts";
import { type GcgWarning, warningAt } from "./warnings.ts";

/** Gathers a record's end lines, which come one by one but make a single event. */
export class Settlement {
  /** Of the latest end line. */
  line: number | undefined;
  readonly #state: CrosswordState;
  /** By seat; nothing for a seat that has no end line. */
  readonly #shares: ({ lost: number; gained: number } | undefined)[];

  constructor(state: CrosswordState) {
    this.#state = state;
    this.#shares = state.players.map(() => undefined);
  }

  add(seat: Seat, points: number, line: number): void {
    const { lost, gained } = this.#shareOf(seat);
    this.#shares[seat] = points < 0 ? { lost: lost - points, gained } : { lost, gained: gained + points };
    this.line = line;
  }

  total(seat: Seat): number {
    const { lost, gained } = this.#shareOf(seat);
    return playerAt(this.#state, seat).score - lost + gained;
  }

  /** When nobody goes out, Quackle takes each rack off its holder's score, but writes a line for the last mover only. */
  deductUnwrittenRacks(names: readonly string[]): GcgWarning[] {
    const { line } = this;
    const reason = reasonToEnd(this.#state);
    if (line === undefined || this.#hasGains() || (reason !== "passes" && reason !== "scoreless")) return [];
    const unwritten = seatsPlaying(this.#state).filter((seat) => !this.#shares[seat]);
    return unwritten.flatMap((seat) => {
      const name = itemAt(names, seat);
      const rack = this.#lastRack(seat);
      const points = rackValue(this.#state.settings.language, rack);
      this.add(seat, -points, line);
      const deducted = warningAt(line, "rackDeducted", { name, points });
      return rack.includes(HIDDEN) ? [deducted, warningAt(line, "lastRackUnknown", { name })] : [deducted];
    });
  }

  ending(): Ending {
    const tallies = range(this.#shares.length).map(
      (seat): Tally => ({ rack: this.#lastRack(seat), ...this.#shareOf(seat), score: this.total(seat) }),
    );
    const reason = reasonToEnd(this.#state) ?? (this.#hasGains() ? "wentOut" : "scoreless");
    return { reason, places: rank(tallies, this.#state.resigned), tallies };
  }

  #shareOf(seat: Seat): { lost: number; gained: number } {
    return this.#shares[seat] ?? { lost: 0, gained: 0 };
  }

  #hasGains(): boolean {
    return this.#shares.some((share) => share && share.gained > 0);
  }

  /** With the bag empty and every other rack known, the tiles that are left over are this rack's unknown ones. */
  #lastRack(seat: Seat): Tiles {
    const { rack } = playerAt(this.#state, seat);
    const completed = knownTiles(rack) + bagTiles(this.#state);
    return bagSize(this.#state) === 0 && completed.length === rack.length ? completed : rack;
  }
}

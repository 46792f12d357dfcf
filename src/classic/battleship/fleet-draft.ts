import { checkShip } from "../../games/battleship/fleet.ts";
import { parseCell, rowOf } from "../../games/battleship/grid.ts";
import { placementsFor } from "../../games/battleship/placement.ts";
import { randomFleet } from "../../games/battleship/random-fleet.ts";
import { FLEET_RULES } from "../../games/battleship/settings.ts";
import { cellsOf, type Ship } from "../../games/battleship/ship.ts";
import { pick, type Random } from "../../lib/random.ts";
import { describeRefusal } from "../wording.ts";
import { FLEET } from "./codec.ts";

const SHIP = /^(?<start>[a-j] ?\d+)(?:[ -]*(?<end>[a-j]\d+)| (?<way>[a-z]+))?$/i;
const DIRECTION_WORDS = { across: /^(a|across|h|r|right)$/i, down: /^(d|down|v)$/i };

/** A fleet as it is placed, from the four-master down. */
export class FleetDraft {
  readonly ships: Ship[] = [];

  /** Nothing once the fleet is whole. */
  get nextLength(): number | undefined {
    return FLEET_RULES[FLEET].lengths[this.ships.length];
  }

  /** Takes `A1 across`, `A1 down` or `A1-A4`, and gives what is wrong, if anything. */
  place(line: string, length: number): string | undefined {
    const ship = parseShip(line, length);
    if (!ship) {
      if (length === 1) return "Type a cell, such as A1, or random.";
      return `Type where the ${length} masts go: A1 across, A1 down or A1-A${length}. Or type random.`;
    }
    const checked = checkShip([...this.ships, ship], this.ships.length, FLEET);
    if (!checked.ok) return describeRefusal(checked.refusal);
    this.ships.push(ship);
    return undefined;
  }

  /** Ships placed longest first always leave room for the next. */
  fillAtRandom(random: Random): void {
    if (this.ships.length === 0) this.ships.push(...randomFleet(FLEET, random));
    for (let length = this.nextLength; length !== undefined; length = this.nextLength) {
      const free = placementsFor(length, FLEET).filter(
        ({ ship }) => checkShip([...this.ships, ship], this.ships.length, FLEET).ok,
      );
      this.ships.push(pick(free, random).ship);
    }
  }
}

function parseShip(line: string, length: number): Ship | undefined {
  const { start = "", end, way = "" } = SHIP.exec(line)?.groups ?? {};
  const [cell, other] = [parseCell(start), parseCell(end ?? start)];
  if (cell === undefined || other === undefined) return undefined;
  if (DIRECTION_WORDS.across.test(way)) return { cell, length, direction: "across" };
  if (DIRECTION_WORDS.down.test(way)) return { cell, length, direction: "down" };

  const ship: Ship = {
    cell: Math.min(cell, other),
    length,
    direction: rowOf(cell) === rowOf(other) ? "across" : "down",
  };
  return way === "" && cellsOf(ship).at(-1) === Math.max(cell, other) ? ship : undefined;
}

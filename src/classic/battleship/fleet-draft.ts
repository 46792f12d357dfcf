import { checkShip } from "../../games/battleship/fleet.ts";
import { parseCell, rowOf } from "../../games/battleship/grid.ts";
import { completeFleet } from "../../games/battleship/partial-fleet.ts";
import { FLEET_RULES } from "../../games/battleship/settings.ts";
import { cellsOf, DIRECTIONS, type Ship, shipOf } from "../../games/battleship/ship.ts";
import type { Random } from "../../lib/random.ts";
import type { Messages } from "../messages/en.ts";
import { keywordIn } from "../terminal/keywords.ts";
import { describeRefusal } from "../wording.ts";
import { FLEET } from "./codec.ts";

const SHIP = /^(?<start>[a-j] ?\d+)(?:[ -]*(?<end>[a-j]\d+)| (?<way>[a-z]+))?$/i;

/** A fleet as it is placed, from the four-master down. */
export class FleetDraft {
  ships: Ship[] = [];
  readonly #messages: Messages;

  constructor(messages: Messages) {
    this.#messages = messages;
  }

  /** Nothing once the fleet is whole. */
  get nextLength(): number | undefined {
    return FLEET_RULES[FLEET].lengths[this.ships.length];
  }

  /** Takes `A1 across`, `A1 down`, `A1-A4` or `A1 A2 A3 B3`, and gives what is wrong, if anything. */
  place(line: string, length: number): string | undefined {
    const words = this.#messages.battleship;
    const ship = parseMasts(line, length) ?? parseStraightShip(line, length, this.#messages);
    if (!ship) return length === 1 ? words.typeMast : words.typeShip(length);
    const checked = checkShip([...this.ships, ship], this.ships.length, FLEET);
    if (!checked.ok) return describeRefusal(checked.refusal, this.#messages);
    this.ships.push(ship);
    return undefined;
  }

  /** With straight ships, since the protocol does not say whether the table takes bent ones. `false` if there is no room. */
  fillAtRandom(random: Random): boolean {
    const fleet = completeFleet(this.ships, "classic", random);
    if (fleet) this.ships = fleet;
    return fleet !== undefined;
  }
}

function parseMasts(line: string, length: number): Ship | undefined {
  const cells = line.split(/[ ,-]+/).map(parseCell);
  return cells.length === length && cells.every((cell) => cell !== undefined) ? shipOf(cells) : undefined;
}

function parseStraightShip(line: string, length: number, messages: Messages): Ship | undefined {
  const { start = "", end, way = "" } = SHIP.exec(line)?.groups ?? {};
  const [cell, other] = [parseCell(start), parseCell(end ?? start)];
  if (cell === undefined || other === undefined) return undefined;
  const direction = keywordIn(way, DIRECTIONS, messages);
  if (direction) return { cell, length, direction };

  const ship: Ship = {
    cell: Math.min(cell, other),
    length,
    direction: rowOf(cell) === rowOf(other) ? "across" : "down",
  };
  return way === "" && cellsOf(ship).at(-1) === Math.max(cell, other) ? ship : undefined;
}

import type { Cell } from "../../../games/gomoku/geometry.ts";
import { EMPTY } from "../../../games/gomoku/state.ts";
import { itemAt } from "../../../lib/list.ts";
import { Board, type Player, type Position } from "../board.ts";
import { Threat } from "../combos.ts";
import type { MoveList } from "../move-list.ts";
import { type Selectivity, WITH_NETWORK } from "../selectivity.ts";
import { ThreatMap } from "../threat-map.ts";
import { DIGEST_BITS, DIGEST_MASK, DIGESTS_OF_KEY, TAKEN, THREAT_OF_DIGEST } from "./digests.ts";
import { Evaluator } from "./evaluator.ts";
import { cellOf, DIRECTIONS, fieldOf, keyOf, type Lines, linesOf, oppositeShiftOf, ROW, shiftOf } from "./lines.ts";
import { type Network, trainedNetwork } from "./network.ts";

/** What placing a stone and taking it back, and giving a move its priority, cost as a board's work. */
const WORK = { stone: 20, move: 1 } as const;

export function suitsFlatBoard({ geometry, players, exact }: Position): boolean {
  const { depth, row, directions } = geometry;
  return depth === 1 && row === ROW && directions.length === DIRECTIONS && players === 2 && !exact;
}

/** Five or more in a row between two players on one layer: quicker than a `PatternBoard`, and judged by the network. */
export class FlatBoard extends Board {
  readonly selectivity: Selectivity = WITH_NETWORK;
  readonly #sightings: Lines["sightings"];
  /** As player 0 sees them. */
  readonly #keys: Uint16Array;
  /** For each cell, both players' digests, and both their threats as last set. */
  readonly #digests: Int32Array;
  readonly #threats: Uint8Array;
  readonly #threatMaps: readonly [ThreatMap, ThreatMap];
  readonly #evaluators: readonly [Evaluator, Evaluator];

  constructor({ geometry, stones }: Position, network: Network = trainedNetwork()) {
    super(geometry);
    const { emptyKeys, sightings } = linesOf(geometry);
    this.#sightings = sightings;
    this.#keys = emptyKeys.slice();
    this.#digests = new Int32Array(geometry.cellCount);
    this.#threats = new Uint8Array(geometry.cellCount);
    this.#threatMaps = [new ThreatMap(geometry.cellCount), new ThreatMap(geometry.cellCount)];
    stones.forEach((holder, cell) => {
      if (holder !== EMPTY) this.place(cell, holder);
    });
    this.line.length = 0;
    this.work = 0;
    this.#evaluators = [new Evaluator(this, 0, network), new Evaluator(this, 1, network)];
  }

  cellThreats(player: Player): ThreatMap {
    return this.#threatMaps[player === 0 ? 0 : 1];
  }

  spoilersOf(attacker: Player, fork: Cell): Cell[] {
    const spoilers = [fork];
    const blocker = fieldOf(1 - attacker, 0);
    const sightings = itemAt(this.#sightings, fork);
    for (let index = 0; index < sightings.length; index++) {
      const sighting = sightings[index] ?? 0;
      const cell = cellOf(sighting);
      // A cell that the fork needs would itself make a four.
      if (this.cellThreats(attacker).threatAt(cell) < Threat.four) continue;
      const key = this.#keys[fork * DIRECTIONS + (keyOf(sighting) % DIRECTIONS)] ?? 0;
      const blocked = key + (blocker << oppositeShiftOf(sighting));
      const digests = (this.#digests[fork] ?? 0) - (DIGESTS_OF_KEY[key] ?? 0) + (DIGESTS_OF_KEY[blocked] ?? 0);
      if ((THREAT_OF_DIGEST[(digests >> (attacker * DIGEST_BITS)) & DIGEST_MASK] ?? 0) < Threat.fork)
        spoilers.push(cell);
    }
    return spoilers;
  }

  estimate(player: Player): number {
    return this.#evaluators[player === 0 ? 0 : 1].estimate();
  }

  priorityOf(player: Player, cell: Cell): number {
    const evaluator = this.#evaluators[player === 0 ? 0 : 1];
    evaluator.prepareMoves();
    return evaluator.priorityOf(cell);
  }

  strengthOf(player: Player, cell: Cell): number {
    return ((this.#digests[cell] ?? 0) >> (player * DIGEST_BITS)) & DIGEST_MASK;
  }

  addPromising(player: Player, moves: MoveList): void {
    const evaluator = this.#evaluators[player === 0 ? 0 : 1];
    const digests = this.#digests;
    evaluator.prepareMoves();
    for (let cell = 0; cell < digests.length; cell++) {
      if ((digests[cell] ?? 0) > 0) moves.add(cell, evaluator.priorityOf(cell));
    }
    this.work += moves.size * WORK.move;
  }

  protected addStone(cell: Cell, player: Player): void {
    this.work += WORK.stone;
    this.#showStone(cell, fieldOf(player, 0));
  }

  protected removeStone(cell: Cell, player: Player): void {
    this.#showStone(cell, -fieldOf(player, 0));
  }

  /** A negative field takes the stone away. */
  #showStone(cell: Cell, field: number): void {
    const keys = this.#keys;
    const digests = this.#digests;
    const digestsOfKey = DIGESTS_OF_KEY;
    const sightings = this.#sightings[cell] ?? [];
    this.#setDigests(cell, (digests[cell] ?? 0) ^ TAKEN);
    for (let index = 0; index < sightings.length; index++) {
      const sighting = sightings[index] ?? 0;
      const before = keys[keyOf(sighting)] ?? 0;
      const after = before + (field << shiftOf(sighting));
      const change = ((digestsOfKey[after] ?? 0) - (digestsOfKey[before] ?? 0)) | 0;
      keys[keyOf(sighting)] = after;
      this.#setDigests(cellOf(sighting), ((digests[cellOf(sighting)] ?? 0) + change) | 0);
    }
  }

  #setDigests(cell: Cell, digests: number): void {
    const first = THREAT_OF_DIGEST[digests & 0xffff] ?? Threat.none;
    const second = THREAT_OF_DIGEST[digests >>> 16] ?? Threat.none;
    const threats = first | (second << 4);
    this.#digests[cell] = digests;
    if (threats === this.#threats[cell]) return;
    this.#threats[cell] = threats;
    this.#threatMaps[0].setThreat(cell, first);
    this.#threatMaps[1].setThreat(cell, second);
  }
}

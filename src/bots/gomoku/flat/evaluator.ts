import type { Cell } from "../../../games/gomoku/geometry.ts";
import { EMPTY } from "../../../games/gomoku/state.ts";
import type { Board, Player } from "../board.ts";
import { asEstimate, POINTS_PER_LOGIT } from "../score.ts";
import { cellOf, DIRECTIONS, Field, fieldOf, keyOf, type Lines, linesOf, shiftOf } from "./lines.ts";
import { CELL_UNIT, CHANNELS, CHANNELS_PER_WORD, Layers, type Network, TOTAL_UNIT, VALUE_CHANNELS } from "./network.ts";
import { SHAPE_OF_KEY } from "./shapes.ts";

const WORDS = CHANNELS / CHANNELS_PER_WORD;
const VALUE_WORDS = VALUE_CHANNELS / CHANNELS_PER_WORD;
/** Where each key's shape starts among the network's words. */
const START_OF_KEY = SHAPE_OF_KEY.map((shape) => shape * WORDS);

/** Totals outgrow a byte, so each word of channels is added up as two: its even bytes and its odd ones. */
const EVEN_BYTES = 0x00ff00ff;
const TOTAL_WORDS = 2 * VALUE_WORDS;

/** Added to a cell's count of stones in sight while it holds one itself. */
const OCCUPIED = 64;

/** Masks for what a cell gives to the totals: it gives nothing unless it is free and sees a stone. */
const ALL = -1;
const NONE = 0;

/** What following a stone, and the layers above the cells, cost as a board's work. */
const WORK = { stone: 13, layers: 14 } as const;

/** Four shapes add up to 128 in a byte whose sum is nothing. Keeps what each byte has beyond that. */
function positivePart(sums: number): number {
  const highBits = sums & 0x80808080;
  return sums & (highBits - (highBits >>> 7));
}

/** Of the two channels that share one of these words. The other is two further on. */
function lowChannelOf(pair: number): number {
  return (pair >> 1) * CHANNELS_PER_WORD + (pair & 1);
}

function halfPoints(weight: number): number {
  return Math.floor(weight * CELL_UNIT * POINTS_PER_LOGIT * 2 + 1 / 2);
}

/**
 * Runs the network for one player as the mover. It catches up with the board only when asked, and then changes only
 * the cells in line with the new stones.
 */
export class Evaluator {
  readonly #board: Board;
  readonly #player: Player;
  readonly #shapes: Int32Array;
  readonly #layers: Layers;
  readonly #sightings: Lines["sightings"];
  readonly #keys: Uint16Array;
  readonly #stonesInSight: Uint8Array;
  /** The board's line as far as it has been followed: each is a cell times 4, plus the stone's field. */
  readonly #followed: number[] = [];
  /** The totals of the value channels, for each length of that line. */
  readonly #totals: Int32Array;
  readonly #moveWeights = new Int32Array(2 * (WORDS - VALUE_WORDS));
  #hasMoveWeights = false;
  #estimate: number | undefined;

  /** For a board whose line is empty. */
  constructor(board: Board, player: Player, network: Network) {
    const { emptyKeys, sightings } = linesOf(board.geometry);
    this.#board = board;
    this.#player = player;
    this.#shapes = network.shapes;
    this.#layers = new Layers(network);
    this.#sightings = sightings;
    this.#keys = emptyKeys.slice();
    this.#stonesInSight = new Uint8Array(board.stones.length);
    this.#totals = new Int32Array((board.stones.length + 1) * TOTAL_WORDS);
    board.stones.forEach((holder, cell) => {
      if (holder !== EMPTY) this.#addStone(cell, fieldOf(holder, player), 0);
    });
  }

  estimate(): number {
    this.#catchUp();
    this.#estimate ??= this.#judge();
    return this.#estimate;
  }

  /** Must come before `priorityOf`, in each new position. */
  prepareMoves(): void {
    this.estimate();
    if (this.#hasMoveWeights) return;
    const weights = this.#layers.moveWeights();
    for (let pair = 0; pair < this.#moveWeights.length; pair++) {
      const channel = lowChannelOf(pair);
      this.#moveWeights[pair] = (halfPoints(weights[channel] ?? 0) << 16) + halfPoints(weights[channel + 2] ?? 0);
    }
    this.#hasMoveWeights = true;
    this.#board.work += WORK.layers;
  }

  priorityOf(cell: Cell): number {
    const weights = this.#moveWeights;
    const shapes = this.#shapes;
    const key = cell * DIRECTIONS;
    const first = this.#startOf(key);
    const second = this.#startOf(key + 1);
    const third = this.#startOf(key + 2);
    const fourth = this.#startOf(key + 3);
    let products = 0;
    for (let word = VALUE_WORDS, pair = 0; word < WORDS; word++) {
      const half = ((shapes[first + word] ?? 0) + (shapes[second + word] ?? 0)) | 0;
      const channels = positivePart((half + (shapes[third + word] ?? 0) + (shapes[fourth + word] ?? 0)) | 0);
      // Two channels times their two weights, the other way round, leave the sum of both products in the high half.
      products = (products + Math.imul(channels & EVEN_BYTES, weights[pair++] ?? 0)) | 0;
      products = (products + Math.imul((channels >> 8) & EVEN_BYTES, weights[pair++] ?? 0)) | 0;
    }
    // The weights were in half points.
    return products >> (16 + 1);
  }

  #judge(): number {
    const { totals } = this.#layers;
    const start = this.#followed.length * TOTAL_WORDS;
    for (let pair = 0; pair < TOTAL_WORDS; pair++) {
      const both = this.#totals[start + pair] ?? 0;
      const channel = lowChannelOf(pair);
      totals[channel] = (both & 0xffff) * TOTAL_UNIT;
      totals[channel + 2] = (both >>> 16) * TOTAL_UNIT;
    }
    this.#board.work += WORK.layers;
    return asEstimate(this.#layers.judge() * POINTS_PER_LOGIT);
  }

  #catchUp(): void {
    const followed = this.#followed;
    const totals = this.#totals;
    const { length } = this.#board.line;
    let shared = 0;
    while (shared < length && shared < followed.length && followed[shared] === this.#stoneAt(shared)) shared++;
    if (shared === length && shared === followed.length) return;
    this.#estimate = undefined;
    this.#hasMoveWeights = false;
    while (followed.length > shared) this.#removeStone(followed.pop() ?? 0);
    while (followed.length < length) {
      const stone = this.#stoneAt(followed.length);
      const start = followed.push(stone) * TOTAL_WORDS;
      for (let index = start; index < start + TOTAL_WORDS; index++) totals[index] = totals[index - TOTAL_WORDS] ?? 0;
      this.#addStone(stone >> 2, stone & Field.blocked, start);
      this.#board.work += WORK.stone;
    }
  }

  #stoneAt(index: number): number {
    const cell = this.#board.line[index] ?? 0;
    return (cell << 2) | fieldOf(this.#board.stones[cell] ?? EMPTY, this.#player);
  }

  /** Changes the totals that begin at `start`. */
  #addStone(cell: Cell, field: number, start: number): void {
    const keys = this.#keys;
    const stonesInSight = this.#stonesInSight;
    const wasSeen = stonesInSight[cell] ?? 0;
    const ownShape = this.#startOf(cell * DIRECTIONS);
    if (wasSeen > 0) this.#replaceShape(cell * DIRECTIONS, ownShape, ALL, ownShape, NONE, start);
    stonesInSight[cell] = wasSeen + OCCUPIED;
    const sightings = this.#sightings[cell] ?? [];
    for (let index = 0; index < sightings.length; index++) {
      const sighting = sightings[index] ?? 0;
      const key = keyOf(sighting);
      const before = this.#startOf(key);
      const inSight = stonesInSight[cellOf(sighting)] ?? 0;
      keys[key] = (keys[key] ?? 0) + (field << shiftOf(sighting));
      stonesInSight[cellOf(sighting)] = inSight + 1;
      const after = this.#startOf(key);
      if (inSight >= OCCUPIED || (before === after && inSight > 0)) continue;
      this.#replaceShape(key, before, inSight > 0 ? ALL : NONE, after, ALL, start);
    }
  }

  #removeStone(stone: number): void {
    const keys = this.#keys;
    const stonesInSight = this.#stonesInSight;
    const sightings = this.#sightings[stone >> 2] ?? [];
    stonesInSight[stone >> 2] = (stonesInSight[stone >> 2] ?? 0) - OCCUPIED;
    for (let index = 0; index < sightings.length; index++) {
      const sighting = sightings[index] ?? 0;
      const key = keyOf(sighting);
      keys[key] = (keys[key] ?? 0) - ((stone & Field.blocked) << shiftOf(sighting));
      stonesInSight[cellOf(sighting)] = (stonesInSight[cellOf(sighting)] ?? 0) - 1;
    }
  }

  /** Moves the totals by what a cell gives with one shape in place of another. */
  #replaceShape(
    key: number,
    before: number,
    beforeMask: number,
    after: number,
    afterMask: number,
    start: number,
  ): void {
    const shapes = this.#shapes;
    const totals = this.#totals;
    // The cell's other three keys.
    const first = this.#startOf(key ^ 1);
    const second = this.#startOf(key ^ 2);
    const third = this.#startOf(key ^ 3);
    for (let word = 0, index = start; word < VALUE_WORDS; word++, index += 2) {
      const others = ((shapes[first + word] ?? 0) + (shapes[second + word] ?? 0) + (shapes[third + word] ?? 0)) | 0;
      const lost = positivePart((others + (shapes[before + word] ?? 0)) | 0) & beforeMask;
      const gained = positivePart((others + (shapes[after + word] ?? 0)) | 0) & afterMask;
      totals[index] = (totals[index] ?? 0) + (gained & EVEN_BYTES) - (lost & EVEN_BYTES);
      totals[index + 1] = (totals[index + 1] ?? 0) + ((gained >> 8) & EVEN_BYTES) - ((lost >> 8) & EVEN_BYTES);
    }
  }

  #startOf(key: number): number {
    return START_OF_KEY[this.#keys[key] ?? 0] ?? 0;
  }
}

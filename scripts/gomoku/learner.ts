import { cellOf, DIRECTIONS, fieldOf, keyOf, linesOf, shiftOf } from "../../src/bots/gomoku/flat/lines.ts";
import {
  CELL_UNIT,
  CHANNELS,
  HIDDEN_UNITS,
  Layers,
  MOVE_CHANNELS,
  type NetworkFile,
  TOTAL_UNIT,
  VALUE_CHANNELS,
} from "../../src/bots/gomoku/flat/network.ts";
import { SHAPE_OF_KEY } from "../../src/bots/gomoku/flat/shapes.ts";
import type { Cell } from "../../src/games/gomoku/geometry.ts";
import { itemAt, range } from "../../src/lib/list.ts";
import { type Random, randomFraction } from "../../src/lib/random.ts";
import type { Example } from "./examples.ts";
import { FLAT } from "./games.ts";
import { Parameters } from "./parameters.ts";
import { ShapeTable } from "./shape-table.ts";

/** Of the loss on moves, against the loss on chances. */
const WEIGHT_OF_MOVES = 0.15;
const TOTAL_PER_CELL = TOTAL_UNIT / CELL_UNIT;
/** The layers learn so much faster than the shapes, each of which moves with several traits at once. */
const RATE_OF_LAYERS = 3;
/** Channels take the two sides in turn, so each side starts with weights of both signs. */
const FIRST_MOVE_WEIGHTS = [-1, -1, 1, 1, 1, 1, -1, -1];
const DECIMALS = 4;

const { emptyKeys, sightings } = linesOf(FLAT);

/** Cross-entropies. That of the chance leaves out what no network could avoid. */
export interface Loss {
  readonly chance: number;
  readonly move: number;
}

/** The network in floating point, with the slopes of its loss. `src/bots/gomoku/flat/network.ts` describes it. */
export class Learner {
  readonly #shapes: ShapeTable;
  readonly #weights: Readonly<Record<"hidden" | "value" | "moves", Parameters>>;
  readonly #layers: Layers;
  /** For the example at hand: the free cells in sight of a stone, where each key's shape starts, and each cell's channels. */
  #cells: Cell[] = [];
  readonly #starts = new Int32Array(emptyKeys.length);
  readonly #channels = new Float64Array(FLAT.cellCount * CHANNELS);
  /** The slope of the loss at each cell's priority. */
  readonly #prioritySlopes = new Float64Array(FLAT.cellCount);

  constructor(random: Random) {
    const noise = (count: number, spread: number): number[] =>
      range(count).map(() => (2 * randomFraction(random) - 1) * spread);
    const hidden = new Parameters(noise(HIDDEN_UNITS * (VALUE_CHANNELS + 1), 0.4));
    const value = new Parameters([
      ...noise(HIDDEN_UNITS, 0.2),
      ...range(VALUE_CHANNELS).map((channel) => 0.15 * (-1) ** channel),
      0,
    ]);
    const moves = new Parameters(
      range(MOVE_CHANNELS).flatMap((channel) => [
        ...noise(HIDDEN_UNITS, 0.01),
        itemAt(FIRST_MOVE_WEIGHTS, channel % FIRST_MOVE_WEIGHTS.length),
      ]),
    );
    this.#shapes = new ShapeTable(random);
    this.#weights = { hidden, value, moves };
    this.#layers = new Layers({ hidden: hidden.values, value: value.values, moves: moves.values });
  }

  /** Adds the example's slopes to the batch. */
  study(example: Example): Loss {
    this.#findShapes(example);
    this.#fillChannels();
    const predicted = 1 / (1 + Math.exp(-this.#layers.judge()));
    const moveWeights = this.#layers.moveWeights();
    const move = this.#compareMoves(example, moveWeights);
    this.#slopeShapes(this.#slopeLayers(predicted - example.chance), moveWeights);
    return { chance: crossEntropy(example.chance, predicted) - crossEntropy(example.chance, example.chance), move };
  }

  endBatch(rate: number): void {
    this.#shapes.descend(rate);
    for (const layer of Object.values(this.#weights)) layer.descend(rate * RATE_OF_LAYERS);
  }

  file(): NetworkFile {
    const rowsOf = ({ values }: Parameters, count: number): number[][] => {
      const rounded = Array.from(values, (value) => Number(value.toFixed(DECIMALS)));
      const length = values.length / count;
      return range(count).map((row) => rounded.slice(row * length, (row + 1) * length));
    };
    const { hidden, value, moves } = this.#weights;
    return {
      shapes: this.#shapes.rows(),
      hidden: rowsOf(hidden, HIDDEN_UNITS),
      value: rowsOf(value, 1),
      moves: rowsOf(moves, MOVE_CHANNELS),
    };
  }

  #findShapes({ cells, stoneCount }: Example): void {
    const keys = emptyKeys.slice();
    const isInSight = new Uint8Array(FLAT.cellCount);
    const stones = cells.slice(0, stoneCount);
    stones.forEach((cell, index) => {
      const field = fieldOf(index % 2, stoneCount % 2);
      for (const sighting of itemAt(sightings, cell)) {
        keys[keyOf(sighting)] = (keys[keyOf(sighting)] ?? 0) + (field << shiftOf(sighting));
        isInSight[cellOf(sighting)] = 1;
      }
    });
    for (const cell of stones) isInSight[cell] = 0;
    for (let key = 0; key < keys.length; key++) this.#starts[key] = (SHAPE_OF_KEY[keys[key] ?? 0] ?? 0) * CHANNELS;
    this.#cells = [];
    for (let cell = 0; cell < isInSight.length; cell++) if (isInSight[cell]) this.#cells.push(cell);
  }

  #fillChannels(): void {
    const { numbers } = this.#shapes;
    const { totals } = this.#layers;
    const channels = this.#channels.fill(0);
    const starts = this.#starts;
    totals.fill(0);
    for (const cell of this.#cells) {
      const key = cell * DIRECTIONS;
      const first = starts[key] ?? 0;
      const second = starts[key + 1] ?? 0;
      const third = starts[key + 2] ?? 0;
      const fourth = starts[key + 3] ?? 0;
      const start = cell * CHANNELS;
      for (let channel = 0; channel < CHANNELS; channel++) {
        const half = (numbers[first + channel] ?? 0) + (numbers[second + channel] ?? 0);
        const total = half + (numbers[third + channel] ?? 0) + (numbers[fourth + channel] ?? 0);
        channels[start + channel] = (total + Math.abs(total)) / 2;
      }
      for (let channel = 0; channel < VALUE_CHANNELS; channel++) {
        totals[channel] = (totals[channel] ?? 0) + (channels[start + channel] ?? 0) * TOTAL_PER_CELL;
      }
    }
  }

  /** Sets the slopes at the priorities, which a softmax turns into each move's chance of being the best. */
  #compareMoves({ moves, best }: Example, weights: Float64Array): number {
    const slopes = this.#prioritySlopes.fill(0);
    const channels = this.#channels;
    if (best === undefined) return 0;
    let allOdds = 0;
    for (const cell of moves) {
      let logit = 0;
      for (let channel = 0; channel < MOVE_CHANNELS; channel++) {
        logit += (weights[channel] ?? 0) * (channels[cell * CHANNELS + VALUE_CHANNELS + channel] ?? 0);
      }
      slopes[cell] = Math.exp(logit);
      allOdds += itemAt(slopes, cell);
    }
    const loss = -Math.log(itemAt(slopes, best) / allOdds);
    for (const cell of moves) slopes[cell] = WEIGHT_OF_MOVES * ((slopes[cell] ?? 0) / allOdds - Number(cell === best));
    return loss;
  }

  /** Gives the slopes at the totals. */
  #slopeLayers(logitSlope: number): Float64Array {
    const { hidden, value, moves } = this.#weights;
    const layers = this.#layers;
    const channels = this.#channels;
    const weightSlopes = new Float64Array(MOVE_CHANNELS);
    for (const cell of this.#cells) {
      const slope = this.#prioritySlopes[cell] ?? 0;
      for (let channel = 0; slope !== 0 && channel < MOVE_CHANNELS; channel++) {
        weightSlopes[channel] =
          (weightSlopes[channel] ?? 0) + slope * (channels[cell * CHANNELS + VALUE_CHANNELS + channel] ?? 0);
      }
    }
    const unitSlopes = new Float64Array(layers.units.length);
    const totalSlopes = unitSlopes.subarray(HIDDEN_UNITS);
    slopeLayer(value, layers.units, [logitSlope], unitSlopes);
    slopeLayer(moves, layers.hidden, weightSlopes, unitSlopes);
    const hiddenSlopes = layers.hidden.map((unit, index) => (unit > 0 ? (unitSlopes[index] ?? 0) : 0));
    slopeLayer(hidden, layers.totals, hiddenSlopes, totalSlopes);
    return totalSlopes;
  }

  #slopeShapes(totalSlopes: Float64Array, moveWeights: Float64Array): void {
    const { slopes } = this.#shapes;
    const channels = this.#channels;
    const starts = this.#starts;
    for (const cell of this.#cells) {
      const prioritySlope = this.#prioritySlopes[cell] ?? 0;
      const count = prioritySlope === 0 ? VALUE_CHANNELS : CHANNELS;
      for (let channel = 0; channel < count; channel++) {
        if (channels[cell * CHANNELS + channel] === 0) continue;
        const slope =
          channel < VALUE_CHANNELS
            ? (totalSlopes[channel] ?? 0) * TOTAL_PER_CELL
            : (moveWeights[channel - VALUE_CHANNELS] ?? 0) * prioritySlope;
        for (let key = cell * DIRECTIONS; key < (cell + 1) * DIRECTIONS; key++) {
          const index = (starts[key] ?? 0) + channel;
          slopes[index] = (slopes[index] ?? 0) + slope;
        }
      }
    }
  }
}

/** Adds to the slopes of a layer, and of its inputs, from those of its outputs. */
function slopeLayer(
  { values, slopes }: Parameters,
  inputs: Float64Array,
  outputSlopes: ArrayLike<number>,
  inputSlopes: Float64Array,
): void {
  for (let output = 0, index = 0; output < outputSlopes.length; output++, index++) {
    const slope = outputSlopes[output] ?? 0;
    for (let input = 0; input < inputs.length; input++, index++) {
      slopes[index] = (slopes[index] ?? 0) + slope * (inputs[input] ?? 0);
      inputSlopes[input] = (inputSlopes[input] ?? 0) + slope * (values[index] ?? 0);
    }
    slopes[index] = (slopes[index] ?? 0) + slope;
  }
}

function crossEntropy(chance: number, predicted: number): number {
  return -chance * Math.log(predicted + Number.EPSILON) - (1 - chance) * Math.log(1 - predicted + Number.EPSILON);
}

import { readFileSync } from "node:fs";
import * as v from "valibot";
import { itemAt, range } from "../../../lib/list.ts";

// The network that judges a flat board. Each shape of a line has a small number for every channel. A free cell in sight
// of a stone adds up its four shapes, and keeps the sums that are positive. The value channels of all such cells, added
// together, go through one hidden layer to the chance of winning. That layer also weighs the move channels, by which
// each cell gets its priority as a move.

export const VALUE_CHANNELS = 16;
export const MOVE_CHANNELS = 16;
export const CHANNELS = VALUE_CHANNELS + MOVE_CHANNELS;
export const HIDDEN_UNITS = 16;

/** A shape's numbers are whole, and from minus this to just under it, so that four of them add up within a byte. */
export const SHAPE_LIMIT = 32;
/** What one step of such a number is to the layers: in one cell, and in the total of all cells. */
export const CELL_UNIT = 1 / 16;
export const TOTAL_UNIT = CELL_UNIT / 10;

export const CHANNELS_PER_WORD = 4;
export const NETWORK_FILE = new URL("../../../../data/gomoku/network.json", import.meta.url);

const rowsSchema = v.array(v.array(v.number()));
const fileSchema = v.object({ shapes: rowsSchema, hidden: rowsSchema, value: rowsSchema, moves: rowsSchema });

/** A layer has a row for each output: its weights, then its bias. The value reads the hidden units, then the totals. */
export type NetworkFile = v.InferOutput<typeof fileSchema>;

export interface Network {
  /** Each shape's numbers plus `SHAPE_LIMIT`, a byte each, so that one addition serves four channels. */
  readonly shapes: Int32Array;
  readonly hidden: Float64Array;
  readonly value: Float64Array;
  readonly moves: Float64Array;
}

let trained: Network | undefined;

export function trainedNetwork(): Network {
  trained ??= networkFrom(v.parse(fileSchema, JSON.parse(readFileSync(NETWORK_FILE, "utf8"))));
  return trained;
}

export function networkFrom({ shapes, hidden, value, moves }: NetworkFile): Network {
  const numbers = shapes.flat();
  const wordAt = (word: number): number =>
    range(CHANNELS_PER_WORD).reduce(
      (bits, byte) => bits | ((itemAt(numbers, word * CHANNELS_PER_WORD + byte) + SHAPE_LIMIT) << (8 * byte)),
      0,
    );
  return {
    shapes: Int32Array.from(range(numbers.length / CHANNELS_PER_WORD), wordAt),
    hidden: Float64Array.from(hidden.flat()),
    value: Float64Array.from(value.flat()),
    moves: Float64Array.from(moves.flat()),
  };
}

/** Sets `outputs` outputs of a layer from as many inputs as its rows have weights. */
function applyLayer(layer: Float64Array, inputs: Float64Array, outputs: Float64Array): void {
  const inputCount = (layer.length / outputs.length - 1) | 0;
  for (let output = 0, index = 0; output < outputs.length; output++) {
    let total = 0;
    for (let input = 0; input < inputCount; input++) total += (layer[index++] ?? 0) * (inputs[input] ?? 0);
    outputs[output] = total + (layer[index++] ?? 0);
  }
}

/** The layers above the cells. */
export class Layers {
  /** The hidden units, and after them the totals of the value channels. */
  readonly units = new Float64Array(HIDDEN_UNITS + VALUE_CHANNELS);
  readonly hidden = this.units.subarray(0, HIDDEN_UNITS);
  readonly totals = this.units.subarray(HIDDEN_UNITS);
  readonly #logit = new Float64Array(1);
  readonly #moveWeights = new Float64Array(MOVE_CHANNELS);
  readonly #weights: Omit<Network, "shapes">;

  constructor(weights: Omit<Network, "shapes">) {
    this.#weights = weights;
  }

  /** From the totals, the logarithm of the mover's odds. */
  judge(): number {
    const { hidden } = this;
    applyLayer(this.#weights.hidden, this.totals, hidden);
    for (let unit = 0; unit < hidden.length; unit++) hidden[unit] = Math.max(0, hidden[unit] ?? 0);
    applyLayer(this.#weights.value, this.units, this.#logit);
    return this.#logit[0] ?? 0;
  }

  /** The weight of each move channel in the position last judged. */
  moveWeights(): Float64Array {
    applyLayer(this.#weights.moves, this.hidden, this.#moveWeights);
    return this.#moveWeights;
  }
}

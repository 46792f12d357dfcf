const MOMENTUM = 0.9;
const MEMORY_OF_SQUARES = 0.995;
/** Large, so that a rare shape's few examples do not move it as far as a common shape's many. */
const EPSILON = 0.1;

/** Numbers under training by gradient descent (AdamW). */
export class Parameters {
  readonly values: Float64Array;
  /** Of the loss, added up over a batch. */
  readonly slopes: Float64Array;
  readonly #meanSlopes: Float64Array;
  readonly #meanSquares: Float64Array;
  readonly #decay: number;
  #steps = 0;

  constructor(values: readonly number[], decay = 0) {
    this.values = Float64Array.from(values);
    this.slopes = new Float64Array(values.length);
    this.#meanSlopes = new Float64Array(values.length);
    this.#meanSquares = new Float64Array(values.length);
    this.#decay = decay;
  }

  /** Steps down the slopes, and clears them. */
  descend(rate: number): void {
    const { values, slopes } = this;
    const correction = 1 / (1 - MEMORY_OF_SQUARES ** ++this.#steps);
    for (let index = 0; index < values.length; index++) {
      const slope = slopes[index] ?? 0;
      if (slope === 0) continue;
      const value = values[index] ?? 0;
      const mean = slope + MOMENTUM * ((this.#meanSlopes[index] ?? 0) - slope);
      const square = slope * slope + MEMORY_OF_SQUARES * ((this.#meanSquares[index] ?? 0) - slope * slope);
      this.#meanSlopes[index] = mean;
      this.#meanSquares[index] = square;
      values[index] = value - rate * (mean / (Math.sqrt(square * correction) + EPSILON) + this.#decay * value);
    }
    slopes.fill(0);
  }
}

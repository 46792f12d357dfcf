const SOLVER_STEPS = 300;

/** Ridge regression of an outcome on counts of named terms. It keeps only sums, so samples cost no memory. */
export class Regression {
  readonly #indexes = new Map<string, number>();
  /** By pair of terms: how often they came together. */
  readonly #together: Float64Array;
  /** By term: the sum of the outcomes that it came with. */
  readonly #outcomes: Float64Array;
  readonly #mostTerms: number;

  constructor(mostTerms: number) {
    this.#mostTerms = mostTerms;
    this.#together = new Float64Array(mostTerms * mostTerms);
    this.#outcomes = new Float64Array(mostTerms);
  }

  add(terms: readonly string[], outcome: number): void {
    const indexes = terms.map((term) => this.#indexOf(term));
    for (const row of indexes) {
      this.#outcomes[row] = (this.#outcomes[row] ?? 0) + outcome;
      for (const column of indexes) {
        const cell = row * this.#mostTerms + column;
        this.#together[cell] = (this.#together[cell] ?? 0) + 1;
      }
    }
  }

  /** By conjugate gradients. `caution` pulls a term towards 0 as that many samples of no effect would. */
  solve(caution: number): Map<string, number> {
    let residual = this.#outcomes.slice(0, this.#indexes.size);
    let direction = residual;
    let weights = new Float64Array(residual.length);
    for (let step = 0; step < SOLVER_STEPS && dot(residual, residual) > Number.EPSILON; step++) {
      const effect = plus(this.#timesTogether(direction), caution, direction);
      const error = dot(residual, residual);
      const stride = error / dot(direction, effect);
      weights = plus(weights, stride, direction);
      residual = plus(residual, -stride, effect);
      direction = plus(residual, dot(residual, residual) / error, direction);
    }
    return new Map([...this.#indexes].map(([term, index]) => [term, weights[index] ?? 0]));
  }

  #indexOf(term: string): number {
    const index = this.#indexes.get(term) ?? this.#indexes.size;
    if (index === this.#mostTerms) throw new Error(`There are more than ${this.#mostTerms} terms.`);
    this.#indexes.set(term, index);
    return index;
  }

  #timesTogether(vector: Float64Array): Float64Array {
    return vector.map((_, row) => dot(vector, this.#together.subarray(row * this.#mostTerms)));
  }
}

function dot(one: Float64Array, other: Float64Array): number {
  let total = 0;
  for (let index = 0; index < one.length; index++) total += (one[index] ?? 0) * (other[index] ?? 0);
  return total;
}

function plus(base: Float64Array, times: number, added: Float64Array): Float64Array<ArrayBuffer> {
  return base.map((value, index) => value + times * (added[index] ?? 0));
}

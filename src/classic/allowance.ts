import { SECOND } from "../table/duration.ts";
import { RATE_WINDOW } from "./limits.ts";
import type { Premises } from "./venue.ts";

/** Counts what is done against the rate limit, a window of time after another. */
export class Allowance {
  readonly #premises: Premises;
  #endsAt = 0;
  #used = 0;

  constructor(premises: Premises) {
    this.#premises = premises;
  }

  /** Milliseconds until more may be done. */
  get wait(): number {
    const { clock, rateLimit } = this.#premises;
    return this.#used < (rateLimit * RATE_WINDOW) / SECOND ? 0 : Math.max(0, this.#endsAt - clock.now());
  }

  use(amount: number): void {
    const now = this.#premises.clock.now();
    if (now >= this.#endsAt) {
      this.#endsAt = now + RATE_WINDOW;
      this.#used = 0;
    }
    this.#used += amount;
  }
}

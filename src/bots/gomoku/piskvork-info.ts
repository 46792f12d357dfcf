import { BYTES_PER_ENTRY } from "./transpositions.ts";

/** The bits of `INFO rule`. A continuous game (2) needs nothing but the field 3 of `BOARD`. */
const RULES = { exactlyFive: 1, renju: 4, caro: 8 } as const;

const DEFAULT_TURN_MILLISECONDS = 5000;
/** A move may use this part of what is left for the match. */
const SHARE_OF_MATCH = 1 / 16;
/** Kept back from every limit for the pipe, the garbage collector and a busy machine. */
const RESERVE = { share: 0.08, milliseconds: 40 } as const;
/** Enough to see the opponent's next threat, even when told to play at once. */
const LEAST_MILLISECONDS = 2;

/** What the process needs apart from its tables. */
const BASE_BYTES = 128 * 2 ** 20;
/** The threat search adds smaller tables of its own to the main one, anew for each move. */
const TABLES_IN_MEMORY = 4;
const SMALLEST_TABLE = 2 ** 16;

/** What a Piskvork manager has said with `INFO`, and what follows from it. Times are in milliseconds. */
export class PiskvorkInfo {
  #turnLimit = DEFAULT_TURN_MILLISECONDS;
  #matchLimit = Infinity;
  #timeLeft = Infinity;
  #memoryLimit = Infinity;
  #rule = 0;

  /** Takes a key and a value. The protocol says to ignore what is not understood. */
  note(parameters: string): void {
    const [key = "", text] = parameters.split(/\s+/);
    const value = Number(text);
    if (!Number.isFinite(value)) return;
    switch (key.toLowerCase()) {
      case "timeout_turn":
        this.#turnLimit = value;
        break;
      case "timeout_match":
        this.#matchLimit = value || Infinity;
        this.startMatch();
        break;
      case "time_left":
        this.#timeLeft = value;
        break;
      case "max_memory":
        this.#memoryLimit = value || Infinity;
        break;
      case "rule":
        this.#rule = value;
        break;
    }
  }

  startMatch(): void {
    this.#timeLeft = this.#matchLimit;
  }

  /** Keeps count for a manager that does not send `time_left`. */
  spend(milliseconds: number): void {
    this.#timeLeft -= milliseconds;
  }

  get timeForMove(): number {
    const limit = Math.min(this.#turnLimit, this.#timeLeft * SHARE_OF_MATCH);
    return Math.max(LEAST_MILLISECONDS, limit * (1 - RESERVE.share) - RESERVE.milliseconds);
  }

  get tableCapacity(): number {
    const affordable = (this.#memoryLimit - BASE_BYTES) / (TABLES_IN_MEMORY * BYTES_PER_ENTRY);
    return Math.max(SMALLEST_TABLE, affordable);
  }

  get exact(): boolean {
    return (this.#rule & RULES.exactlyFive) !== 0;
  }

  get unsupportedRule(): string | undefined {
    return (["renju", "caro"] as const).find((rule) => this.#rule & RULES[rule]);
  }
}

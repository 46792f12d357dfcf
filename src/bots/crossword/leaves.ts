import { readFileSync } from "node:fs";
import * as v from "valibot";
import { BLANK, RACK_SIZE, TILE_SETS, type Tiles } from "../../games/crossword/tiles.ts";
import type { Language } from "../../games/game.ts";
import { range } from "../../lib/list.ts";
import { highestBit } from "./lexicon.ts";
import { HAND_COUNT } from "./rack.ts";

/** Points by the name of a term. A term that is left out is worth nothing. */
export type LeaveWeights = Readonly<Record<string, number>>;

/** A number for each hand of a rack. */
export type HandValues = Float64Array;

const COUNTS = RACK_SIZE + 1;

const trained = new Map<Language, LeaveValues>();

export function leavesFile(language: Language): URL {
  return new URL(`../../../data/leaves/${language}.json`, import.meta.url);
}

export function trainedLeaves(language: Language): LeaveValues {
  const leaves = trained.get(language) ?? new LeaveValues(language, readWeights(language));
  trained.set(language, leaves);
  return leaves;
}

function readWeights(language: Language): LeaveWeights {
  return v.parse(v.record(v.string(), v.number()), JSON.parse(readFileSync(leavesFile(language), "utf8")));
}

/** The terms that add up to a leave's value: each tile (`Q`), each pair (`QU`), and its vowels and consonants (`1:1`). */
export function leaveTerms(language: Language, leave: Tiles): string[] {
  const tiles = [...leave];
  const pairs = tiles.flatMap((tile, place) => tiles.slice(0, place).map((other) => pairTerm(tile, other)));
  const letters = tiles.filter((tile) => tile !== BLANK);
  const vowels = letters.filter((letter) => TILE_SETS[language].vowels.includes(letter)).length;
  return [...tiles, ...pairs, ...(letters.length > 0 ? [balanceTerm(vowels, letters.length - vowels)] : [])];
}

function pairTerm(one: string, other: string): string {
  return one < other ? one + other : other + one;
}

function balanceTerm(vowels: number, consonants: number): string {
  return `${vowels}:${consonants}`;
}

/** How many more points the tiles kept will bring in later turns than fresh ones would. */
export class LeaveValues {
  readonly #kinds: string;
  readonly #singles: Float64Array;
  readonly #pairs: Float64Array;
  /** By `vowels * COUNTS + consonants`, to which each kind of tile adds its step. */
  readonly #balances: Float64Array;
  readonly #balanceSteps: Uint8Array;

  // Of the rack being valued.
  readonly #kindAt = new Uint8Array(RACK_SIZE);
  readonly #balanceOfHand = new Uint8Array(HAND_COUNT);

  constructor(language: Language, weights: LeaveWeights) {
    const { alphabet, vowels } = TILE_SETS[language];
    const kinds = [...alphabet, BLANK];
    const weigh = (term: string): number => weights[term] ?? 0;
    const balances = range(COUNTS).flatMap((vowelCount) => range(COUNTS).map((rest) => balanceTerm(vowelCount, rest)));
    this.#kinds = kinds.join("");
    this.#singles = Float64Array.from(kinds, weigh);
    this.#pairs = Float64Array.from(kinds.flatMap((one) => kinds.map((other) => weigh(pairTerm(one, other)))));
    this.#balances = Float64Array.from(balances, weigh);
    this.#balanceSteps = Uint8Array.from([...[...alphabet].map((letter) => (vowels.includes(letter) ? COUNTS : 1)), 0]);
  }

  /** Values every hand of the rack at once, each from the one that lacks its last tile. */
  valueHands(rack: Tiles, values: HandValues): void {
    values[0] = 0;
    for (let place = 0; place < rack.length; place++) {
      const kind = this.#kinds.indexOf(rack.charAt(place));
      this.#kindAt[place] = kind;
      for (let others = 0; others < 1 << place; others++) {
        const hand = others | (1 << place);
        const balanceBefore = this.#balanceOfHand[others] ?? 0;
        const balance = balanceBefore + (this.#balanceSteps[kind] ?? 0);
        const rebalancing = (this.#balances[balance] ?? 0) - (this.#balances[balanceBefore] ?? 0);
        this.#balanceOfHand[hand] = balance;
        values[hand] = (values[others] ?? 0) + this.#worthBeside(kind, others) + rebalancing;
      }
    }
  }

  #worthBeside(kind: number, others: number): number {
    let worth = this.#singles[kind] ?? 0;
    for (let rest = others; rest !== 0; rest ^= 1 << highestBit(rest)) {
      worth += this.#pairs[kind * this.#kinds.length + (this.#kindAt[highestBit(rest)] ?? 0)] ?? 0;
    }
    return worth;
  }
}

import type { Contender, Pair } from "./contender.ts";
import type { Queue } from "./non-stop.ts";

/** A pairing to be worked out, as plain data that can be sent to another thread. */
export type PairingJob =
  | { readonly method: "swiss" | "byRank"; readonly ranked: readonly Contender[] }
  | {
      readonly method: "roundRobin";
      readonly field: readonly Contender[];
      readonly cycles: number;
      readonly allAtOnce: boolean;
      readonly pairsOddPlayer: boolean;
    }
  | { readonly method: "nonStop"; readonly queue: Queue; readonly hasBot: boolean };

/** Mostly one round. */
export type Rounds = readonly (readonly Pair[])[];

import { setTimeout } from "node:timers/promises";
import { itemAt, range } from "../src/lib/list.ts";
import type { Subject } from "./subject.ts";

/** Two connected players at one table of a server. */
export interface Pair {
  /** Plays the scripted move of this number, and settles when the opponent has heard of it. */
  move(number: number): Promise<void>;
  close(): void;
}

export interface Contender {
  /** Most have one. */
  start(folder: string): Promise<Subject[]>;
  openPair(nodes: readonly Subject[], index: number): Promise<Pair>;
}

export interface Latency {
  readonly p50Ms: number;
  readonly p99Ms: number;
}

const OPENED_AT_ONCE = 50;

export async function openMany<Item>(count: number, open: (index: number) => Promise<Item>): Promise<Item[]> {
  const items: Item[] = [];
  while (items.length < count) {
    const batch = range(Math.min(OPENED_AT_ONCE, count - items.length));
    items.push(...(await Promise.all(batch.map((offset) => open(items.length + offset)))));
  }
  return items;
}

/** Drives many tables through the script. */
export class Driver {
  readonly #tables: { readonly pair: Pair; moves: number }[];

  constructor(pairs: readonly Pair[]) {
    this.#tables = pairs.map((pair) => ({ pair, moves: 0 }));
  }

  /** Each player answers at once, until so many moves a table or so many seconds. Gives the moves made. */
  async closedLoop(movesEach: number, seconds: number): Promise<number> {
    const endsAt = performance.now() + seconds * 1000;
    let made = 0;
    const playing = this.#tables.map(async (table) => {
      for (let left = movesEach; left > 0 && performance.now() < endsAt; left--) {
        await table.pair.move(table.moves++);
        made++;
      }
    });
    await Promise.all(playing);
    return made;
  }

  /** Each table moves on a timetable, spread evenly. A move that has to wait for the one before counts that wait. */
  async paced(movesEach: number, intervalMs: number): Promise<Latency> {
    const startsAt = performance.now();
    const waits: number[] = [];
    const playing = this.#tables.map(async (table, index) => {
      for (const round of range(movesEach)) {
        const dueAt = startsAt + (round + index / this.#tables.length) * intervalMs;
        const isEarly = dueAt > performance.now();
        if (isEarly) await setTimeout(dueAt - performance.now());
        const sentAt = isEarly ? performance.now() : dueAt;
        await table.pair.move(table.moves++);
        waits.push(performance.now() - sentAt);
      }
    });
    await Promise.all(playing);
    return latencyOf(waits);
  }

  close(): void {
    for (const { pair } of this.#tables) pair.close();
  }
}

export function latencyOf(waits: readonly number[]): Latency {
  const sorted = waits.toSorted((one, other) => one - other);
  const percentile = (share: number): number => Number(itemAt(sorted, Math.floor(sorted.length * share)).toFixed(1));
  return { p50Ms: percentile(0.5), p99Ms: percentile(0.99) };
}

/** Lets a player wait until they have heard of a number of moves. */
export class Ear {
  #heard = 0;
  #waiting: { readonly moves: number; readonly resolve: () => void } | undefined;

  hear(moves: number): void {
    this.#heard = moves;
    if (this.#waiting && moves >= this.#waiting.moves) this.#waiting.resolve();
  }

  until(moves: number): Promise<void> {
    return new Promise((resolve) => {
      this.#waiting = { moves, resolve };
      this.hear(this.#heard);
    });
  }
}

export interface Seat {
  readonly ear: Ear;
  place(number: number): void;
  close(): void;
}

export function pairOf(seats: readonly Seat[]): Pair {
  return {
    move(number: number): Promise<void> {
      itemAt(seats, number % 2).place(number);
      return itemAt(seats, (number + 1) % 2).ear.until(number + 1);
    },
    close(): void {
      for (const seat of seats) seat.close();
    },
  };
}

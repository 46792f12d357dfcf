import { itemAt, range, sum } from "../lib/list.ts";
import { type Random, shuffled } from "../lib/random.ts";

/** A search can end short of the best in a small group, where another try costs nothing. */
const TRIES = 8;

/**
 * Deals sitters into tables of `size`, in a random order of play, keeping apart those who have just met. What is left
 * over makes a smaller table, so the caller adds a bot where that would be one alone.
 */
export function dealTables<Sitter>(
  sitters: readonly Sitter[],
  size: number,
  haveJustMet: (one: Sitter, other: Sitter) => boolean,
  random: Random,
): Sitter[][] {
  const repeatsAt = (table: readonly Sitter[]): number =>
    sum(table.map((one, seat) => table.slice(seat + 1).filter((other) => haveJustMet(one, other)).length));

  let best: { tables: Sitter[][]; repeats: number } = { tables: [], repeats: Number.POSITIVE_INFINITY };
  for (let tries = 0; tries < TRIES && best.repeats > 0; tries++) {
    const order = shuffled(sitters, random);
    const tables = range(Math.ceil(order.length / size)).map((table) => order.slice(table * size, (table + 1) * size));
    for (const table of tables) {
      let isImproving = true;
      while (isImproving && repeatsAt(table) > 0) isImproving = tables.some((other) => swap(table, other, repeatsAt));
    }
    const repeats = sum(tables.map(repeatsAt));
    if (repeats < best.repeats) best = { tables, repeats };
  }
  return best.tables;
}

/** Exchanges one sitter of each table, if any exchange leaves fewer repeats. */
function swap<Sitter>(one: Sitter[], other: Sitter[], repeatsAt: (table: readonly Sitter[]) => number): boolean {
  if (one === other) return false;
  const before = repeatsAt(one) + repeatsAt(other);
  for (const [seat, sitter] of one.entries()) {
    for (const otherSeat of other.keys()) {
      const otherSitter = itemAt(other, otherSeat);
      if (repeatsAt(one.with(seat, otherSitter)) + repeatsAt(other.with(otherSeat, sitter)) >= before) continue;
      one[seat] = otherSitter;
      other[otherSeat] = sitter;
      return true;
    }
  }
  return false;
}

import { CELLS } from "../../games/battleship/grid.ts";
import { placementsFor, type ShipPlacement } from "../../games/battleship/placement.ts";
import { FLEET_RULES, type FleetPreset } from "../../games/battleship/settings.ts";
import { itemAt } from "../../lib/list.ts";

const WORD_BITS = 32;

/** A set of placements, one bit each. */
export type PlacementSet = Int32Array;

/** The words of a set that stand for the placements of one ship length. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface NumberedPlacement extends ShipPlacement {
  readonly bit: number;
  /** The placements that no ship can take once this one is taken. */
  readonly clashes: PlacementSet;
}

/** Every placement of a preset, numbered so that finding room for a ship takes a few operations on words. */
export interface PlacementTable {
  readonly placements: readonly NumberedPlacement[];
  /** Has gaps, since each length starts on a new word. */
  readonly byBit: readonly NumberedPlacement[];
  /** By ship length. */
  readonly spans: readonly Span[];
  readonly words: number;
}

const tables = new Map<FleetPreset, PlacementTable>();

export function placementTable(preset: FleetPreset): PlacementTable {
  const table = tables.get(preset) ?? buildTable(preset);
  tables.set(preset, table);
  return table;
}

function buildTable(preset: FleetPreset): PlacementTable {
  const spans: Span[] = [];
  const numbered: (ShipPlacement & { bit: number })[] = [];
  let words = 0;
  for (const length of new Set(FLEET_RULES[preset].lengths)) {
    const start = words;
    const ofLength = placementsFor(length, preset);
    numbered.push(...ofLength.map((placement, index) => ({ ...placement, bit: start * WORD_BITS + index })));
    words += Math.ceil(ofLength.length / WORD_BITS);
    spans[length] = { start, end: words };
  }

  const over = CELLS.map((cell) => numbered.filter((placement) => placement.cells.includes(cell)));
  const placements = numbered.map(({ ship, cells, claimed, bit }) => {
    const rivals = claimed.flatMap((cell) => itemAt(over, cell));
    return { ship, cells, claimed, bit, clashes: setOf(rivals, words) };
  });
  const byBit: NumberedPlacement[] = [];
  for (const placement of placements) byBit[placement.bit] = placement;
  return { placements, byBit, spans, words };
}

export function setOf(placements: readonly { readonly bit: number }[], words: number): PlacementSet {
  const set = new Int32Array(words);
  for (const { bit } of placements) set[wordOf(bit)] = (set[wordOf(bit)] ?? 0) | maskOf(bit);
  return set;
}

export function hasBit(set: PlacementSet, bit: number): boolean {
  return ((set[wordOf(bit)] ?? 0) & maskOf(bit)) !== 0;
}

/** Takes `unwanted` out of `set`, from one word on. */
export function removeAll(set: PlacementSet, unwanted: PlacementSet, fromWord: number): void {
  for (let word = fromWord; word < set.length; word++) set[word] = (set[word] ?? 0) & ~(unwanted[word] ?? 0);
}

export function countIn(set: PlacementSet, span: Span): number {
  let count = 0;
  for (let word = span.start; word < span.end; word++) count += countBits(set[word] ?? 0);
  return count;
}

/** The bit of the span's member that has `rank` members before it. */
export function bitAtRank(set: PlacementSet, span: Span, rank: number): number {
  let toSkip = rank;
  for (let word = span.start; word < span.end; word++) {
    let bits = set[word] ?? 0;
    const count = countBits(bits);
    if (toSkip < count) {
      for (; toSkip > 0; toSkip--) bits &= bits - 1;
      return word * WORD_BITS + (WORD_BITS - 1 - Math.clz32(bits & -bits));
    }
    toSkip -= count;
  }
  throw new RangeError(`The set has no member of rank ${rank}.`);
}

function wordOf(bit: number): number {
  return Math.floor(bit / WORD_BITS);
}

function maskOf(bit: number): number {
  return 1 << (bit % WORD_BITS);
}

/** Adds the bits up in pairs, then in fours, then in bytes. */
function countBits(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

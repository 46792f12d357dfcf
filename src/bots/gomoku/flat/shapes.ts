import { itemAt, range } from "../../../lib/list.ts";
import { patternTable } from "../patterns.ts";
import { Field, KEY_COUNT, REACH, ROW } from "./lines.ts";

/** All that matters of a key: each player's view, as `PatternTable` reads it, whichever way round the line runs. */
export interface LineShape {
  readonly own: number;
  readonly other: number;
}

const HALF_KEYS = 256;
const { halfBits } = patternTable(ROW, false);

function halfView(halfKey: number, owner: number): number {
  let view = 0;
  for (let distance = 0; distance < REACH; distance++) {
    const field = (halfKey >> (2 * distance)) & Field.blocked;
    if (field === owner) view |= 1 << distance;
    else if (field !== Field.empty) return view | (1 << distance);
  }
  return view | (1 << REACH);
}

const halvesByKey = range(HALF_KEYS).map((key) => ({
  own: halfView(key, Field.own),
  other: halfView(key, Field.other),
}));
const firstAlike = (half: LineShape): LineShape =>
  halvesByKey.find(({ own, other }) => own === half.own && other === half.other) ?? half;
const halves = [...new Set(halvesByKey.map(firstAlike))];
const halfIndexes = halvesByKey.map((half) => halves.indexOf(firstAlike(half)));

/** Every pair of halves once, as a triangle. */
export const SHAPES: readonly LineShape[] = halves.flatMap((ahead, index) =>
  halves.slice(0, index + 1).map((behind) => ({
    own: ahead.own | (behind.own << halfBits),
    other: ahead.other | (behind.other << halfBits),
  })),
);

export const SHAPE_OF_KEY = new Uint16Array(KEY_COUNT).map((_, key) => {
  const ahead = itemAt(halfIndexes, key % HALF_KEYS);
  const behind = itemAt(halfIndexes, Math.floor(key / HALF_KEYS));
  const greater = Math.max(ahead, behind);
  return (greater * (greater + 1)) / 2 + Math.min(ahead, behind);
});

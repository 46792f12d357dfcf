import { itemAt } from "../../../lib/list.ts";
import { censusUnit, comboOf, THREAT_OF_COMBO } from "../combos.ts";
import { PATTERN_MASK, Pattern, patternTable } from "../patterns.ts";
import { DIRECTIONS, ROW } from "./lines.ts";
import { SHAPE_OF_KEY, SHAPES } from "./shapes.ts";

// A digest counts a cell's patterns for one player, as a census does, but so briefly that a table can give its threat.
// Both players' digests make one number, with player 0's in the low half.

export const DIGEST_BITS = 16;
export const DIGEST_MASK = (1 << DIGEST_BITS) - 1;

/** Set in both digests of a cell that holds a stone. It makes their number negative. */
export const TAKEN = 0x80008000 | 0;

/** A digest has a digit for each of these, which also counts the patterns between it and the next. */
const COUNTED = [Pattern.two, Pattern.openTwo, Pattern.openThree, Pattern.four, Pattern.openFour, Pattern.win];
const BASE = DIRECTIONS + 1;

function digestUnit(pattern: number): number {
  return pattern === Pattern.none ? 0 : BASE ** COUNTED.findLastIndex((counted) => counted <= pattern);
}

function digestOf(view: number): number {
  return digestUnit(patternTable(ROW, false).read(view) & PATTERN_MASK);
}

const digestsOfShape = SHAPES.map(({ own, other }) => digestOf(own) | (digestOf(other) << DIGEST_BITS));

export const DIGESTS_OF_KEY = new Int32Array(SHAPE_OF_KEY).map((shape) => itemAt(digestsOfShape, shape));

export const THREAT_OF_DIGEST = new Uint8Array(1 << DIGEST_BITS);

function noteThreats(directionsLeft: number, digest: number, census: number): void {
  THREAT_OF_DIGEST[digest] = itemAt(THREAT_OF_COMBO, comboOf(census | 0));
  if (directionsLeft === 0) return;
  for (const pattern of COUNTED)
    noteThreats(directionsLeft - 1, digest + digestUnit(pattern), census + censusUnit(pattern));
}
noteThreats(DIRECTIONS, 0, 0);

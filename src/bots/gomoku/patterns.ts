/**
 * What a stone on a free cell would make along one direction, weakest first. The names are those of five in a row,
 * and hold for any length: a four lacks one stone, a three lacks two, and an open four has two cells that win.
 */
export const Pattern = {
  none: 0,
  two: 1,
  openTwo: 2,
  wideTwo: 3,
  three: 4,
  openThree: 5,
  four: 6,
  openFour: 7,
  win: 8,
} as const;

export const PATTERN_BITS = 4;
export const PATTERN_MASK = (1 << PATTERN_BITS) - 1;

/** The reading of a view with no room for a row. */
export const NO_SPACE = 0;

const UNREAD = -1;
const WAYS_OF_WIDE_TWO = 4;

/** The cells between two obstacles, as bits. */
interface Stretch {
  readonly stones: number;
  readonly length: number;
  /** The cell being judged. It counts as a stone. */
  readonly centre: number;
}

/**
 * Reads views. A view is what one player sees from a cell along one direction, in two halves: ahead in the low bits,
 * and behind. A half has a bit for each cell, nearest first, set for an own stone, and ends with a set bit at the
 * first obstacle or at the limit of its reach.
 */
export class PatternTable {
  /** How many cells a half can hold. */
  readonly reach: number;
  readonly halfBits: number;
  readonly #row: number;
  readonly #exact: boolean;
  readonly #readings: Int32Array;

  /** With `exact`, a longer row does not win, so a view must reach one cell further. */
  constructor(row: number, exact: boolean) {
    this.#row = row;
    this.#exact = exact;
    this.reach = exact ? row : row - 1;
    this.halfBits = this.reach + 1;
    this.#readings = new Int32Array(1 << (2 * this.halfBits)).fill(UNREAD);
  }

  /** The pattern in the low bits, and above them the potential: the open lines through the cell, by their stones. */
  read(view: number): number {
    const reading = this.#readings[view] ?? UNREAD;
    return reading === UNREAD ? this.#learn(view) : reading;
  }

  #learn(view: number): number {
    const stretch = this.#stretchOf(view);
    const growth = this.#row > 5 ? 2 : 3;
    let potential = 0;
    for (const line of this.#openLines(stretch)) potential += growth ** (countBits(line & stretch.stones) - 1);
    const reading =
      stretch.length < this.#row ? NO_SPACE : (Math.max(1, potential) << PATTERN_BITS) | this.#judge(stretch);
    this.#readings[view] = reading;
    return reading;
  }

  #stretchOf(view: number): Stretch {
    const ahead = view & ((1 << this.halfBits) - 1);
    const behind = view >> this.halfBits;
    const centre = highestBit(behind);
    let stones = ((ahead ^ (1 << highestBit(ahead))) << (centre + 1)) | (1 << centre);
    for (let distance = 0; distance < centre; distance++) {
      stones |= ((behind >> distance) & 1) << (centre - 1 - distance);
    }
    return { stones, length: centre + 1 + highestBit(ahead), centre };
  }

  /** The lines through the centre that would win if filled, as masks. */
  #openLines({ stones, length, centre }: Stretch): number[] {
    const lines: number[] = [];
    for (let first = Math.max(0, centre - this.#row + 1); first <= Math.min(centre, length - this.#row); first++) {
      const line = ((1 << this.#row) - 1) << first;
      const ends = ((line << 1) | (line >> 1)) & ~line;
      if (!(this.#exact && stones & ends)) lines.push(line);
    }
    return lines;
  }

  #judge(stretch: Stretch): number {
    const gapsByLine = this.#openLines(stretch).map((line) => line & ~stretch.stones);
    const missing = Math.min(...gapsByLine.map(countBits));
    const gaps = gapsByLine.filter((line) => countBits(line) === missing).reduce((all, line) => all | line, 0);
    if (missing === 0) return Pattern.win;
    if (missing === 1) return countBits(gaps) > 1 ? Pattern.openFour : Pattern.four;
    if (missing === 2) return this.#waysTo(Pattern.openFour, stretch, gaps) > 0 ? Pattern.openThree : Pattern.three;
    if (missing > 3) return missing < this.#row - 1 ? Pattern.two : Pattern.none;
    const ways = this.#waysTo(Pattern.openThree, stretch, gaps);
    if (ways === 0) return Pattern.two;
    return ways < WAYS_OF_WIDE_TWO ? Pattern.openTwo : Pattern.wideTwo;
  }

  #waysTo(pattern: number, stretch: Stretch, gaps: number): number {
    let ways = 0;
    for (let rest = gaps; rest !== 0; rest &= rest - 1) {
      if (this.#judge({ ...stretch, stones: stretch.stones | (rest & -rest) }) === pattern) ways++;
    }
    return ways;
  }
}

const sharedTables = new Map<string, PatternTable>();

export function patternTable(row: number, exact: boolean): PatternTable {
  const key = `${row} ${exact}`;
  const table = sharedTables.get(key) ?? new PatternTable(row, exact);
  sharedTables.set(key, table);
  return table;
}

/** Its position, or -1 where no bit is set. */
export function highestBit(bits: number): number {
  return 31 - Math.clz32(bits);
}

function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

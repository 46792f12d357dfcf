import { ROW } from "../../src/bots/gomoku/flat/lines.ts";
import { CELL_UNIT, CHANNELS, SHAPE_LIMIT } from "../../src/bots/gomoku/flat/network.ts";
import { type LineShape, SHAPES } from "../../src/bots/gomoku/flat/shapes.ts";
import { PATTERN_MASK, Pattern, patternTable } from "../../src/bots/gomoku/patterns.ts";
import { itemAt, range } from "../../src/lib/list.ts";
import { type Random, randomFraction } from "../../src/lib/random.ts";
import { Parameters } from "./parameters.ts";

const DECAY = 0.01;
const [LEAST, GREATEST] = [-SHAPE_LIMIT * CELL_UNIT, (SHAPE_LIMIT - 1) * CELL_UNIT];

const SIDES = ["own", "other"] as const;
const patterns = patternTable(ROW, false);

/**
 * From noise, the channels all die or all learn the same. So each starts by measuring one side's patterns, roughly,
 * against a threshold of its own.
 */
function firstValue(trait: string, channel: number, random: Random): number {
  const [kind, side, pattern] = trait.split(" ");
  if (kind !== "pattern") return 0;
  const strength = (Number(pattern) / Pattern.win) * 1.2;
  if (side !== SIDES[channel % SIDES.length]) return strength * (randomFraction(random) - 0.6) * 0.5;
  const threshold = 0.04 + 0.04 * ((channel >> 1) % 8);
  return strength * (0.5 + randomFraction(random)) - threshold;
}

/** What a shape has in common with others, from the broadest on. */
function traitsOf(shape: LineShape, index: number): string[] {
  const traits = SIDES.flatMap((side) => {
    const view = shape[side];
    const reading = patterns.read(view);
    const halves = [view % 2 ** patterns.halfBits, view >> patterns.halfBits].toSorted();
    return [`pattern ${side} ${reading & PATTERN_MASK}`, `reading ${side} ${reading}`, `view ${side} ${halves}`];
  });
  return [...traits, `shape ${index}`];
}

/** The shapes' numbers under training. Each is a sum over the shape's traits, so that rare shapes learn from common ones. */
export class ShapeTable {
  /** By shape and channel, rounded and limited as they will be in play. */
  readonly numbers = new Float64Array(SHAPES.length * CHANNELS);
  readonly slopes = new Float64Array(SHAPES.length * CHANNELS);
  /** For each shape, where its traits start among the parameters. */
  readonly #starts: readonly number[][];
  readonly #traits: Parameters;

  constructor(random: Random) {
    const traitsByShape = SHAPES.map(traitsOf);
    const names = [...new Set(traitsByShape.flat())];
    this.#starts = traitsByShape.map((traits) => traits.map((name) => names.indexOf(name) * CHANNELS));
    this.#traits = new Parameters(
      names.flatMap((name) => range(CHANNELS).map((channel) => firstValue(name, channel, random))),
      DECAY,
    );
    this.#addUp();
  }

  /** The slopes pass through the rounding as if it were not there, but push nothing past its limit. */
  descend(rate: number): void {
    const traitSlopes = this.#traits.slopes;
    this.#starts.forEach((starts, shape) => {
      for (let channel = 0, index = shape * CHANNELS; channel < CHANNELS; channel++, index++) {
        const slope = this.slopes[index] ?? 0;
        if (slope === 0 || this.numbers[index] === (slope > 0 ? LEAST : GREATEST)) continue;
        for (const start of starts) traitSlopes[start + channel] = (traitSlopes[start + channel] ?? 0) + slope;
      }
    });
    this.slopes.fill(0);
    this.#traits.descend(rate);
    this.#addUp();
  }

  /** As the network's file holds them. */
  rows(): number[][] {
    return SHAPES.map((_, shape) =>
      range(CHANNELS).map((channel) => itemAt(this.numbers, shape * CHANNELS + channel) / CELL_UNIT),
    );
  }

  #addUp(): void {
    const { values } = this.#traits;
    this.#starts.forEach((starts, shape) => {
      for (let channel = 0; channel < CHANNELS; channel++) {
        let total = 0;
        for (let trait = 0; trait < starts.length; trait++) total += values[(starts[trait] ?? 0) + channel] ?? 0;
        const rounded = Math.floor(total / CELL_UNIT + 1 / 2) * CELL_UNIT;
        this.numbers[shape * CHANNELS + channel] = Math.max(LEAST, Math.min(GREATEST, rounded));
      }
    });
  }
}

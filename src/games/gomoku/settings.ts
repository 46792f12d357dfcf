import * as v from "valibot";

export const CLASSIC_ROWS = [5, 7, 9] as const;
export const CLASSIC_SCALES = [1, 2, 3] as const;
export const FREE_SIDES = { min: 3, max: 27 } as const;
export const FREE_ROWS = { min: 3, max: 9 } as const;

const PATH_SCALE = 3;

const showThreats = v.optional(v.boolean(), false);

const classicSchema = v.strictObject({
  rules: v.literal("classic"),
  row: v.optional(v.picklist(CLASSIC_ROWS), 5),
  /** The side of the cube, in rows. */
  scale: v.optional(v.picklist(CLASSIC_SCALES), 2),
  showThreats,
});

const freeSchema = v.strictObject({
  rules: v.optional(v.literal("free"), "free"),
  side: v.optional(v.pipe(v.number(), v.integer(), v.minValue(FREE_SIDES.min), v.maxValue(FREE_SIDES.max)), 7),
  row: v.optional(v.pipe(v.number(), v.integer(), v.minValue(FREE_ROWS.min), v.maxValue(FREE_ROWS.max)), 5),
  /** One layer instead of a cube. */
  flat: v.optional(v.boolean(), false),
  /** Has no effect with three seats. */
  swap: v.optional(v.boolean(), true),
  showThreats,
});

export const settingsSchema = v.pipe(
  v.variant("rules", [freeSchema, classicSchema]),
  v.check((settings) => settings.row <= sideOf(settings), "The row must fit on the board."),
);

export type ClassicSettings = v.InferOutput<typeof classicSchema>;
export type FreeSettings = v.InferOutput<typeof freeSchema>;
export type GomokuSettings = ClassicSettings | FreeSettings;

/** The first is the default. */
export const PRESETS = {
  cube: { rules: "free", side: 7, row: 5, flat: false, swap: true, showThreats: false },
  qubic: { rules: "free", side: 4, row: 4, flat: false, swap: false, showThreats: false },
  flat: { rules: "free", side: 15, row: 5, flat: true, swap: false, showThreats: false },
  classic: { rules: "classic", row: 5, scale: 2, showThreats: false },
} as const satisfies Record<string, GomokuSettings>;

export type PresetName = keyof typeof PRESETS;

export function sideOf(settings: GomokuSettings): number {
  return settings.rules === "classic" ? settings.row * settings.scale : settings.side;
}

export function hasPathGoal(settings: GomokuSettings): boolean {
  return settings.rules === "classic" && settings.scale === PATH_SCALE;
}

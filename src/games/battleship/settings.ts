import * as v from "valibot";

export const FLEET_PRESETS = ["classic", "fiveShips"] as const;
export type FleetPreset = (typeof FLEET_PRESETS)[number];

interface FleetRules {
  /** Longest first. */
  readonly lengths: readonly number[];
  readonly mayTouch: boolean;
}

export const FLEET_RULES: Readonly<Record<FleetPreset, FleetRules>> = {
  classic: { lengths: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], mayTouch: false },
  fiveShips: { lengths: [5, 4, 3, 3, 2], mayTouch: true },
};

export const battleshipSettingsSchema = v.pipe(
  v.strictObject({
    fleet: v.optional(v.picklist(FLEET_PRESETS), "classic"),
    openFleets: v.optional(v.boolean(), false),
  }),
  v.check(({ fleet, openFleets }) => fleet === "classic" || !openFleets, "Open fleets need the classic fleet."),
);

export type BattleshipSettings = v.InferOutput<typeof battleshipSettingsSchema>;

import * as v from "valibot";

export const FLEET_PRESETS = ["classic", "bent", "fiveShips"] as const;
export type FleetPreset = (typeof FLEET_PRESETS)[number];

interface FleetRules {
  /** Longest first. */
  readonly lengths: readonly number[];
  readonly mayTouch: boolean;
  readonly mayBend: boolean;
}

export const FLEET_RULES: Readonly<Record<FleetPreset, FleetRules>> = {
  classic: { lengths: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], mayTouch: false, mayBend: false },
  bent: { lengths: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], mayTouch: false, mayBend: true },
  fiveShips: { lengths: [5, 4, 3, 3, 2], mayTouch: true, mayBend: false },
};

/** Whether the classic protocol can carry the fleet. */
export function mayBeOpen(fleet: FleetPreset): boolean {
  return fleet !== "fiveShips";
}

export const battleshipSettingsSchema = v.pipe(
  v.strictObject({
    fleet: v.optional(v.picklist(FLEET_PRESETS), "classic"),
    openFleets: v.optional(v.boolean(), false),
  }),
  v.check(
    ({ fleet, openFleets }) => mayBeOpen(fleet) || !openFleets,
    "Open fleets need the classic fleet or the bent one.",
  ),
);

export type BattleshipSettings = v.InferOutput<typeof battleshipSettingsSchema>;

/** The fleet that bots and chance place. Not every classic program can read a bent ship, so only a person sends it one. */
export function fleetToDraw({ fleet, openFleets }: BattleshipSettings): FleetPreset {
  return openFleets ? "classic" : fleet;
}

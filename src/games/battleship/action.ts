import * as v from "valibot";
import type { FleetRefusalCode } from "./fleet.ts";
import { CELL_COUNT, GRID_SIDE } from "./grid.ts";
import { DIRECTIONS, shipOf } from "./ship.ts";

/** Well above any fleet, so that a ship too many gets a refusal in words. */
const MOST_SHIPS = 50;

const cellSchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(CELL_COUNT - 1));

const straightShipSchema = v.object({
  cell: cellSchema,
  length: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(GRID_SIDE)),
  direction: v.picklist(DIRECTIONS),
});

const shipByMastsSchema = v.pipe(
  v.object({ masts: v.pipe(v.array(cellSchema), v.minLength(1), v.maxLength(GRID_SIDE)) }),
  v.transform(({ masts }) => shipOf(masts)),
);

const shipSchema = v.union([straightShipSchema, shipByMastsSchema]);

export const battleshipActionSchema = v.variant("type", [
  v.object({ type: v.literal("place"), ships: v.pipe(v.array(shipSchema), v.maxLength(MOST_SHIPS)) }),
  v.object({ type: v.literal("placeAtRandom") }),
  v.object({
    type: v.literal("shoot"),
    cell: cellSchema,
    /** Spends the turn on known water instead of being refused, as a shot in the classic protocol does. */
    evenIfWater: v.optional(v.boolean()),
  }),
]);

export type BattleshipAction = v.InferOutput<typeof battleshipActionSchema>;

export type BattleshipRefusalCode =
  FleetRefusalCode | "fleetAlreadyPlaced" | "fleetsNotPlaced" | "alreadyShot" | "knownWater";

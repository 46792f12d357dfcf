import * as v from "valibot";
import { HOUR } from "../lib/duration.ts";
import { deviceIdSchema, personIdSchema } from "../lib/ids.ts";

export const BORROWED_DEVICE_LIFETIME = 8 * HOUR;
export const MOST_PEOPLE_IN_A_BROWSER = 40;

export type PeopleRefusalCode =
  | "unknownCode"
  /** The code is unknown too, and many such have come from this address. */
  | "tooManyGuesses"
  | "browserFull" // { most }
  | "borrowedDevice";

/** `POST api/tokens` and `POST api/session`. The body may be left out. */
export const signInSchema = v.nullish(
  v.object({ code: v.optional(v.string()), borrowed: v.optional(v.boolean(), false) }),
  {},
);

/** The answer to `POST api/me/code`. */
export const personalCodeSchema = v.object({ code: v.string() });
export type PersonalCode = v.InferOutput<typeof personalCodeSchema>;

/** `POST api/me` */
export const renamingSchema = v.object({ name: v.string() });

/** `POST api/session/switch`. With no person, the browser is left to someone new. */
export const switchSchema = v.nullish(v.object({ person: v.optional(personIdSchema) }), {});

/** `GET api/session/people` */
export const heldPeopleSchema = v.object({ people: v.array(v.object({ person: personIdSchema, name: v.string() })) });
export type HeldPeople = v.InferOutput<typeof heldPeopleSchema>;

/** `GET api/me/devices`. Dates are Unix milliseconds. */
export const deviceListSchema = v.object({
  devices: v.array(
    v.object({
      id: deviceIdSchema,
      label: v.string(),
      signedInAt: v.optional(v.number()),
      seenAt: v.optional(v.number()),
      expiresAt: v.optional(v.number()),
      isThis: v.boolean(),
    }),
  ),
  codeMadeAt: v.optional(v.number()),
  /** Whether the person has anything to come back to. */
  hasPlayed: v.boolean(),
  /** Then only their group's organisers replace their code. */
  isManaged: v.boolean(),
});
export type DeviceList = v.InferOutput<typeof deviceListSchema>;

/** `POST api/me/sign-out`. By default, the device that asks. */
export const signOutSchema = v.nullish(v.object({ devices: v.optional(v.array(deviceIdSchema)) }), {});

/** `POST api/me/delete` names the person, so that it cannot be sent by mistake. */
export const deletionSchema = v.object({ person: personIdSchema });

import { createHash } from "node:crypto";
import * as v from "valibot";
import { type DeviceId, deviceIdSchema } from "../lib/ids.ts";

/** Secrets here are long and random, so a fast hash is enough. */
export function hashOf(secret: string): string {
  return createHash("sha256").update(secret).digest("base64url");
}

/** The hash of a token names its device, and is no secret. */
export function deviceIdOf(token: string): DeviceId {
  return v.parse(deviceIdSchema, hashOf(token));
}

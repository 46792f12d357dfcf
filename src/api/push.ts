import * as v from "valibot";
import { LANGUAGES } from "../games/game.ts";
import { tableIdSchema } from "../lib/ids.ts";

export const ALERT_KINDS = ["turn", "vote", "invitation", "round", "end", "deadline"] as const;
export type AlertKind = (typeof ALERT_KINDS)[number];

export type PushRefusalCode = "unknownPushService"; // { host }

const LONGEST_ENDPOINT = 2048;

export const endpointSchema = v.object({ endpoint: v.pipe(v.string(), v.maxLength(LONGEST_ENDPOINT), v.url()) });

/** `POST api/push`: what a browser's `PushSubscription.toJSON()` gives, and what its person wants of it. */
export const subscriptionSchema = v.object({
  ...endpointSchema.entries,
  keys: v.object({ p256dh: v.string(), auth: v.string() }),
  language: v.optional(v.picklist(LANGUAGES)),
  /** The kinds that are not wanted. */
  off: v.optional(v.array(v.picklist(ALERT_KINDS)), []),
});

/** `GET api/push`: the `applicationServerKey` to subscribe with. */
export const pushKeySchema = v.object({ key: v.string() });
export type PushKey = v.InferOutput<typeof pushKeySchema>;

/** `GET api/me/waiting` */
export const waitingSchema = v.object({ tables: v.array(tableIdSchema) });
export type Waiting = v.InferOutput<typeof waitingSchema>;

/** What a push holds, for `web/public/notifier.js` to show. */
export interface PushMessage {
  readonly kind: AlertKind;
  readonly title: string;
  readonly body: string;
  readonly language: string;
  /** The page to open, relative to the site, with `?as=PERSON`. A notification replaces the last with this path. */
  readonly path: string;
  /** The same if the push is a repeat. */
  readonly id: string;
  /** How many games wait for the person. */
  readonly waiting: number;
}

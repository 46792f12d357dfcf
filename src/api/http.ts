import * as v from "valibot";
import { LANGUAGES, type RecordWarning } from "../games/game.ts";
import { GRADES } from "../games/review.ts";
import { MINUTE } from "../lib/duration.ts";
import { personIdSchema, tableIdSchema } from "../lib/ids.ts";
import { commandSchema } from "../table/commands.ts";
import { entrySchema } from "../table/events.ts";
import { planSchema } from "../table/opening.ts";
import { countSchema, HELP_RULES } from "../table/setup.ts";
import { STATUSES } from "../table/table.ts";
import { refusalSchema } from "./refusals.ts";
import { idSchema, rightsSchema } from "./socket.ts";

export const DEVICE_LINK_LIFETIME = 10 * MINUTE;

/** The key of a table's link travels in this header, so that it stays out of addresses and proxies' logs. */
export const KEY_HEADER = "stolik-key";
/** Carries the operator's code, percent-encoded, where one is needed to create a table. */
export const CODE_HEADER = "stolik-code";
/** Names the person whom a page is showing, so that nothing of theirs is done as whoever has the browser by now. */
export const PERSON_HEADER = "stolik-person";

/** The body of every answer with a status of 400 or more. */
export const failureSchema = v.object({ refusal: refusalSchema });

/** `GET api/site` */
export const siteInfoSchema = v.object({
  /** Where other people can reach the server, ending in a slash; absent if only this computer can. */
  publicUrl: v.optional(v.string()),
  needsCode: v.boolean(),
  offersClassic: v.boolean(),
  wordLists: v.array(
    v.object({ id: v.string(), language: v.picklist(LANGUAGES), name: v.string(), words: countSchema }),
  ),
});
export type SiteInfo = v.InferOutput<typeof siteInfoSchema>;

/** `POST api/session` keeps or sets the cookie; `POST api/tokens` makes a new person and gives their token. */
export const identitySchema = v.object({ person: personIdSchema });
export type Identity = v.InferOutput<typeof identitySchema>;

/** `GET api/me` */
export const meSchema = v.object({
  person: v.optional(personIdSchema),
  name: v.string(),
  hasCode: v.boolean(),
  isBorrowed: v.boolean(),
  /** Everyone who is signed in to this browser. */
  held: v.array(personIdSchema),
});
export type Me = v.InferOutput<typeof meSchema>;

/** `POST api/transfers` gives a key; `POST api/transfers/redeem` takes it and answers with an identity. */
export const deviceLinkSchema = v.object({ key: v.string() });
export type DeviceLink = v.InferOutput<typeof deviceLinkSchema>;

/** `POST api/tables` */
export const newTableSchema = v.object({
  ...planSchema.entries,
  help: v.optional(v.picklist(HELP_RULES), "againstBots"),
  name: v.string(),
  /** People whom the host has played. */
  invite: v.optional(v.array(personIdSchema), []),
});
export type NewTable = v.InferInput<typeof newTableSchema>;

/** The answer to `POST api/tables`. */
export const createdSchema = v.object({ id: tableIdSchema, keys: rightsSchema.entries.keys });
export type Created = v.InferOutput<typeof createdSchema>;

/** The answer to `POST api/records/GAME`. */
export interface Imported extends Created {
  readonly warnings: readonly RecordWarning[];
}

/** `GET api/tables/ID?after=SEQ` */
export const tableViewSchema = v.object({
  now: v.number(),
  rights: rightsSchema,
  status: v.picklist(STATUSES),
  turn: v.optional(countSchema),
  waitingOn: v.array(countSchema),
  entries: v.array(entrySchema),
});
export type TableView = v.InferOutput<typeof tableViewSchema>;

/** `POST api/tables/ID/commands` */
export const submissionSchema = v.object({ id: idSchema, command: commandSchema });
export const receiptSchema = v.object({ seq: countSchema });
export type Receipt = v.InferOutput<typeof receiptSchema>;

const moveReviewSchema = v.object({
  eventIndex: countSchema,
  seat: countSchema,
  grade: v.optional(v.picklist(GRADES)),
  loss: v.optional(v.number()),
  standing: v.pipe(v.array(v.number()), v.readonly()),
  detail: v.unknown(),
});

/** `POST api/tables/ID/review` starts the review if need be. Ask again until `done` equals `total`. */
export const reviewSchema = v.object({ done: countSchema, total: countSchema, moves: v.array(moveReviewSchema) });
export type Review = v.InferOutput<typeof reviewSchema>;

import * as v from "valibot";

/** Refusals by the server itself, as against those by a table or a game. */
export type ServerRefusalCode =
  | "badMessage" // { problem }
  | "tooLarge" // { bytes }
  | "notFound"
  | "notIdentified"
  /** The device has been signed out, or the browser is now someone else's. */
  | "signedOut"
  | "wrongOrigin"
  | "wrongCode"
  | "slowDown"
  | "tooManyTables" // { most }
  | "tooManyConnections"
  | "noSuchWordList"
  | "noRecordFormat"
  | "noClassicPort"
  | "notClassicRules" // { problem }
  | "botsBusy"
  | "reviewFailed"
  | "unreadableTable"
  | "serverFault"
  /** Nothing was acknowledged: send the same command again, with the same id. */
  | "unavailable";

export type InvitationRefusalCode = "cannotInvite" | "tooManyInvitations"; // { name, most }

export const refusalSchema = v.object({
  code: v.string(),
  params: v.exactOptional(v.record(v.string(), v.union([v.string(), v.number()]))),
});

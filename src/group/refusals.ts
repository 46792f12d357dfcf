import type { Result } from "../lib/result.ts";
import type { TableRefusalCode } from "../table/refusals.ts";
import type { GroupEvent } from "./events.ts";

/** Those that someone can meet on the way in. */
export type EntryRefusalCode =
  | "wrongGroupCode"
  | "groupFull" // { most }
  | "tooManyGroups" // { most }
  | "titleEmpty"
  | "titleTooLong"; // { most }

/** Names, chat lines and a game's settings are refused in a table's codes. */
export type GroupRefusalCode =
  | EntryRefusalCode
  | "noSuchGroup"
  | "unreadableGroup"
  | "awaitingApproval"
  | "notOrganiser"
  | "notOwner"
  | "ownerMustStay"
  | "noSuchMember"
  | "notManaged"
  | "managedOrganiser"
  | "cannotAttach"
  | "memberIsPlaying" // { name }
  | "ownGame"
  | "cannotChallenge"
  | "noSuchOffer"
  | "tooManyOffers" // { most }
  | "tooManyGames" // { name, most }
  | "groupBusy" // { most }
  | "nobodyToPair";

export type GroupDecision = Result<GroupEvent[], GroupRefusalCode | TableRefusalCode>;

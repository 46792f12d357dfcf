import type { Result } from "../lib/result.ts";
import type { TableRefusalCode } from "../table/refusals.ts";
import type { GroupEvent } from "./events.ts";

/** Names, chat lines and a game's settings are refused in a table's codes. */
export type GroupRefusalCode =
  | "noSuchGroup"
  | "unreadableGroup"
  | "wrongGroupCode"
  | "awaitingApproval"
  | "groupFull" // { most }
  | "tooManyGroups" // { most }
  | "titleEmpty"
  | "titleTooLong" // { most }
  | "notOrganiser"
  | "notOwner"
  | "ownerMustStay"
  | "noSuchMember"
  | "notManaged"
  | "managedOrganiser"
  | "cannotAttach"
  | "memberIsPlaying" // { name }
  | "noSuchOffer"
  | "tooManyOffers" // { most }
  | "tooManyGames" // { name, most }
  | "groupBusy" // { most }
  | "nobodyToPair";

export type GroupDecision = Result<GroupEvent[], GroupRefusalCode | TableRefusalCode>;

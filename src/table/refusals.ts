import type { Result } from "../lib/result.ts";
import type { TableEvent } from "./events.ts";

export type HelpRefusalCode = "noHelp" | "noTakeback";

/** A move may also be refused with one of its game's own codes. */
export type TableRefusalCode =
  | HelpRefusalCode
  | "noSuchTable"
  | "linkReplaced"
  | "removed"
  | "spectatorsBarred"
  | "notInvited"
  | "notJoined"
  | "notHost"
  | "notSeated"
  | "noSuchPerson"
  | "noSuchSeat"
  | "nameEmpty"
  | "nameTooLong" // { most }
  | "nameTaken" // { name }
  | "tableFull"
  | "tableCrowded" // { most }
  | "tableWornOut"
  | "seatTaken"
  | "alreadySeated"
  | "alreadyStarted"
  | "tooFewPlayers" // { least }
  | "gapInSeats"
  | "wrongSeatCount" // { least, most }
  | "notStarted"
  | "gameOver"
  | "gameNotOver"
  | "paused"
  | "staleTurn"
  | "notYourTurn"
  | "badAction" // { problem }
  | "badSettings" // { problem }
  | "chatOff"
  | "chatForPlayers"
  | "groupChatOff"
  | "phrasesOnly"
  | "pausedByOrganiser"
  | "managedMember"
  | "chatEmpty"
  | "chatTooLong" // { most }
  | "chatFull" // { most }
  | "cannotPause"
  | "notAbsent"
  | "tooSoon" // { seconds }
  | "noProposal"
  | "noRematch"
  | "linkExpired";

export type Decision = Result<TableEvent[], TableRefusalCode>;

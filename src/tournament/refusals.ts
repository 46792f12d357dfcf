import type { Result } from "../lib/result.ts";
import type { TournamentEvent } from "./events.ts";

export type TournamentRefusalCode =
  | "noSuchTournament"
  | "unreadableTournament"
  | "organisersOnly"
  | "tooManyTournaments" // { most }
  | "badTournamentTitle" // { most }
  | "botNeedsTables"
  | "leagueNeedsSlowClock"
  | "tournamentOver"
  | "tournamentStarted"
  | "tournamentNotStarted"
  | "tournamentFull" // { most }
  | "tournamentWornOut"
  | "tournamentTooLong"
  | "entrantNotInGroup"
  | "tooFewEntrants"
  | "roundNotOver" // { games }
  | "noRoundToPair"
  | "roundsNotAdjustable"
  | "roundsAlreadyPaired" // { rounds }
  | "noSuchPairing"
  | "notYourPairing"
  | "ownTournamentGame"
  | "resultComesFromTable"
  | "resultAlreadyIn"
  | "scoresNeeded"
  | "resultContradictsScores"
  | "swapOnlyInSwiss"
  | "swapTooLate";

export type Decision = Result<TournamentEvent[], TournamentRefusalCode>;

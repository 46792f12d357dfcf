import { itemAt } from "../lib/list.ts";
import type { TournamentEvent } from "./events.ts";
import { type Correction, participantOf, type Tournament } from "./tournament.ts";

/** What everyone is shown of an organiser's event. Ask before the event takes effect. */
export function correctionIn(tournament: Tournament, event: TournamentEvent): Correction | undefined {
  if (!("by" in event) || event.by === undefined || tournament.round === 0) return undefined;
  const made = { seq: tournament.seq, by: event.by, round: tournament.round };
  switch (event.type) {
    case "withdrew": {
      const hasPlayed = participantOf(tournament, event.player).games.length > 0;
      return hasPlayed ? { ...made, kind: "withdrawal", players: [event.player] } : undefined;
    }
    case "roundsSet":
      return { ...made, kind: "roundsSet", rounds: event.rounds };
    case "pairingClosed":
      return { ...made, kind: "finishedEarly" };
    case "roundEnded":
      return { ...made, kind: "roundEnded" };
    case "swapped":
      return { ...made, kind: "swap", players: event.players };
    case "gameEnded": {
      const { round, players } = itemAt(tournament.games, event.game);
      return { ...made, kind: "gameEnded", round, players };
    }
    case "decided": {
      const { round, players, result: before, report } = itemAt(tournament.games, event.game);
      // Over the board, an organiser who merely takes down others' result corrects nothing.
      const takesDown = tournament.setup.overTheBoard && !before && !report && !players.includes(event.by);
      return takesDown ? undefined : { ...made, kind: "result", round, players, before, after: event.result };
    }
    default:
      return undefined;
  }
}

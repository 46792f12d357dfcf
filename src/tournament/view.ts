import type { PersonId, TableId } from "../lib/ids.ts";
import { range } from "../lib/list.ts";
import type { Player } from "./pairing/contender.ts";
import type { GameResult } from "./result.ts";
import { isPaused } from "./schedule.ts";
import type { Setup } from "./setup.ts";
import { type Standing, standingsOf } from "./standings.ts";
import type { Correction, PairedGame, Status, Tournament } from "./tournament.ts";
import { gamesInRound, participantOf } from "./tournament.ts";

/** Behind a published link, a number that means nothing elsewhere takes the place of a person's id. */
type Who = PersonId | Player;

interface PairingView {
  readonly game: number;
  readonly players: readonly Who[];
  readonly table: TableId | undefined;
  readonly result: GameResult | undefined;
  readonly report: { readonly by: Who; readonly result: GameResult } | undefined;
}

type CorrectionView = Pick<Correction, "kind" | "round"> & {
  readonly by: { readonly person: Who; readonly name: string };
  readonly players: readonly Who[];
};

/** A tournament as it stands, for a script that would rather not fold its log. */
export interface TournamentView {
  readonly title: string;
  readonly setup: Setup;
  readonly status: Status;
  readonly isPaused: boolean;
  readonly plannedRounds: number | undefined;
  readonly rounds: readonly { readonly pairings: readonly PairingView[] }[];
  readonly standings: readonly (Omit<Standing, "player"> & { person: Who; name: string; isActive: boolean })[];
  readonly corrections: readonly CorrectionView[];
}

export function viewOf(tournament: Tournament): TournamentView {
  const { title, setup, status, plannedRounds, round, corrections } = tournament;
  const who = (player: Player): Who => participantOf(tournament, player).person ?? player;

  function pairingView({ number, players, table, result, report }: PairedGame): PairingView {
    return {
      game: number,
      players: players.map(who),
      table,
      result,
      report: report && { ...report, by: who(report.by) },
    };
  }

  return {
    title,
    setup,
    status,
    isPaused: isPaused(tournament),
    plannedRounds,
    rounds: range(round).map((index) => ({ pairings: gamesInRound(tournament, index + 1).map(pairingView) })),
    standings: standingsOf(tournament).map(({ player, ...standing }) => {
      const { name, isActive } = participantOf(tournament, player);
      return { person: who(player), name, ...standing, isActive };
    }),
    corrections: corrections.map(({ seq: _, ...correction }) => ({
      ...correction,
      by: { person: who(correction.by), name: participantOf(tournament, correction.by).name },
      players: "players" in correction ? correction.players.map(who) : [],
    })),
  };
}

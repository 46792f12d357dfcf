import type { PersonId, TableId } from "../lib/ids.ts";
import { itemAt } from "../lib/list.ts";
import { ok, type Result, refuse } from "../lib/result.ts";
import type { CommandOf } from "./commands.ts";
import type { TournamentEvent } from "./events.ts";
import type { Player } from "./pairing/contender.ts";
import type { Decision, TournamentRefusalCode } from "./refusals.ts";
import { type GameResult, isSameResult, pointsOf, winnerByScores } from "./result.ts";
import { usesSpread } from "./setup.ts";
import { isBye, type PairedGame, participantOf, playerOf, sideOf, type Tournament } from "./tournament.ts";

/** How one of the tournament's tables ended. */
export interface TableEnding {
  readonly table: TableId;
  readonly result: GameResult;
  readonly counts: boolean;
  readonly date: number;
}

/** Gives a result that someone has typed as it is stored. */
function checkResult(
  tournament: Tournament,
  game: PairedGame,
  typed: GameResult,
): Result<GameResult, TournamentRefusalCode> {
  const { winner, ending, scores } = typed;
  const wasNotPlayed = ending === "forfeit" || winner === "nobody" || isBye(tournament, game.players);
  if (wasNotPlayed) return ok({ winner, ending: "forfeit" });
  if (!usesSpread(tournament.setup)) return ok({ winner, ending });
  if (!scores) return ending === "played" ? refuse("scoresNeeded") : ok({ winner, ending });
  // Some rules break a tie in the score.
  const agrees = ending === "conceded" || [winner, "draw"].includes(winnerByScores(scores));
  return agrees ? ok(typed) : refuse("resultContradictsScores");
}

/** Over the board. The same result from the other player confirms it, and another one takes its place. */
export function report(tournament: Tournament, person: PersonId, command: CommandOf<"report">, date: number): Decision {
  const game = tournament.games[command.game];
  const by = playerOf(tournament, person);
  if (!game) return refuse("noSuchPairing");
  if (by === undefined || !game.players.includes(by)) return refuse("notYourPairing");
  if (!tournament.setup.overTheBoard) return refuse("resultComesFromTable");
  const checked = checkResult(tournament, game, command.result);
  if (!checked.ok) return checked;
  const result = checked.value;
  if (game.result) return isSameResult(game.result, result) ? ok([]) : refuse("resultAlreadyIn");
  if (!game.report || !isSameResult(game.report.result, result)) {
    return ok([{ type: "reported", game: game.number, by, result }]);
  }
  const counts = result.ending !== "forfeit";
  return ok(game.report.by === by ? [] : [{ type: "decided", game: game.number, result, counts, date }]);
}

/**
 * An organiser's word, at any time. Another's table that is still running is stopped. In their own game, their word can
 * win them points, since everyone sees it, but no rating.
 */
export function setResult(tournament: Tournament, by: Player, command: CommandOf<"setResult">, date: number): Decision {
  const game = tournament.games[command.game];
  if (!game) return refuse("noSuchPairing");
  const isOwn = game.players.includes(by);
  if (isOwn && game.table && !game.result) return refuse("ownTournamentGame");
  const checked = checkResult(tournament, game, command.result);
  if (!checked.ok) return checked;
  const result = checked.value;
  if (game.result && isSameResult(game.result, result)) return ok([]);
  const wasPlayed = result.ending !== "forfeit" && game.players.length === 2;
  const counts = wasPlayed && !(isOwn && gainsBy(game, by, result));
  return ok([{ type: "decided", game: game.number, result, counts, date, by }]);
}

/** Whether a result gives a player more than they have from a game that counts, or than their opponent has reported. */
function gainsBy(game: PairedGame, player: Player, result: GameResult): boolean {
  const reported = game.report?.by === player ? undefined : game.report?.result;
  const accepted = game.counts ? game.result : reported;
  const side = sideOf(game, player);
  return pointsOf(result, side) > (accepted ? pointsOf(accepted, side) : 0);
}

/** Each table is heard once. Its result is passed over if an organiser has given one, or has swapped the pairing. */
export function tableEvents(tournament: Tournament, { table, result, counts, date }: TableEnding): TournamentEvent[] {
  const open = tournament.openTables.get(table);
  if (!open) return [];
  const game = itemAt(tournament.games, open.game);
  const ended: TournamentEvent = { type: "tableEnded", table };
  if (game.table !== table || game.result) return [ended];
  const decided: TournamentEvent = { type: "decided", game: game.number, result, counts, date };
  return [ended, decided, ...noShowPauses(tournament, game, result)];
}

/** In non-stop, someone who is away would otherwise hand a point to one player after another. */
function noShowPauses(tournament: Tournament, game: PairedGame, result: GameResult): TournamentEvent[] {
  if (tournament.setup.format !== "nonStop" || result.ending !== "forfeit") return [];
  return game.players
    .filter((player) => pointsOf(result, sideOf(game, player)) === 0 && participantOf(tournament, player).isActive)
    .map((player) => ({ type: "withdrew", player }));
}

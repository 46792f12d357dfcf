import { MINUTE, SECOND } from "../../lib/duration.ts";
import type { Pair, Player } from "../../tournament/pairing/contender.ts";
import { type GameResult, pointsOf, type Side } from "../../tournament/result.ts";
import { noShowSecondsOf, usesSpread } from "../../tournament/setup.ts";
import { tieBreaksOf } from "../../tournament/standings.ts";
import { type Correction, hasVoidedByes, isBye, participantOf, type Tournament } from "../../tournament/tournament.ts";
import { t as shared } from "../messages/shell.ts";
import { duration } from "../messages/time.ts";
import { t } from "./messages/catalogue.ts";

/** With no player, whatever an odd one gets. */
export function nameOf(tournament: Tournament, player: Player | undefined): string {
  if (player === undefined) return tournament.setup.odd === "bye" ? t().bye : "Bot";
  return participantOf(tournament, player).name || shared().someone;
}

export function namesOf(tournament: Tournament, [first, second]: Pair): string {
  return `${nameOf(tournament, first)} – ${nameOf(tournament, second)}`;
}

/** "2½". Quarters come only from halving an opponent's points. */
export function pointsText(points: number): string {
  const fraction = ["", "¼", "½", "¾"][(points % 1) * 4] ?? "";
  return points > 0 && points < 1 ? fraction : `${Math.floor(points)}${fraction}`;
}

export function signed(figure: number): string {
  return figure > 0 ? `+${figure}` : String(figure).replace("-", "−");
}

/** The scores, where they say who won, and otherwise the points. `side` comes first. */
export function resultText(result: GameResult, side: Side = 0): string {
  const sides: Side[] = side === 0 ? [0, 1] : [1, 0];
  const { scores, ending, winner } = result;
  const scoresSayAll = scores && ending === "played" && (winner === "draw" || scores[0] !== scores[1]);
  return sides.map((each) => (scoresSayAll ? scores[each] : pointsText(pointsOf(result, each)))).join(" : ");
}

export function endingText(tournament: Tournament, players: Pair, { ending, scores }: GameResult): string | undefined {
  if (ending === "played" || isBye(tournament, players)) return undefined;
  return scores ? `${t().endings[ending]} (${scores.join(" : ")})` : t().endings[ending];
}

export function describeCorrection(tournament: Tournament, correction: Correction): string {
  const words = t().corrections;
  const by = nameOf(tournament, correction.by);
  switch (correction.kind) {
    case "roundEnded":
      return words.roundEnded(by);
    case "finishedEarly":
      return words.finishedEarly(by);
    case "roundsSet":
      return words.roundsSet(by, correction.rounds);
    case "withdrawal":
      return words.withdrawal(by, nameOf(tournament, correction.players[0]));
    case "gameEnded":
      return words.gameEnded(by, namesOf(tournament, correction.players));
    case "swap":
      return words.swap(by, nameOf(tournament, correction.players[0]), nameOf(tournament, correction.players[1]));
    case "result": {
      const { players, before, after } = correction;
      const inFull = (result: GameResult): string =>
        [resultText(result), endingText(tournament, players, result)].filter(Boolean).join(", ");
      const game = namesOf(tournament, players);
      return before ? words.changed(by, game, inFull(before), inFull(after)) : words.set(by, game, inFull(after));
    }
  }
}

export function describeProgress(tournament: Tournament): string {
  const { status, round, plannedRounds, setup, field, isPairingClosed } = tournament;
  const words = t();
  if (status !== "playing") return `${words.statuses[status]} · ${words.players(field.length)}`;
  if (setup.format === "nonStop") return isPairingClosed ? words.lastGames : words.statuses.playing;
  if (setup.format === "roundRobin" && setup.allAtOnce) return words.statuses.playing;
  const rounds = setup.format === "roundRobin" ? roundRobinRounds(tournament) : plannedRounds;
  return rounds ? words.roundOf(round, rounds) : words.round(round);
}

/** Not known once someone has joined late. */
function roundRobinRounds(tournament: Tournament): number | undefined {
  const { field, setup } = tournament;
  const inOneCycle = field.length % 2 === 0 ? field.length - 1 : field.length;
  return hasVoidedByes(tournament) ? undefined : inOneCycle * (setup.double ? 2 : 1);
}

/** A sentence for each rule that a player might be caught out by. */
export function describeRules(tournament: Tournament): string[] {
  const words = t().rules;
  const { setup } = tournament;
  const { format, odd, overTheBoard, breakSeconds, spreadCap } = setup;
  const hasBreak = format !== "nonStop" && breakSeconds !== undefined;
  const sentences = [
    words.order(tieBreaksOf(setup).map((tieBreak) => t().tieBreaks[tieBreak])),
    format === "nonStop" && words.lasts(duration(setup.minutes * MINUTE)),
    format === "swiss" && setup.lastRoundByRank && words.lastRoundByRank,
    format === "roundRobin" && setup.double && words.double,
    hasBreak && words.breaks(duration(breakSeconds * SECOND)),
    odd === "bye" ? format !== "nonStop" && words.bye : words.bot(shared().levels[odd]),
    hasVoidedByes(tournament) && words.voidedByes,
    overTheBoard ? words.overTheBoard : words.noShow(duration(noShowSecondsOf(setup) * SECOND)),
    usesSpread(setup) && words.forfeitSpread(setup.forfeitSpread),
    usesSpread(setup) && spreadCap !== undefined && words.spreadCap(spreadCap),
  ];
  return sentences.filter((sentence) => sentence !== false);
}

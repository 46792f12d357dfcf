import type { VNode } from "preact";
import { pointsOf, type Side } from "../../tournament/result.ts";
import { gamesInRound, type PairedGame, type Tournament } from "../../tournament/tournament.ts";
import { nameOf, pointsText } from "./describe.ts";
import { t } from "./messages/catalogue.ts";

function scoreOf({ result }: PairedGame, side: Side): string {
  return result ? String(result.scores?.[side] ?? pointsText(pointsOf(result, side))) : "";
}

/** All that is printed of the page: one round, with room to write its scores. */
export function PrintedPairings({
  tournament,
  round,
}: {
  readonly tournament: Tournament;
  readonly round: number;
}): VNode {
  const words = t().pairings;
  return (
    <table class="tournament-sheet">
      <caption>
        <bdi>{tournament.title}</bdi> · {t().round(round)}
      </caption>
      <thead>
        <tr>
          <th>{words.board}</th>
          <th>{words.first}</th>
          <th colSpan={2}>{t().result.title}</th>
          <th>{words.second}</th>
        </tr>
      </thead>
      <tbody>
        {gamesInRound(tournament, round).map((game, index) => (
          <tr key={game.number}>
            <td>{index + 1}</td>
            <th>{nameOf(tournament, game.players[0])}</th>
            <td>{scoreOf(game, 0)}</td>
            <td>{scoreOf(game, 1)}</td>
            <th>{nameOf(tournament, game.players[1])}</th>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

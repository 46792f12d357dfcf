import type { VNode } from "preact";
import { pointsOf, spreadOf } from "../../tournament/result.ts";
import { usesSpread } from "../../tournament/setup.ts";
import { type Standing, tieBreaksOf } from "../../tournament/standings.ts";
import { gamesOf, opponentIn, sideOf } from "../../tournament/tournament.ts";
import { Dialog } from "../kit/dialog.tsx";
import { endingText, nameOf, pointsText, resultText, signed } from "./describe.ts";
import { t } from "./messages/catalogue.ts";
import { GameLink } from "./pairing-list.tsx";
import type { ClientTournament } from "./tournament-client.ts";

interface PlayerCardProps {
  readonly client: ClientTournament;
  readonly standing: Standing;
  onClose(): void;
}

export function PlayerCard({ client, standing, onClose }: PlayerCardProps): VNode {
  const words = t().card;
  const { tournament } = client;
  const { setup } = tournament;
  const { player, place, points, wins, draws, losses } = standing;
  const figures = tieBreaksOf(setup).flatMap((tieBreak) => {
    if (tieBreak === "headToHead") return [];
    return `${t().tieBreaks[tieBreak]}: ${tieBreak === "spread" ? signed(standing.spread) : pointsText(standing[tieBreak])}`;
  });
  return (
    <Dialog title={nameOf(tournament, player)} onClose={onClose}>
      <div>
        <p>{words.summary(place, pointsText(points))}</p>
        <p class="note">{[words.record(wins, draws, losses), ...figures].join(" · ")}</p>
      </div>
      <ol class="tournament-games">
        {gamesOf(tournament, player).map((game, index) => {
          const { result, players } = game;
          const side = sideOf(game, player);
          const remarks = [
            players.length === 2 && side === 0 && words.began,
            result && endingText(tournament, players, result),
            result && usesSpread(setup) && signed(spreadOf(result, side, setup)),
          ];
          return (
            <li key={game.number}>
              <span class="tournament-board">{setup.format === "nonStop" ? index + 1 : game.round}</span>
              <span>
                <bdi>{nameOf(tournament, opponentIn(game, player))}</bdi>
                <span class="note">{remarks.filter(Boolean).join(" · ")}</span>
              </span>
              <span class="tournament-mark" data-points={result && pointsOf(result, side)}>
                {result ? resultText(result, side) : "…"}
              </span>
              <GameLink client={client} game={game} />
            </li>
          );
        })}
      </ol>
    </Dialog>
  );
}

import type { VNode } from "preact";
import type { Player } from "../../tournament/pairing/contender.ts";
import { usesSpread } from "../../tournament/setup.ts";
import type { Standing } from "../../tournament/standings.ts";
import { participantOf } from "../../tournament/tournament.ts";
import { nameOf, pointsText, signed } from "./describe.ts";
import { t } from "./messages/catalogue.ts";
import type { ClientTournament } from "./tournament-client.ts";
import type { StandingsProps } from "./with-tournament.tsx";

export interface TableProps extends StandingsProps {
  /** Opens a player's card. */
  onPlayer?(player: Player): void;
}

export function StandingsTable({ client, standings, onPlayer }: TableProps): VNode {
  const words = t().standings;
  const { setup, status } = client.tournament;
  return (
    <table class="tournament-table">
      <thead>
        <tr>
          <th scope="col">{words.place}</th>
          <th scope="col">{words.player}</th>
          <th scope="col">{words.points}</th>
          <th scope="col">{usesSpread(setup) ? words.spread : words.opponentPoints}</th>
        </tr>
      </thead>
      <tbody>
        {standings.map((standing) => (
          <tr key={standing.player} class={standing.player === client.me ? "mine" : undefined}>
            <td>{status === "open" ? "–" : standing.place}</td>
            <th scope="row">
              <PlayerName client={client} player={standing.player} onPlayer={onPlayer} />
              <span class="note">{remarksOn(client, standing)}</span>
            </th>
            <td class="tournament-points">{pointsText(standing.points)}</td>
            <td>{usesSpread(setup) ? signed(standing.spread) : pointsText(standing.opponentPoints)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function remarksOn({ tournament }: ClientTournament, { player, tieBreak, wins, draws, losses }: Standing): string {
  const words = t().standings;
  const away = tournament.setup.format === "nonStop" ? words.paused : words.withdrawn;
  const tie = tieBreak === "shared" ? words.shared : tieBreak && words.tieBrokenBy(t().tieBreaks[tieBreak]);
  const remarks = [!participantOf(tournament, player).isActive && away, wins + draws + losses > 0 && tie];
  return remarks.filter(Boolean).join(" · ");
}

export function PlayerName({
  client,
  player,
  onPlayer,
}: Omit<TableProps, "standings"> & { readonly player: Player }): VNode {
  const name = <bdi>{nameOf(client.tournament, player)}</bdi>;
  if (!onPlayer) return name;
  return (
    <button type="button" class="tournament-name" onClick={() => onPlayer(player)}>
      {name}
    </button>
  );
}

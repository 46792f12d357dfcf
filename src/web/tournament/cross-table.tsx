import type { VNode } from "preact";
import { range } from "../../lib/list.ts";
import type { Player } from "../../tournament/pairing/contender.ts";
import { pointsOf } from "../../tournament/result.ts";
import { gamesOf, opponentIn, type PairedGame, sideOf } from "../../tournament/tournament.ts";
import { nameOf, pointsText } from "./describe.ts";
import { t } from "./messages/catalogue.ts";
import { PlayerName, type TableProps } from "./standings-table.tsx";

interface CrossTableProps extends TableProps {
  /** How many of the standings have a row. */
  readonly rows: number;
}

/** A column for each opponent in a round robin, and otherwise for each round or game. */
export function CrossTable({ client, standings, rows, onPlayer }: CrossTableProps): VNode {
  const words = t().standings;
  const { tournament } = client;
  const { format } = tournament.setup;
  const numbers = new Map<Player | undefined, number>(standings.map(({ player }, index) => [player, index + 1]));
  const mostGames = Math.max(0, ...tournament.participants.map(({ games }) => games.length));
  const columns = range({ roundRobin: standings.length, swiss: tournament.round, nonStop: mostGames }[format]);

  function gamesIn(column: number, player: Player): PairedGame[] {
    const games = gamesOf(tournament, player);
    if (format === "nonStop") return games.slice(column, column + 1);
    return games.filter(
      (game) => column + 1 === (format === "swiss" ? game.round : numbers.get(opponentIn(game, player))),
    );
  }

  function mark(game: PairedGame, player: Player): VNode {
    const opponent = opponentIn(game, player);
    const points = game.result && pointsOf(game.result, sideOf(game, player));
    return (
      <span key={game.number} class="tournament-mark" data-points={points} title={nameOf(tournament, opponent)}>
        {points === undefined ? "…" : pointsText(points)}
        {format !== "roundRobin" && <small aria-hidden="true">{numbers.get(opponent) ?? "–"}</small>}
        <span class="visually-hidden"> ({nameOf(tournament, opponent)})</span>
      </span>
    );
  }

  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section class="tournament-scroller" aria-label={words.crossTable} tabIndex={0}>
        <table class="tournament-table cross">
          <thead>
            <tr>
              <th scope="col">{words.number}</th>
              <th scope="col">{words.player}</th>
              {columns.map((column) => (
                <th key={column} scope="col">
                  {column + 1}
                </th>
              ))}
              <th scope="col">{words.points}</th>
            </tr>
          </thead>
          <tbody>
            {standings.slice(0, rows).map(({ player, points }, row) => (
              <tr key={player} class={player === client.me ? "mine" : undefined}>
                <td>{row + 1}</td>
                <th scope="row">
                  <PlayerName client={client} player={player} onPlayer={onPlayer} />
                </th>
                {columns.map((column) => (
                  <td key={column} class={format === "roundRobin" && column === row ? "self" : undefined}>
                    {gamesIn(column, player).map((game) => mark(game, player))}
                  </td>
                ))}
                <td class="tournament-points">{pointsText(points)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {format !== "roundRobin" && <p class="note">{words.crossTableNote}</p>}
    </>
  );
}

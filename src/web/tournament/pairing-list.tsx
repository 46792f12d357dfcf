import type { ComponentChildren, VNode } from "preact";
import { pointsOf, type Side } from "../../tournament/result.ts";
import { gamesInRound, type PairedGame, type Tournament, tableExists } from "../../tournament/tournament.ts";
import { ICONS, Icon } from "../kit/icon.tsx";
import { tablePath } from "../router.ts";
import { endingText, nameOf, namesOf, resultText } from "./describe.ts";
import { t } from "./messages/catalogue.ts";
import type { ClientTournament } from "./tournament-client.ts";

/** Counted from 1 within its round. */
export function boardOf({ games }: Tournament, { number, round }: PairedGame): number {
  return number - games.findIndex((game) => game.round === round) + 1;
}

/** In non-stop, those still running and then the latest. */
export function gamesToShow(tournament: Tournament, round: number): PairedGame[] {
  const games = gamesInRound(tournament, round);
  if (tournament.setup.format !== "nonStop") return games;
  return games.reverse().sort((one, other) => Number(Boolean(one.result)) - Number(Boolean(other.result)));
}

interface GameProps {
  readonly client: ClientTournament;
  readonly game: PairedGame;
}

export function GameLink({ client: { tournament }, game }: GameProps): VNode | null {
  if (!game.table || !tableExists(tournament, game.table)) return null;
  const label = t().pairings.open(namesOf(tournament, game.players));
  return (
    <a class="button square small quiet" href={tablePath(game.table)} aria-label={label} title={label}>
      <Icon shape={ICONS.next} />
    </a>
  );
}

interface PairingRowProps extends GameProps {
  /** What a game with no result is waiting for. */
  readonly remark?: string | undefined;
  readonly children?: ComponentChildren;
}

export function PairingRow({ client, game, remark, children }: PairingRowProps): VNode {
  const { tournament, me } = client;
  const { players, result, report } = game;
  const waiting = report ? t().pairings.reported(nameOf(tournament, report.by), resultText(report.result)) : remark;
  const name = (side: Side): VNode => (
    <bdi class={result && pointsOf(result, side) === 1 ? "tournament-winner" : undefined}>
      {nameOf(tournament, players[side])}
    </bdi>
  );
  return (
    <li class={me !== undefined && players.includes(me) ? "mine" : undefined}>
      <span class="tournament-board">{boardOf(tournament, game)}</span>
      <span>
        {name(0)} – {name(1)}
        <span class="note">{result ? endingText(tournament, players, result) : waiting}</span>
      </span>
      {result && <span class="tournament-result">{resultText(result)}</span>}
      {children}
    </li>
  );
}

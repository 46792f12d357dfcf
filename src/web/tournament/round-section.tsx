import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { runningTablesSchema, type TableProgress } from "../../api/tournaments.ts";
import { MINUTE, SECOND } from "../../lib/duration.ts";
import type { PairedGame } from "../../tournament/tournament.ts";
import { Section, useFirstFew } from "../group/section.tsx";
import { ICONS, IconButton } from "../kit/icon.tsx";
import { fromNow } from "../messages/time.ts";
import { usePolled } from "../net/use-polled.ts";
import { nameOf, namesOf } from "./describe.ts";
import { t } from "./messages/catalogue.ts";
import { GameLink, gamesToShow, PairingRow } from "./pairing-list.tsx";
import { ResultDialog } from "./result-dialog.tsx";
import type { ClientTournament } from "./tournament-client.ts";

const ROWS_AT_A_GLANCE = 6;
const ROWS_AT_FIRST = 20;
const PROGRESS_INTERVAL = 5 * SECOND;

const PENCIL = "M4 20l1-4L16.5 4.5l3 3L8 19zM14 7l3 3";
const PRINTER = "M7 9V4h10v5M7 16H4V9h16v7h-3M7 13h10v7H7z";

interface RoundSectionProps {
  readonly client: ClientTournament;
  readonly round: number;
  onRound(round: number): void;
}

export function RoundSection({ client, round, onRound }: RoundSectionProps): VNode {
  const words = t().pairings;
  const { id, tournament, rights } = client;
  const [edited, edit] = useState<number | undefined>(undefined);
  const [showsRunning, showRunning] = useState(false);
  const games = gamesToShow(tournament, round);
  const running = games.filter(({ result }) => !result);
  const [shown, showAll] = useFirstFew(showsRunning && running.length > 0 ? running : games, ROWS_AT_FIRST);
  const hasProgress = rights.isOrganiser && running.some(({ table }) => table);
  const progress = usePolled(
    hasProgress ? `tournaments/${id}/tables` : undefined,
    runningTablesSchema,
    PROGRESS_INTERVAL,
  );
  const editedGame = edited === undefined ? undefined : tournament.games[edited];

  const actions = (
    <>
      {tournament.round > 1 && (
        <>
          <IconButton
            shape={ICONS.previous}
            label={words.previous}
            kind="small"
            disabled={round === 1}
            onClick={() => onRound(round - 1)}
          />
          <IconButton
            shape={ICONS.next}
            label={words.next}
            kind="small"
            disabled={round === tournament.round}
            onClick={() => onRound(round + 1)}
          />
        </>
      )}
      <IconButton shape={PRINTER} label={words.print} kind="small" onClick={() => print()} />
    </>
  );
  return (
    <Section title={tournament.setup.format === "nonStop" ? words.games : t().round(round)} actions={actions}>
      {games.length > ROWS_AT_A_GLANCE && running.length > 0 && (
        <button
          type="button"
          class="button small"
          aria-pressed={showsRunning}
          onClick={() => showRunning(!showsRunning)}
        >
          {words.stillRunning(running.length)}
        </button>
      )}
      <ol class="tournament-games">
        {shown.map((game) => (
          <PairingRow
            key={game.number}
            client={client}
            game={game}
            remark={describeWait(client, game, progress?.tables)}
          >
            {rights.isOrganiser && (
              <IconButton
                shape={PENCIL}
                label={words.edit(namesOf(tournament, game.players))}
                kind="small quiet"
                onClick={() => edit(game.number)}
              />
            )}
            <GameLink client={client} game={game} />
          </PairingRow>
        ))}
      </ol>
      {showAll}
      {editedGame && (
        <ResultDialog client={client} game={editedGame} type="setResult" onClose={() => edit(undefined)} />
      )}
    </Section>
  );
}

function describeWait(
  client: ClientTournament,
  game: PairedGame,
  tables: readonly TableProgress[] = [],
): string | undefined {
  const words = t().pairings;
  const progress = tables.find(({ table }) => table === game.table);
  if (!progress) return undefined;
  const { missing, waitingOn, time } = progress;
  const namesAt = (seats: readonly number[]): string[] =>
    seats.map((seat) => nameOf(client.tournament, game.players[seat]));
  const distance = time - client.now();
  if (waitingOn.length === 0) return words.paused;
  if (missing.length > 0) return words.missing(namesAt(missing), fromNow(Math.max(SECOND, distance)));
  return words.toMove(namesAt(waitingOn), distance < -MINUTE ? fromNow(distance) : undefined);
}

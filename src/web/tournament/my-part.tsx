import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Player } from "../../tournament/pairing/contender.ts";
import { gamesOf, isBye, opponentIn, type PairedGame, participantOf } from "../../tournament/tournament.ts";
import { usePressGuard } from "../kit/press-guard.ts";
import { tablePath } from "../router.ts";
import { endingText, nameOf, namesOf, resultText } from "./describe.ts";
import { t } from "./messages/catalogue.ts";
import { boardOf } from "./pairing-list.tsx";
import { ResultDialog } from "./result-dialog.tsx";
import { type ClientTournament, perform } from "./tournament-client.ts";

/** What a member can do for themselves: enter, withdraw, and play or report their games. */
export function MyPart({ client }: { readonly client: ClientTournament }): VNode | null {
  const words = t().mine;
  const { tournament, me, rights } = client;
  const isIn = me !== undefined && participantOf(tournament, me).isActive;
  const games = me === undefined ? [] : gamesOf(tournament, me);
  const due = games.filter(({ result }) => !result);
  const guard = usePressGuard(isIn);
  if (rights.viewer === "public" || tournament.status === "finished") return null;

  const isNonStop = tournament.setup.format === "nonStop" && tournament.status === "playing";
  const latest = games.at(-1);
  function situation(): string {
    if (!isIn) return isNonStop && latest ? words.paused : words.out;
    if (due.length > 0) return words.playing;
    if (isNonStop) return tournament.isPairingClosed ? t().lastGames : words.seeking;
    return latest?.round === tournament.round && isBye(tournament, latest.players) ? words.bye : words.waiting;
  }
  return (
    <div class="card panel stack tournament-mine">
      <div class="row" {...guard}>
        <p role="status">{situation()}</p>
        {!tournament.isPairingClosed && (
          <button
            type="button"
            class={isIn || rights.isOrganiser ? "button small" : "button primary"}
            onClick={() => perform(client, { type: isIn ? "withdraw" : "enter" })}
          >
            {isIn ? words.leave(isNonStop) : words.enter}
          </button>
        )}
      </div>
      {me !== undefined && due.map((game) => <MyGame key={game.number} client={client} game={game} me={me} />)}
    </div>
  );
}

interface MyGameProps {
  readonly client: ClientTournament;
  readonly game: PairedGame;
  readonly me: Player;
}

function MyGame({ client, game, me }: MyGameProps): VNode {
  const words = t().mine;
  const { tournament } = client;
  const { number, table, report, players } = game;
  const [isReporting, setReporting] = useState(false);
  const ending = report && endingText(tournament, players, report.result);
  const reported =
    report && [`${namesOf(tournament, players)} ${resultText(report.result)}`, ending].filter(Boolean).join(", ");
  const guard = usePressGuard(reported);
  const opponent = nameOf(tournament, opponentIn(game, me));
  const toConfirm = report?.by === me ? undefined : report;

  return (
    <div class="row" {...guard}>
      <p aria-live="polite">
        <strong>{words.against(opponent)}</strong>
        {!table && <span class="note">{words.board(boardOf(tournament, game), nameOf(tournament, players[0]))}</span>}
        {reported && <span>{toConfirm ? words.toConfirm(reported) : words.awaitsConfirmation(reported)}</span>}
      </p>
      {table && (
        <a class="button primary" href={tablePath(table)}>
          {words.toTable}
        </a>
      )}
      {toConfirm && (
        <button
          type="button"
          class="button primary"
          onClick={() => perform(client, { type: "report", game: number, result: toConfirm.result })}
        >
          {words.confirm}
        </button>
      )}
      {!table && (
        <button type="button" class={report ? "button" : "button primary"} onClick={() => setReporting(true)}>
          {report ? words.change : words.report}
        </button>
      )}
      {isReporting && <ResultDialog client={client} game={game} type="report" onClose={() => setReporting(false)} />}
    </div>
  );
}

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { SECOND } from "../../lib/duration.ts";
import { tableExists } from "../../tournament/tournament.ts";
import { GROUP_ICONS } from "../group/icons.ts";
import { LabelledButton } from "../kit/icon.tsx";
import { lazy } from "../kit/lazy.tsx";
import { Projector } from "../projector/projector.tsx";
import type { PageProps } from "../router.ts";
import { useSiteTime } from "../table/ticker.ts";
import { RoundButtons } from "./controls.tsx";
import { Countdown } from "./countdown.tsx";
import { describeProgress } from "./describe.ts";
import { t } from "./messages/catalogue.ts";
import { gamesToShow, PairingRow } from "./pairing-list.tsx";
import { tournamentPath } from "./paths.ts";
import { Podium } from "./podium.tsx";
import { StandingsTable } from "./standings-table.tsx";
import { type StandingsProps, WithTournament } from "./with-tournament.tsx";
import "./tournament.css";

const Wall = lazy(async () => (await import("../group/wall/wall.tsx")).Wall);

const ROWS_ON_SCREEN = 10;
const TIME_FOR_A_PAGE = 10 * SECOND;

export function ScreenPage(page: PageProps): VNode {
  return <WithTournament {...page}>{(props) => <Screen {...props} />}</WithTournament>;
}

/** Nobody scrolls a projector, so a long list turns its pages by itself. */
function pageOf<Row>(rows: readonly Row[], now: number): Row[] {
  const page = Math.floor(now / TIME_FOR_A_PAGE) % Math.ceil(rows.length / ROWS_ON_SCREEN);
  return rows.slice(page * ROWS_ON_SCREEN, (page + 1) * ROWS_ON_SCREEN);
}

function Screen({ client, standings }: StandingsProps): VNode {
  const { id, key, tournament, rights } = client;
  const [wantsBoards, wantBoards] = useState(false);
  const tables = [...tournament.openTables.keys()].filter((table) => tableExists(tournament, table));
  const showsBoards = wantsBoards && tables.length > 0;
  const controls = rights.isOrganiser && (
    <>
      <RoundButtons client={client} />
      {tables.length > 0 && (
        <LabelledButton
          shape={GROUP_ICONS.screen}
          label={t().boards}
          aria-pressed={showsBoards}
          onClick={() => wantBoards(!showsBoards)}
        />
      )}
    </>
  );
  return (
    <Projector title={tournament.title} backTo={tournamentPath(id, key)} controls={controls}>
      {showsBoards ? <Wall tables={tables} /> : <PairingsAndStandings client={client} standings={standings} />}
    </Projector>
  );
}

function PairingsAndStandings({ client, standings }: StandingsProps): VNode {
  const { tournament } = client;
  const now = useSiteTime(client, SECOND);
  const games = gamesToShow(tournament, tournament.round);
  const current = tournament.setup.format === "nonStop" ? games.filter(({ result }) => !result) : games;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="tournament-screen" aria-label={t().standings.title} tabIndex={0}>
      {tournament.status === "finished" ? (
        <Podium client={client} standings={standings} />
      ) : (
        <div class="card">
          <h2>{describeProgress(tournament)}</h2>
          <Countdown client={client} />
          <ol class="tournament-games">
            {pageOf(current, now).map((game) => (
              <PairingRow key={game.number} client={client} game={game} />
            ))}
          </ol>
        </div>
      )}
      <div class="card">
        <StandingsTable client={client} standings={pageOf(standings, now)} />
      </div>
    </section>
  );
}

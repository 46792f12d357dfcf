import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { GROUP_ICONS } from "../group/icons.ts";
import { groupPath } from "../group/paths.ts";
import { Section, useFirstFew } from "../group/section.tsx";
import { ICONS, Icon, LabelledButton } from "../kit/icon.tsx";
import { toast } from "../kit/notices.tsx";
import { explain } from "../messages/explain.ts";
import { language } from "../messages/language.ts";
import { download, keyHeader } from "../net/http.ts";
import { GAMES } from "../registry.ts";
import type { PageProps } from "../router.ts";
import { Frame } from "../site/frame.tsx";
import { useTab } from "../site/tab.ts";
import { describeTerms } from "../site/terms.ts";
import { Controls } from "./controls.tsx";
import { Countdown } from "./countdown.tsx";
import { describeCorrection, describeProgress, describeRules } from "./describe.ts";
import { t } from "./messages/catalogue.ts";
import { MyPart } from "./my-part.tsx";
import { screenPath } from "./paths.ts";
import { Podium } from "./podium.tsx";
import { PrintedPairings } from "./printed-pairings.tsx";
import { RoundSection } from "./round-section.tsx";
import { StandingsSection } from "./standings-section.tsx";
import type { ClientTournament } from "./tournament-client.ts";
import { tablesCalling, useTripTo } from "./trip.ts";
import { type StandingsProps, WithTournament } from "./with-tournament.tsx";
import "./tournament.css";

export function TournamentPage(page: PageProps): VNode {
  return <WithTournament {...page}>{(props) => <Inside {...props} />}</WithTournament>;
}

function Inside({ client, standings }: StandingsProps): VNode {
  const { tournament, rights } = client;
  const [chosenRound, chooseRound] = useState<number | undefined>(undefined);
  useEffect(() => chooseRound(undefined), [tournament.round]);
  useTab(tournament.title);
  useTripTo(tablesCalling(client));
  // Where all rounds are played at once, the one that holds things up.
  const round = chosenRound ?? tournament.games.find(({ result }) => !result)?.round ?? tournament.round;
  const roundSection = round > 0 && <RoundSection client={client} round={round} onRound={chooseRound} />;
  const standingsSection = <StandingsSection client={client} standings={standings} />;
  // An organiser's work is in the round, which on a phone would be under all the standings.
  const isRoundFirst = rights.isOrganiser && round > 0;

  return (
    <>
      <div class={round > 0 ? "tournament-unprinted" : undefined}>
        <Frame width="wide">
          <Head client={client} />
          {tournament.status === "finished" && <Podium client={client} standings={standings} />}
          {rights.isOrganiser && <Controls client={client} />}
          <MyPart client={client} />
          <div class="tournament-columns">
            {isRoundFirst ? roundSection : standingsSection}
            <div class="stack">
              {isRoundFirst ? standingsSection : roundSection}
              <Corrections client={client} />
              <Section title={t().rules.title}>
                <ul class="tournament-sentences">
                  {describeRules(tournament).map((rule) => (
                    <li key={rule}>{rule}</li>
                  ))}
                </ul>
              </Section>
            </div>
          </div>
        </Frame>
      </div>
      {round > 0 && <PrintedPairings tournament={tournament} round={round} />}
    </>
  );
}

function Head({ client }: { readonly client: ClientTournament }): VNode {
  const words = t();
  const { id, key, tournament } = client;
  const { group, title, setup, status } = tournament;
  const terms = setup.overTheBoard ? words.form.overTheBoard : describeTerms(setup);

  async function saveStandings(): Promise<void> {
    const path = `tournaments/${id}/standings.csv?lang=${language.value}`;
    const refusal = await download(path, `${title}.csv`, { headers: keyHeader(key) });
    if (refusal) toast(explain(refusal));
  }

  return (
    <div class="tournament-head">
      <div>
        <h1>
          <bdi>{title}</bdi>
        </h1>
        <p class="note">{[words.formats[setup.format], GAMES[setup.game].cover.name(), terms].join(" · ")}</p>
        <p class="tournament-progress" role="status">
          {describeProgress(tournament)}
        </p>
        <Countdown client={client} />
      </div>
      <div class="row">
        {group && (
          <a class="button small" href={groupPath(group)}>
            <Icon shape={ICONS.previous} />
            {words.toGroup}
          </a>
        )}
        <a class="button small" href={screenPath(id, key)}>
          <Icon shape={GROUP_ICONS.screen} />
          {words.projector}
        </a>
        {status !== "open" && (
          <LabelledButton shape={ICONS.download} label="CSV" kind="small" onClick={saveStandings} />
        )}
      </div>
    </div>
  );
}

function Corrections({ client: { tournament } }: { readonly client: ClientTournament }): VNode | null {
  const [shown, showAll] = useFirstFew(tournament.corrections.toReversed(), 5);
  if (shown.length === 0) return null;
  return (
    <Section title={t().corrections.title}>
      <ul class="tournament-sentences" aria-live="polite">
        {shown.map((correction) => (
          <li key={correction.seq}>
            {tournament.setup.format !== "nonStop" && <strong>{t().round(correction.round)}. </strong>}
            {describeCorrection(tournament, correction)}
          </li>
        ))}
      </ul>
      {showAll}
    </Section>
  );
}

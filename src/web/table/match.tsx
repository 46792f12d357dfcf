import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { allowsHelp, isInTournament } from "../../table/table.ts";
import { useLapse } from "../kit/confirm.tsx";
import { ICONS, IconButton } from "../kit/icon.tsx";
import { lazy } from "../kit/lazy.tsx";
import { mediaSignal } from "../kit/media.ts";
import { announce, toast } from "../kit/notices.tsx";
import { t } from "../messages/shell.ts";
import { GAMES } from "../registry.ts";
import { Brand, WhoButton } from "../site/frame.tsx";
import { RulesButton } from "../site/rules-button.tsx";
import { useTab } from "../site/tab.ts";
import { describeTerms } from "../site/terms.ts";
import { playerActions } from "./actions.ts";
import { isMyTurn, useArrivals } from "./attention.ts";
import { type ClientTable, isStillPlaying } from "./client-table.ts";
import { headlineOf } from "./headline.ts";
import type { ShownHint } from "./help/help.tsx";
import { Interruptions } from "./interruptions.tsx";
import { FoldedPanels, OpenPanels } from "./panels.tsx";
import { Players } from "./players.tsx";
import { useNextTable } from "./rematch-navigation.ts";
import { useReview } from "./review/reviews.ts";
import { Stage } from "./stage.tsx";
import { type Timeline, useTimeline } from "./timeline.ts";
import "./match.css";
import "./moves.css";
import "./players.css";

const Menu = lazy(async () => (await import("./menu.tsx")).Menu);
const Result = lazy(async () => (await import("./result.tsx")).Result);
const ReviewPanel = lazy(async () => (await import("./review/review-panel.tsx")).ReviewPanel);

const HelpButtons = lazy(async () => (await import("./help/help.tsx")).HelpButtons);
const HintNotice = lazy(async () => (await import("./help/help.tsx")).HintNotice);

const AtTournamentTable = lazy(async () => (await import("../tournament/table/at-table.tsx")).AtTournamentTable);

const isWide = mediaSignal("(min-width: 900px) and (min-height: 540px) and (orientation: landscape)");

/** A table from the start of its game on. */
export function Match({ client }: { readonly client: ClientTable }): VNode {
  const { ui, table } = client;
  const timeline = useTimeline(client);
  const [isReviewing, setReviewing] = useState(false);
  const [showsMenu, showMenu] = useState(false);
  const review = useReview(client, timeline, isReviewing);
  const [latestHint, showHint] = useState<ShownHint | undefined>(undefined);
  const mayBeHelped = isStillPlaying(client) && allowsHelp(table, client.mySeat);
  const hint = mayBeHelped && latestHint?.turn === table.match?.turn ? latestHint : undefined;
  const help = { client, shown: hint, onShow: showHint };
  useTab(GAMES[table.setup.game].cover.name(), isMyTurn(client));
  useCommentary(client, timeline);
  useNextTable(client);
  useLapse("game", table.status);

  const tournamentPart = isInTournament(table) && <AtTournamentTable client={client} />;
  const Panels = isWide.value ? OpenPanels : FoldedPanels;
  const headline = <Headline client={client} timeline={timeline} />;
  return (
    <main class={isWide.value ? "match wide" : "match compact"} data-status={table.status}>
      <div class="match-head">
        <Brand />
        <div class={isWide.value ? "match-title" : "visually-hidden"}>
          <h1>{GAMES[table.setup.game].cover.name()}</h1>
          <p title={describeTerms(table.setup)}>{describeTerms(table.setup)}</p>
        </div>
        {!isWide.value && headline}
        {mayBeHelped && <HelpButtons {...help} />}
        {/* A seat is marked as the visitor's, which says who they are. */}
        {client.mySeat === undefined && <WhoButton />}
        <RulesButton ui={ui} settings={table.setup.settings} />
        <IconButton shape={ICONS.menu} label={t().match.menu} kind="quiet" onClick={() => showMenu(true)} />
        {showsMenu && (
          <Menu client={client} shownState={review?.shown?.before ?? timeline.state} onClose={() => showMenu(false)} />
        )}
      </div>
      <Stage client={client} timeline={timeline} review={review?.shown} hinted={hint?.cells} />
      <div class="match-side">
        <div class="match-players">
          <Players client={client} state={timeline.state} />
          {isWide.value && table.status === "playing" && (
            <div class="match-turn">
              {headline}
              {playerActions(client).map((action) => (
                <IconButton key={action.label} {...action} kind="quiet small" />
              ))}
            </div>
          )}
        </div>
        <Interruptions client={client}>
          {hint && <HintNotice {...help} />}
          {tournamentPart}
        </Interruptions>
        {table.status === "finished" && (
          <div class="match-after">
            {tournamentPart}
            {review ? (
              <ReviewPanel client={client} timeline={timeline} review={review} onClose={() => setReviewing(false)} />
            ) : (
              <Result
                client={client}
                isLatest={timeline.isLatest || isWide.value}
                onReview={() => setReviewing(true)}
              />
            )}
          </div>
        )}
        <Panels client={client} timeline={timeline} reviews={review?.reviews} />
      </div>
    </main>
  );
}

function Headline({ client, timeline }: { readonly client: ClientTable; readonly timeline: Timeline }): VNode {
  const { history, step, isLatest } = timeline;
  if (isLatest) return <p class={isMyTurn(client) ? "headline mine" : "headline"}>{headlineOf(client)}</p>;
  const position = step === 0 ? t().history.first : t().history.position(step, history.moves.length);
  return (
    <p class="headline past">
      <span>{position}</span> {isMyTurn(client) && <small>{headlineOf(client)}</small>}
    </p>
  );
}

/** Tells a screen reader of each move, of the visitor's turn and of the result. */
function useCommentary(client: ClientTable, { history }: Timeline): void {
  const { table, me, key, rights } = client;
  useArrivals(history.moves, (moves) => {
    for (const { spoken } of moves) announce(spoken);
  });

  const call = isMyTurn(client) || table.status === "finished" ? headlineOf(client) : undefined;
  useEffect(() => {
    if (call) announce(call);
  }, [call]);

  useEffect(() => {
    const cameTooLate = !me && key !== undefined && rights.access === "invited" && table.status === "playing";
    if (cameTooLate) toast(t().match.startedWithoutYou);
  }, []);
}

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ListedTable } from "../../api/lists.ts";
import { GAME_IDS, type GameId } from "../../games/game.ts";
import type { PersonId } from "../../lib/ids.ts";
import { GroupEntrance, MyGroups } from "../group/entry/home-groups.tsx";
import { ICONS, Icon, LabelledButton } from "../kit/icon.tsx";
import { lazy } from "../kit/lazy.tsx";
import { Problem } from "../kit/task.tsx";
import { GAMES } from "../registry.ts";
import { usesAlerts } from "../site/alerting.ts";
import { AlertsOffer } from "../site/alerts-offer.tsx";
import { GamePicture } from "../site/banner.tsx";
import { CodeOffer, isCodeWorthOffering } from "../site/code-offer.tsx";
import { Frame, Loading } from "../site/frame.tsx";
import { LittleTable } from "../site/little-table.tsx";
import { useTab } from "../site/tab.ts";
import { isSlow, LONG_WAIT } from "../site/terms.ts";
import { ComputerDialog } from "./computer-dialog.tsx";
import { t } from "./messages/catalogue.ts";
import { RecordOpener } from "./record-opener.tsx";
import { TableList } from "./table-list.tsx";
import { useTableLists } from "./use-table-lists.ts";
import "./home.css";

const HomeAlerts = lazy(
  async () => (await import("./alerts.ts")).HomeAlerts,
  () => null,
);

export function HomePage(): VNode {
  const words = t();
  const [answer, refresh] = useTableLists();
  const lists = answer?.ok ? answer.value : undefined;
  useTab(
    undefined,
    lists?.mine.some((table) => table.waitingOnMe && table.status === "playing"),
  );
  if (!answer) return <Loading />;

  const mine = lists?.mine ?? [];
  const listed = lists?.listed.filter(({ id }) => !mine.some((table) => table.id === id)) ?? [];
  const offersCode = lists && isCodeWorthOffering() && mine.some((table) => isLasting(table, lists.now));
  return (
    <Frame width="wide">
      <div class={mine.length > 0 ? "hero brief" : "hero"}>
        <div>
          <h1>{words.title}</h1>
          <p>{words.lead}</p>
        </div>
        <LittleTable />
      </div>
      {!answer.ok && <Problem refusal={answer.refusal} />}
      {offersCode && <CodeOffer />}
      {lists && usesAlerts() && <HomeAlerts tables={mine} />}
      {lists && <MyGroups groups={lists.groups} />}
      {lists && (
        <TableList title={words.mine} tables={mine} lists={lists} refresh={refresh}>
          {mine.some(({ result }) => result) && (
            <a class="button small" href="history">
              {words.history}
            </a>
          )}
        </TableList>
      )}
      {!offersCode && mine.some((table) => hasOtherPerson(table, lists?.person)) && <AlertsOffer />}
      <ul class="game-cards" aria-label={words.games}>
        {GAME_IDS.map((game) => (
          <GameCard key={game} game={game} />
        ))}
      </ul>
      <GroupEntrance />
      {lists && <TableList title={words.listed} tables={listed} lists={lists} refresh={refresh} />}
      <div class="card home-extras">
        <PuzzlesLink />
        {GAME_IDS.map((game) => (
          <RecordOpener key={game} game={game} />
        ))}
      </div>
    </Frame>
  );
}

/** A game that is meant to outlast one sitting, or already has. */
function isLasting({ status, card, updatedAt }: ListedTable, now: number): boolean {
  return status !== "finished" && (isSlow(card.clock) || now - updatedAt >= LONG_WAIT);
}

/** An unfinished game in which there is another person to wait for. */
function hasOtherPerson({ status, card }: ListedTable, me: PersonId | undefined): boolean {
  return status !== "finished" && card.seats.some((seat) => seat && !seat.level && seat.person !== me);
}

function PuzzlesLink(): VNode {
  return (
    <div class="home-extra">
      <p class="note">{t().puzzlesNote}</p>
      <a class="button small" href="puzzles">
        {t().puzzles}
      </a>
    </div>
  );
}

function GameCard({ game }: { readonly game: GameId }): VNode {
  const { cover } = GAMES[game];
  const [choosesLevel, chooseLevel] = useState(false);
  return (
    <li class="card game-card">
      <GamePicture game={game} />
      <div class="game-card-words">
        <h2>{cover.name()}</h2>
        <p class="note">{cover.tagline()}</p>
      </div>
      <div class="game-card-actions">
        <a class="button primary" href={`new/${game}`}>
          <Icon shape={ICONS.people} />
          {t().withFriends}
        </a>
        <LabelledButton shape={ICONS.bot} label={t().withComputer} onClick={() => chooseLevel(true)} />
      </div>
      {choosesLevel && <ComputerDialog game={game} onClose={() => chooseLevel(false)} />}
    </li>
  );
}

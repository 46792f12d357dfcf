import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { confirm } from "../kit/confirm.tsx";
import { ICONS, Icon, LabelledButton } from "../kit/icon.tsx";
import { lazy } from "../kit/lazy.tsx";
import { navigate, type PageProps } from "../router.ts";
import { CodeOffer } from "../site/code-offer.tsx";
import { Frame } from "../site/frame.tsx";
import { useTab } from "../site/tab.ts";
import { GroupChat } from "./chat.tsx";
import { Applicants, DoorSection } from "./door.tsx";
import { Games } from "./games.tsx";
import { type ClientGroup, perform } from "./group-client.ts";
import { GROUP_ICONS } from "./icons.ts";
import { cardsLostWith } from "./members.ts";
import { t } from "./messages/catalogue.ts";
import { screenPath } from "./paths.ts";
import { RecentResults, Wins } from "./results.tsx";
import { Roster } from "./roster.tsx";
import { EndLessonButton, RoundControls } from "./round-controls.tsx";
import { runningGames } from "./running-games.ts";
import { SECTIONS } from "./sections.ts";
import { useTripToTable } from "./trip-to-table.ts";
import { WithGroup } from "./with-group.tsx";
import "./group.css";

const SettingsDialog = lazy(async () => (await import("./settings-dialog.tsx")).SettingsDialog);
const MissingCards = lazy(
  async () => (await import("./cards.tsx")).MissingCards,
  () => null,
);

export function GroupPage({ id }: PageProps): VNode {
  return <WithGroup id={id}>{(client) => <Inside client={client} />}</WithGroup>;
}

function Inside({ client }: { readonly client: ClientGroup }): VNode {
  const { group, me, isOrganiser } = client;
  const isNew = group.tables.size + group.results.length + client.tournaments.length === 0;
  useTab(group.title);
  useTripToTable(client);
  return (
    <Frame width="wide">
      <Head client={client} />
      {me.managed ? <p class="note">{t().managedNote}</p> : !isOrganiser && <CodeOffer />}
      {isOrganiser && (
        <div class="row group-controls">
          <RoundControls client={client} />
          <EndLessonButton client={client} />
        </div>
      )}
      {isOrganiser && <MissingCards client={client} />}
      <div class="group-columns">
        <div class="stack">
          {isOrganiser && <Applicants client={client} />}
          {isOrganiser && isNew && <DoorSection client={client} />}
          <Games client={client} />
          {SECTIONS.map((Feature, index) => (
            <Feature key={index} client={client} />
          ))}
          <RecentResults client={client} />
          <Wins client={client} />
          <GroupChat client={client} />
        </div>
        <div class="stack">
          <Roster client={client} />
          {isOrganiser && !isNew && <DoorSection client={client} />}
          {isOrganiser && <CodeOffer />}
        </div>
      </div>
    </Frame>
  );
}

function Head({ client }: { readonly client: ClientGroup }): VNode {
  const words = t();
  const { id, group, me, isOrganiser, present } = client;
  const [showsSettings, showSettings] = useState(false);

  async function leave(): Promise<void> {
    const detail = [words.leave.detail, cardsLostWith(client, me.person)].filter(Boolean).join(" ");
    const question = { title: words.leave.question, detail, action: words.leave.action };
    if ((await confirm({ ...question, isGrave: true })) && (await perform(client, { type: "leave" }))) navigate("./");
  }

  const hasWall = group.options.spectators && runningGames(client).length > 0;
  return (
    <div class="group-head">
      <div>
        <h1>
          <bdi>{group.title}</bdi>
        </h1>
        <p class="note">{words.headcount(group.members.size, Math.max(1, present.size))}</p>
      </div>
      <div class="row">
        {(isOrganiser || hasWall) && (
          <a class="button small" href={screenPath(id)}>
            <Icon shape={GROUP_ICONS.screen} />
            {isOrganiser ? words.projector : words.wall.title}
          </a>
        )}
        {isOrganiser && (
          <LabelledButton
            shape={ICONS.sliders}
            label={words.settings.title}
            kind="small"
            onClick={() => showSettings(true)}
          />
        )}
        {me.role !== "owner" && !me.managed && (
          <button type="button" class="button small quiet" onClick={leave}>
            {words.leave.action}
          </button>
        )}
      </div>
      {showsSettings && isOrganiser && <SettingsDialog client={client} onClose={() => showSettings(false)} />}
    </div>
  );
}

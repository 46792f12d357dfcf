import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../kit/dialog.tsx";
import { ICONS, LabelledButton } from "../kit/icon.tsx";
import { lazy } from "../kit/lazy.tsx";
import { toast } from "../kit/notices.tsx";
import { explain } from "../messages/explain.ts";
import { t } from "../messages/shell.ts";
import { download, keyHeader } from "../net/http.ts";
import { me } from "../net/me.ts";
import { GAMES } from "../registry.ts";
import { navigate, runnerPath } from "../router.ts";
import { myName } from "../site/frame.tsx";
import { describeTerms } from "../site/terms.ts";
import { askWho } from "../site/who.tsx";
import { type Action, playerActions } from "./actions.ts";
import { hasChat } from "./chat.tsx";
import type { ClientTable } from "./client-table.ts";
import { linkKindsOf } from "./link-kinds.ts";
import "./menu.css";

const Links = lazy(async () => (await import("./links.tsx")).Links);
const OptionsDialog = lazy(async () => (await import("./options-dialog.tsx")).OptionsDialog);
const PeopleDialog = lazy(async () => (await import("./people/people-dialog.tsx")).PeopleDialog);
const PreferencesDialog = lazy(async () => (await import("../preferences/preferences-dialog.tsx")).PreferencesDialog);

type Sheet = "menu" | "links" | "people" | "options" | "preferences";

interface MenuProps {
  readonly client: ClientTable;
  readonly shownState: unknown;
  onClose(): void;
}

/** All that a game in play has no room to show, and the dialogs behind it. */
export function Menu({ client, shownState, onClose }: MenuProps): VNode {
  const { table, rights, isHost } = client;
  const group = rights.group && table.group;
  const [sheet, open] = useState<Sheet>("menu");

  function opener(isOffered: boolean, name: Sheet, shape: string, label: string): Action[] {
    return isOffered ? [{ shape, label, onClick: () => open(name) }] : [];
  }
  const who = me.value.person ? `${t().who.playingAs} ${myName()}` : t().who.playedBefore;
  const openers = [
    ...opener(linkKindsOf(client).length > 0, "links", ICONS.link, t().links.title),
    ...opener(hasChat(client), "people", ICONS.people, t().people.title),
    ...opener(isHost && hasChat(client), "options", ICONS.table, t().options.title),
    ...opener(true, "preferences", ICONS.sliders, t().preferences.title),
  ];
  const actions = [
    { shape: ICONS.person, label: who, onClick: askWho },
    ...studyActions(client, shownState),
    ...(group ? [{ shape: ICONS.previous, label: t().match.back, onClick: () => navigate(runnerPath(group)) }] : []),
    ...recordActions(client),
    ...playerActions(client),
  ];

  function choose(action: Action): void {
    onClose();
    action.onClick();
  }

  return (
    <>
      {sheet === "menu" && (
        <Dialog title={GAMES[table.setup.game].cover.name()} onClose={onClose}>
          <p class="note">
            {describeTerms(table.setup)}
            {rights.classicAddress && ` · ${t().seating.classicAddress} ${rights.classicAddress}`}
          </p>
          <div class="menu">
            {openers.map((action) => (
              <LabelledButton key={action.label} {...action} kind="quiet" />
            ))}
            {actions.map((action) => (
              <LabelledButton key={action.label} {...action} kind="quiet" onClick={() => choose(action)} />
            ))}
          </div>
        </Dialog>
      )}
      {sheet === "links" && (
        <Dialog title={t().links.title} onClose={onClose}>
          <Links client={client} />
        </Dialog>
      )}
      {sheet === "people" && <PeopleDialog client={client} onClose={onClose} />}
      {sheet === "options" && <OptionsDialog client={client} onClose={onClose} />}
      {sheet === "preferences" && <PreferencesDialog onClose={onClose} />}
    </>
  );
}

function recordActions({ id, key, ui, table }: ClientTable): Action[] {
  const extension = GAMES[table.setup.game].cover.recordExtension;
  if (!extension) return [];
  async function save(): Promise<void> {
    const refusal = await download(`tables/${id}/record`, `stolik-${id}.${extension}`, { headers: keyHeader(key) });
    if (refusal) toast(explain(refusal, ui));
  }
  return [{ shape: ICONS.download, label: t().match.download(extension.toUpperCase()), onClick: save }];
}

function studyActions({ ui, table }: ClientTable, state: unknown): Action[] {
  if (!ui.study || table.status !== "finished") return [];
  return [{ shape: ICONS.book, label: t().match.study, onClick: () => ui.study?.(state) }];
}

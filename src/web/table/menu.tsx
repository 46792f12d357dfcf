import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../kit/dialog.tsx";
import { ICONS, IconButton, LabelledButton } from "../kit/icon.tsx";
import { lazy } from "../kit/lazy.tsx";
import { t } from "../messages/shell.ts";
import { me } from "../net/me.ts";
import { GAMES } from "../registry.ts";
import { navigate, runnerPath } from "../router.ts";
import { myName } from "../site/frame.tsx";
import { describeTerms } from "../site/terms.ts";
import { askWho } from "../site/who.tsx";
import { type Action, playerActions, recordActions, studyActions } from "./actions.ts";
import { hasChat } from "./chat.tsx";
import type { ClientTable } from "./client-table.ts";
import { linkKindsOf } from "./link-kinds.ts";

const Links = lazy(async () => (await import("./links.tsx")).Links);
const OptionsDialog = lazy(async () => (await import("./options-dialog.tsx")).OptionsDialog);
const PeopleDialog = lazy(async () => (await import("./people/people-dialog.tsx")).PeopleDialog);
const PreferencesDialog = lazy(async () => (await import("../preferences/preferences-dialog.tsx")).PreferencesDialog);

type Sheet = "menu" | "links" | "people" | "options" | "preferences";

/** The button for all that a game in play has no room to show, and the dialogs behind it. */
export function Menu({ client, shownState }: { readonly client: ClientTable; readonly shownState: unknown }): VNode {
  const { table, rights, isHost } = client;
  const group = rights.group && table.group;
  const [sheet, open] = useState<Sheet | undefined>(undefined);
  const close = (): void => open(undefined);

  function opener(isOffered: boolean, name: Sheet, shape: string, label: string): Action[] {
    return isOffered ? [{ shape, label, onClick: () => open(name) }] : [];
  }
  const who = me.value.person ? `${t().who.playingAs} ${myName()}` : t().who.playedBefore;
  const actions = [
    ...opener(linkKindsOf(client).length > 0, "links", ICONS.link, t().links.title),
    ...opener(hasChat(client), "people", ICONS.people, t().people.title),
    ...opener(isHost && hasChat(client), "options", ICONS.table, t().options.title),
    ...opener(true, "preferences", ICONS.sliders, t().preferences.title),
    { shape: ICONS.person, label: who, onClick: askWho },
    ...studyActions(client, shownState),
    ...(group ? [{ shape: ICONS.previous, label: t().match.back, onClick: () => navigate(runnerPath(group)) }] : []),
    ...recordActions(client),
    ...playerActions(client),
  ];

  function choose(action: Action): void {
    close();
    action.onClick();
  }

  return (
    <>
      <IconButton shape={ICONS.menu} label={t().match.menu} kind="quiet" onClick={() => open("menu")} />
      {sheet === "menu" && (
        <Dialog title={GAMES[table.setup.game].cover.name()} onClose={close}>
          <p class="note">
            {describeTerms(table.setup)}
            {rights.classicAddress && ` · ${t().seating.classicAddress} ${rights.classicAddress}`}
          </p>
          <div class="menu">
            {actions.map((action) => (
              <LabelledButton key={action.label} {...action} kind="quiet" onClick={() => choose(action)} />
            ))}
          </div>
        </Dialog>
      )}
      {sheet === "links" && (
        <Dialog title={t().links.title} onClose={close}>
          <Links client={client} />
        </Dialog>
      )}
      {sheet === "people" && <PeopleDialog client={client} onClose={close} />}
      {sheet === "options" && <OptionsDialog client={client} onClose={close} />}
      {sheet === "preferences" && <PreferencesDialog onClose={close} />}
    </>
  );
}

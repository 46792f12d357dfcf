import type { VNode } from "preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import type { Cards } from "../../api/groups.ts";
import { LONGEST_TITLE } from "../../group/limits.ts";
import { type GroupOptions, RATING_MODES } from "../../group/records.ts";
import { CHAT_MODES } from "../../table/group-rules.ts";
import { confirm } from "../kit/confirm.tsx";
import { Dialog } from "../kit/dialog.tsx";
import { Choice, Toggle } from "../kit/fields.tsx";
import { toast } from "../kit/notices.tsx";
import { explain } from "../messages/explain.ts";
import { t as shared } from "../messages/shell.ts";
import { post } from "../net/http.ts";
import { navigate } from "../router.ts";
import { CardsDialog, replaceCards } from "./cards.tsx";
import { type ClientGroup, perform } from "./group-client.ts";
import { byName } from "./members.ts";
import { t } from "./messages/catalogue.ts";
import { TextForm } from "./text-form.tsx";

interface SettingsDialogProps {
  readonly client: ClientGroup;
  onClose(): void;
}

export function SettingsDialog({ client, onClose }: SettingsDialogProps): VNode {
  const words = t().settings;
  const { id, group, me } = client;
  const { options } = group;
  const [cards, showCards] = useState<Cards | undefined>(undefined);
  if (cards) return <CardsDialog client={client} made={cards} onClose={onClose} />;

  const managed = byName(group.members.values()).filter((member) => member.managed);
  const change = (changed: Partial<GroupOptions>): unknown => perform(client, { type: "setOptions", options: changed });

  async function deleteGroup(): Promise<void> {
    const question = { title: words.deleteQuestion(group.title), detail: words.deleteDetail, action: words.delete };
    if (!(await confirm({ ...question, isGrave: true }))) return;
    const answer = await post(`groups/${id}/delete`, v.unknown(), { body: {} });
    if (answer.ok) navigate("./", { replace: true });
    else toast(explain(answer.refusal));
  }

  return (
    <Dialog title={words.title} onClose={onClose}>
      <TextForm
        label={words.groupTitle}
        value={group.title}
        longest={LONGEST_TITLE}
        onSave={(title) => client.send({ type: "setTitle", title })}
      />
      <Choice
        label={shared().chat.title}
        note={words.chatNote}
        value={options.chat}
        options={CHAT_MODES}
        nameOf={(mode) => words.chatModes[mode]}
        onChange={(chat) => change({ chat })}
      />
      {options.chat === "on" && managed.length > 0 && (
        <Toggle
          label={words.managedMayType}
          note={words.managedMayTypeNote}
          checked={options.managedMayType}
          onChange={(managedMayType) => change({ managedMayType })}
        />
      )}
      <Toggle
        label={words.spectators}
        note={words.spectatorsNote}
        checked={options.spectators}
        onChange={(spectators) => change({ spectators })}
      />
      <Choice
        label={words.ratings}
        note={words.ratingNotes[options.ratings]}
        value={options.ratings}
        options={RATING_MODES}
        nameOf={(mode) => words.ratingModes[mode]}
        onChange={(ratings) => change({ ratings })}
      />
      {managed.length > 0 && (
        <button type="button" class="button" onClick={async () => showCards(await replaceCards(client, managed))}>
          {words.newCards}
        </button>
      )}
      {me.role === "owner" && (
        <button type="button" class="button danger" onClick={deleteGroup}>
          {words.delete}
        </button>
      )}
    </Dialog>
  );
}

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { GameId } from "../../games/game.ts";
import { LARGEST_RECORD_BYTES } from "../../games/game.ts";
import type { Refusal } from "../../lib/result.ts";
import type { GameUi } from "../game-ui.ts";
import { ICONS, Icon } from "../kit/icon.tsx";
import { Problem, useTask } from "../kit/task.tsx";
import { createTable } from "../net/site.ts";
import { GAMES, loadUi } from "../registry.ts";
import { navigate, tablePath } from "../router.ts";
import { CodeField } from "../site/identity-fields.tsx";
import { t } from "./messages/catalogue.ts";

/** For a game that has a record format: turns a file into a finished table. */
export function RecordOpener({ game }: { readonly game: GameId }): VNode | null {
  const { recordExtension } = GAMES[game].cover;
  const task = useTask();
  const [ui, setUi] = useState<GameUi | undefined>(undefined);

  async function open(file: File): Promise<Refusal | undefined> {
    if (file.size > LARGEST_RECORD_BYTES) return { code: "tooLarge", params: { bytes: LARGEST_RECORD_BYTES } };
    const created = await createTable(`records/${game}`, file);
    if (created.ok) {
      navigate(tablePath(created.value.id));
      return undefined;
    }
    // The game has the words for what is wrong with a file.
    setUi(await loadUi(game));
    return created.refusal;
  }

  async function choose(picker: HTMLInputElement): Promise<void> {
    const file = picker.files?.[0];
    if (file) await task.run(() => open(file));
    // So that the same file, once mended, can be chosen again.
    picker.value = "";
  }

  if (!recordExtension) return null;
  return (
    <div class="record-opener">
      <p class="note">{t().recordNote}</p>
      <label class="button small">
        <Icon shape={ICONS.file} />
        {t().openRecord(recordExtension.toUpperCase())}
        <input class="visually-hidden" type="file" onChange={(event) => choose(event.currentTarget)} />
      </label>
      <Problem refusal={task.refusal} ui={ui} />
      {task.refusal?.code === "wrongCode" && <CodeField />}
    </div>
  );
}

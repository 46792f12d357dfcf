import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { GameId } from "../../games/game.ts";
import { LARGEST_RECORD_BYTES } from "../../games/game.ts";
import type { Refusal } from "../../lib/result.ts";
import { ICONS, Icon } from "../kit/icon.tsx";
import { lazy } from "../kit/lazy.tsx";
import { useTask } from "../kit/task.tsx";
import { type OpenedRecord, openRecord } from "../records/open-record.ts";
import { GAMES } from "../registry.ts";
import { navigate, tablePath } from "../router.ts";
import { CodeField } from "../site/identity-fields.tsx";
import { t } from "./messages/catalogue.ts";

const Fault = lazy(async () => (await import("../records/fault.tsx")).Fault);
const Warnings = lazy(async () => (await import("../records/warnings.tsx")).Warnings);

/** For a game that has a record format: turns a file into a finished table. */
export function RecordOpener({ game }: { readonly game: GameId }): VNode | null {
  const { recordExtension } = GAMES[game].cover;
  const task = useTask();
  const [flawed, setFlawed] = useState<OpenedRecord | undefined>(undefined);

  async function open(file: File): Promise<Refusal | undefined> {
    if (file.size > LARGEST_RECORD_BYTES) return { code: "tooLarge", params: { bytes: LARGEST_RECORD_BYTES } };
    const created = await openRecord(game, file);
    if (created.ok) {
      if (created.value.warnings.length > 0) setFlawed(created.value);
      else navigate(tablePath(created.value.id));
      return undefined;
    }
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
    <div class="home-extra">
      <p class="note">{t().recordNote}</p>
      <label class="button small">
        <Icon shape={ICONS.file} />
        {t().openRecord(recordExtension.toUpperCase())}
        <input class="visually-hidden" type="file" onChange={(event) => choose(event.currentTarget)} />
      </label>
      <a class="button small" href="study">
        <Icon shape={ICONS.book} />
        {t().study}
      </a>
      {flawed && <Warnings warnings={flawed.warnings} onClose={() => navigate(tablePath(flawed.id))} />}
      {task.refusal && <Fault refusal={task.refusal} />}
      {task.refusal?.code === "wrongCode" && <CodeField />}
    </div>
  );
}

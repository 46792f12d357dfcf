import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { MOST_WORDS_JUDGED, verdictSchema } from "../../api/study.ts";
import type { Refusal } from "../../lib/result.ts";
import { ICONS, Icon } from "../kit/icon.tsx";
import { Problem, useTask } from "../kit/task.tsx";
import { askList } from "./list.ts";
import { t } from "./messages/catalogue.ts";
import { submitting, TextField } from "./text-field.tsx";

/** One verdict for all the words of a play, which never says which of them failed. */
export function Judge(): VNode {
  const task = useTask();
  const field = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  const [verdict, setVerdict] = useState<{ text: string; valid: boolean } | undefined>(undefined);
  const words = text.split(/[\s,;]+/).filter((word) => word !== "");
  const shown = verdict?.text === text ? verdict : undefined;

  async function judge(): Promise<Refusal | undefined> {
    if (words.length > MOST_WORDS_JUDGED) return { code: "tooManyWords", params: { most: MOST_WORDS_JUDGED } };
    const answer = await askList("judge", verdictSchema, { words });
    setVerdict(answer.ok ? { text, ...answer.value } : undefined);
    return answer.ok ? undefined : answer.refusal;
  }

  function clear(): void {
    setText("");
    setVerdict(undefined);
    field.current?.focus();
  }

  return (
    <form class="card panel stack" onSubmit={submitting(() => task.run(judge))}>
      <TextField label={t().judge.words} value={text} element={field} onInput={setText} />
      <div class="study-buttons">
        <button type="submit" class="button primary" disabled={words.length === 0}>
          {t().judge.ask}
        </button>
        <button type="button" class="button" onClick={clear}>
          {t().clear}
        </button>
      </div>
      <Problem refusal={task.refusal} />
      <div role="status">
        {shown ? (
          <p class={shown.valid ? "study-verdict valid" : "study-verdict"}>
            <Icon shape={shown.valid ? ICONS.check : ICONS.close} />
            <b>{shown.valid ? t().judge.valid : t().judge.invalid}</b>
            <span translate={false}>{words.join(", ").toUpperCase()}</span>
          </p>
        ) : null}
      </div>
      {!shown && <p class="note">{t().judge.help}</p>}
    </form>
  );
}

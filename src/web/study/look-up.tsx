import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Anagrams, anagramsSchema, shortWordsSchema } from "../../api/study.ts";
import type { Refusal } from "../../lib/result.ts";
import { Problem, useTask } from "../kit/task.tsx";
import { askList } from "./list.ts";
import { t } from "./messages/catalogue.ts";
import { submitting, TextField } from "./text-field.tsx";

const SHORT_LENGTHS = [2, 3];

export function LookUp(): VNode {
  return (
    <>
      <AnagramFinder />
      <ShortWords />
    </>
  );
}

function WordList({ words }: { readonly words: readonly string[] }): VNode {
  return (
    <ul class="study-words" translate={false}>
      {words.map((word) => (
        <li key={word}>{word}</li>
      ))}
    </ul>
  );
}

function AnagramFinder(): VNode {
  const task = useTask();
  const [letters, setLetters] = useState("");
  const [found, setFound] = useState<Anagrams | undefined>(undefined);
  const lengths = [...new Set(found?.words.map((word) => word.length))];

  async function find(): Promise<Refusal | undefined> {
    const answer = await askList("anagrams", anagramsSchema, { letters });
    setFound(answer.ok ? answer.value : undefined);
    return answer.ok ? undefined : answer.refusal;
  }

  return (
    <form class="card panel stack" onSubmit={submitting(() => task.run(find))}>
      <TextField label={t().lookUp.letters} value={letters} onInput={setLetters} />
      <button type="submit" class="button primary" disabled={letters.trim() === ""}>
        {t().lookUp.ask}
      </button>
      <Problem refusal={task.refusal} />
      <p role="status">
        {found && !found.letters.includes("?") && (
          <b>{(found.words.includes(found.letters) ? t().lookUp.isWord : t().lookUp.isNoWord)(found.letters)} </b>
        )}
        {found && t().lookUp.found(found.words.length, found.total)}
      </p>
      {lengths.map((length) => (
        <section key={length}>
          <h2 class="field-label">{t().lookUp.length(length)}</h2>
          <WordList words={found?.words.filter((word) => word.length === length) ?? []} />
        </section>
      ))}
    </form>
  );
}

function ShortWords(): VNode {
  const task = useTask();
  const [words, setWords] = useState<readonly string[] | undefined>(undefined);
  const [length, setLength] = useState<number | undefined>(undefined);
  const shown = words?.filter((word) => word.length === length) ?? [];
  const initials = [...new Set(shown.map((word) => word.charAt(0)))];

  async function load(): Promise<Refusal | undefined> {
    const answer = await askList("short-words", shortWordsSchema);
    if (!answer.ok) return answer.refusal;
    setWords(answer.value.words);
    return undefined;
  }

  function choose(chosen: number): void {
    setLength(chosen === length ? undefined : chosen);
    if (!words) void task.run(load);
  }

  return (
    <section class="card panel stack">
      <h2>{t().lookUp.shortWords}</h2>
      <div class="study-buttons">
        {SHORT_LENGTHS.map((option) => (
          <button
            key={option}
            type="button"
            class="button"
            aria-pressed={option === length}
            onClick={() => choose(option)}
          >
            {t().lookUp.length(option)}
          </button>
        ))}
      </div>
      <Problem refusal={task.refusal} />
      {initials.map((initial) => (
        <WordList key={initial} words={shown.filter((word) => word.startsWith(initial))} />
      ))}
    </section>
  );
}

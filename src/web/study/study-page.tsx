import type { FunctionComponent, VNode } from "preact";
import { LANGUAGES } from "../../games/game.ts";
import { Select } from "../kit/fields.tsx";
import { lazy } from "../kit/lazy.tsx";
import { site } from "../net/site.ts";
import type { PageProps } from "../router.ts";
import { Frame } from "../site/frame.tsx";
import { useTab } from "../site/tab.ts";
import { Judge } from "./judge.tsx";
import { chosenList, listIds, savedList } from "./list.ts";
import { LookUp } from "./look-up.tsx";
import { t } from "./messages/catalogue.ts";
import "./study.css";

const PART_NAMES = ["judge", "words", "position", "sheet"] as const;

/** The two with a board load on their own, so that the judge stays light. */
const PARTS: Readonly<Record<(typeof PART_NAMES)[number], FunctionComponent>> = {
  judge: Judge,
  words: LookUp,
  position: lazy(async () => (await import("./position-editor.tsx")).PositionEditor),
  sheet: lazy(async () => (await import("./sheet-editor.tsx")).SheetEditor),
};

function listName(id: string): string {
  const language = LANGUAGES.find((code) => code === id);
  return language ? t().builtInLists[language] : (site.value?.wordLists.find((list) => list.id === id)?.name ?? id);
}

/** The address's fragment names the part that is shown. */
export function StudyPage({ linkKey }: PageProps): VNode {
  const shown = PART_NAMES.find((name) => name === linkKey) ?? "judge";
  const Part = PARTS[shown];
  useTab(`${t().parts[shown]} · ${t().title}`);
  return (
    <Frame width={shown === "judge" || shown === "words" ? "narrow" : "wide"}>
      <div class="study-head">
        <h1>{t().title}</h1>
        <nav class="segments" aria-label={t().title}>
          {PART_NAMES.map((name) => (
            <a
              key={name}
              class="segment"
              href={`study#${name}`}
              data-checked={name === shown}
              aria-current={name === shown && "page"}
            >
              {t().parts[name]}
            </a>
          ))}
        </nav>
        <Select
          label={t().wordList}
          value={chosenList()}
          options={listIds()}
          nameOf={listName}
          onChange={(id) => {
            savedList.value = id;
          }}
        />
      </div>
      <Part key={chosenList()} />
    </Frame>
  );
}

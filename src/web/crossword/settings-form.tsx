import type { VNode } from "preact";
import {
  CHALLENGE_PENALTIES,
  CLUB_EXCHANGE_LIMIT,
  type CrosswordSettings,
  JUDGING_MODES,
} from "../../games/crossword/settings.ts";
import { LANGUAGES } from "../../games/game.ts";
import type { SettingsFormProps } from "../game-ui.ts";
import { Choice, Select, Toggle } from "../kit/fields.tsx";
import { t as shared } from "./messages/catalogue.ts";
import { t } from "./rules/messages/catalogue.ts";

const BUILT_IN = "";

export function SettingsForm({ settings, wordLists, onChange }: SettingsFormProps<CrosswordSettings>): VNode {
  const { form } = t();
  const change = (changes: Partial<CrosswordSettings>): void => onChange({ ...settings, ...changes });
  const lists = wordLists.filter((list) => list.language === settings.language);

  function listName(id: string): string {
    const list = lists.find((other) => other.id === id);
    return list ? form.importedList(list.name, list.words) : form.builtInList;
  }

  function chooseList(id: string): void {
    const list = lists.find((other) => other.id === id);
    change({ wordList: list && { id, name: list.name } });
  }

  return (
    <>
      <Choice
        label={form.tiles}
        value={settings.language}
        options={LANGUAGES}
        nameOf={(option) => form.languages[option]}
        onChange={(option) => change({ language: option, wordList: undefined })}
      />
      {lists.length > 0 && (
        <Select
          label={form.wordList}
          value={settings.wordList?.id ?? BUILT_IN}
          options={[BUILT_IN, ...lists.map(({ id }) => id)]}
          nameOf={listName}
          onChange={chooseList}
        />
      )}
      <Choice
        label={form.judging}
        note={t().judgingRules[settings.judging]}
        value={settings.judging}
        options={JUDGING_MODES}
        nameOf={(option) => form.judgingModes[option]}
        onChange={(judging) => change({ judging })}
      />
      {settings.judging === "challenge" && (
        <Choice
          label={form.penalty}
          note={shared().penaltyRules[settings.challengePenalty]}
          value={settings.challengePenalty}
          options={CHALLENGE_PENALTIES}
          nameOf={(option) => form.penalties[option]}
          onChange={(challengePenalty) => change({ challengePenalty })}
        />
      )}
      <Toggle
        label={form.exchangeLimit}
        note={form.exchangeLimitHelp}
        checked={settings.exchangeLimit !== null}
        onChange={(isLimited) => change({ exchangeLimit: isLimited ? CLUB_EXCHANGE_LIMIT : null })}
      />
    </>
  );
}

import * as v from "valibot";
import { CLUB_EXCHANGE_LIMIT, type CrosswordSettings, settingsSchema } from "../../games/crossword/settings.ts";
import type { Preset } from "../game-ui.ts";
import { language } from "../messages/language.ts";
import { t } from "./messages/catalogue.ts";

/** Until others are chosen, the tiles are those of the page's language. Only Polish clubs limit exchanges. */
export function presets(current?: CrosswordSettings): Preset<CrosswordSettings>[] {
  const family = v.parse(settingsSchema, {
    language: current?.language ?? language.value,
    wordList: current?.wordList,
  });
  const exchangeLimit = family.language === "pl" ? CLUB_EXCHANGE_LIMIT : null;
  return [
    { ...t().presets.family, settings: family },
    { ...t().presets.vote, settings: { ...family, judging: "vote" } },
    { ...t().presets.club, settings: { ...family, judging: "challenge", exchangeLimit } },
  ];
}

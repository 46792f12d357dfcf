import type { CrosswordSettings } from "../../games/crossword/settings.ts";
import type { GameCover } from "../game-ui.ts";
import { inlineCatalogue, language } from "../messages/language.ts";

const t = inlineCatalogue({
  en: {
    name: "Crossword",
    tagline: "Seven tiles, one board and all the words you know.",
    tiles: { pl: "Polish tiles", en: "English tiles", it: "Italian tiles" },
    judging: { automatic: "words checked", vote: "words by vote", challenge: "challenges" },
  },
  pl: {
    name: "Krzyżówka",
    tagline: "Siedem płytek, plansza i wszystkie słowa, jakie znasz.",
    tiles: { pl: "Polskie litery", en: "Angielskie litery", it: "Włoskie litery" },
    judging: { automatic: "ze słownikiem", vote: "z głosowaniem", challenge: "z zasadą „sprawdzam”" },
  },
  it: {
    name: "Cruciverba",
    tagline: "Sette tessere, un tabellone e tutte le parole che sai.",
    tiles: { pl: "Tessere polacche", en: "Tessere inglesi", it: "Tessere italiane" },
    judging: { automatic: "con dizionario", vote: "con votazione", challenge: "con contestazione" },
  },
});

export const cover: GameCover<CrosswordSettings> = {
  name: () => t().name,
  tagline: () => t().tagline,
  quickSettings: () => ({ language: language.value }),
  describeSettings: (settings) =>
    [t().tiles[settings.language], settings.wordList?.name, t().judging[settings.judging]].filter(Boolean).join(" · "),
  recordExtension: "gcg",
};

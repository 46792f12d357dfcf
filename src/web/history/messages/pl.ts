import { grammarOf } from "../../messages/grammar.ts";
import type { Messages } from "./en.ts";

const { plural } = grammarOf("pl");

export const pl: Messages = {
  title: "Historia",
  game: "Gra",
  allGames: "Każda",
  opponent: "Przeciwnik",
  anyone: "Dowolny",
  games: "Zakończone partie",
  none: "Tu znajdziesz swoje zakończone partie.",
  noneMatch: "Nie masz takich zakończonych partii.",
  older: "Starsze partie",

  overall: "Twoje wyniki",
  against: (name) => `Ty i ${name}`,
  tally: { won: "Wygrane", drawn: "Remisy", placed: "Środek stawki", lost: "Przegrane" },
  latestOnly: (count) => `Średnia i wykres obejmują ${count} ostatnich partii.`,
  headToHeadNote: "W grze we troje lub czworo wygrywa to z Was, które zajęło wyższe miejsce.",
  pickAGame: "Wybierz grę, aby zobaczyć jej statystyki.",
  playAgain: "Zagraj ponownie",
  block: "Zablokuj zaproszenia od tej osoby",
  unblock: "Odblokuj zaproszenia od tej osoby",

  variant: "Wariant",
  players: (count) => `${count} graczy`,
  inGames: (count) => plural(count, { one: "w # partii", few: "w # partiach", many: "w # partiach" }),
  bestWord: "Najlepsze słowo",
  oldestFirst: (figures) => `Od najstarszej: ${figures.join(", ")}`,
  figures: {
    crossword: {
      average: "Średni wynik",
      best: "Najwyższy wynik",
      chart: "Wynik w kolejnych partiach",
      note: "Wyniki pochodzą z partii, które wszyscy dograli do końca.",
    },
    battleship: {
      average: "Średnio strzałów do wygranej",
      best: "Najmniej strzałów",
      chart: "Strzały w kolejnych wygranych",
      note: "Liczą się partie zakończone zatopieniem całej floty przeciwnika.",
    },
    gomoku: {
      average: "Średnio kamieni do wygranej",
      best: "Najmniej kamieni",
      chart: "Kamienie w kolejnych wygranych",
      note: "Liczą się partie wygrane rzędem lub ścieżką.",
    },
  },
};

import { grammarOf } from "../../../messages/grammar.ts";
import type { Messages } from "./en.ts";

const { plural } = grammarOf("pl");

export const pl: Messages = {
  seats: "Miejsca",
  invitedBy: (host) => `${host} zaprasza cię do gry`,
  invited: "Zapraszamy do gry",
  sit: "Zajmij miejsce",
  sitHere: "Usiądź tu",
  watch: "Tylko popatrzę",
  stand: "Wstań",
  ready: "Możemy zaczynać",
  free: "Wolne miejsce",
  movesFirst: "zaczyna",
  reserved: "czekamy na potwierdzenie",
  declined: (name) => `${name} odrzuca zaproszenie.`,
  addBot: "Dodaj bota",
  start: "Rozpocznij grę",
  needsPlayers: (count) =>
    plural(count, {
      one: "Brakuje jeszcze jednej osoby.",
      few: "Brakuje jeszcze # osób.",
      many: "Brakuje jeszcze # osób.",
    }),
  hostStarts: (host) => `Grę rozpocznie ${host}.`,
  startsItself: "Gra ruszy, gdy tylko wszyscy będą gotowi.",
  leave: "Odejdź od stolika",
  closeTable: "Zamknij stolik",
  closeQuestion: "Zamknąć ten stolik?",
  closeDetail: "Linki do niego przestaną działać.",
};

import { grammarOf } from "../../messages/grammar.ts";
import type { Messages } from "./en.ts";

const { plural } = grammarOf("pl");

export const pl: Messages = {
  title: "Dosiądź się.",
  lead: "Załóż stolik, wyślij link i grajcie. Wystarczy podać imię.",
  games: "Gry",
  withFriends: "Graj ze znajomymi",
  gameOptions: "Wariant i zegar",
  withComputer: "Graj z komputerem",
  mine: "Twoje partie",
  listed: "Stoliki publiczne",
  showAll: (count) => `Pokaż wszystkie (${count})`,
  rematchOffered: "Propozycja rewanżu",
  freeSeats: (count) => plural(count, { one: "# wolne miejsce", few: "# wolne miejsca", many: "# wolnych miejsc" }),
  statuses: { open: "Przed startem", playing: "W toku", finished: "Zakończona", closed: "Zamknięty" },
  won: "Wygrana",
  lost: "Przegrana",
  justNow: "przed chwilą",
  openRecord: (extension) => `Otwórz plik ${extension}`,
  recordNote: "Prześledź i przeanalizuj partię zapisaną w innym programie.",
};

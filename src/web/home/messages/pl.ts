import { grammarOf } from "../../messages/grammar.ts";
import type { Messages } from "./en.ts";

const { plural, list } = grammarOf("pl");

export const pl: Messages = {
  title: "Dosiądź się.",
  lead: "Załóż stolik, wyślij link i grajcie. Wystarczy podać imię.",
  games: "Gry",
  withFriends: "Graj ze znajomymi",
  gameOptions: "Wariant i zegar",
  withComputer: "Graj z komputerem",
  mine: "Twoje partie",
  listed: "Stoliki publiczne",
  history: "Historia",
  showMore: (count) => `Pokaż więcej (${count})`,
  paused: "Pauza",
  waitingFor: (names) => `Czekamy na: ${list(names)}`,
  afloat: (scores) => `Statki na wodzie: ${scores}`,
  lastMove: (name, move) => `Ostatni ruch: ${move} (${name})`,
  outcomes: {
    miss: "pudło",
    hit: "trafiony",
    sunk: "zatopiony",
    passed: "pas",
    exchanged: "wymiana",
    rejected: "słowo odrzucone",
    withdrawn: "słowo zdjęte",
  },
  timeLeft: (time) => `Pozostały czas: ${time}`,
  underAMinute: "Została niecała minuta",
  invitation: "Zaproszenie",
  invitedBy: (name) => `${name} zaprasza Cię do gry.`,
  accept: "Przyjmij",
  decline: "Odrzuć",
  block: "Zablokuj",
  declined: (names) => `${list(names)} ${names.length > 1 ? "odrzucają" : "odrzuca"} zaproszenie.`,
  rematchOffered: "Propozycja rewanżu",
  freeSeats: (count) => plural(count, { one: "# wolne miejsce", few: "# wolne miejsca", many: "# wolnych miejsc" }),
  statuses: { open: "Przed startem", playing: "W toku", finished: "Zakończona", closed: "Zamknięty" },
  openRecord: (extension) => `Otwórz plik ${extension}`,
  recordNote: "Prześledź i przeanalizuj partię zapisaną w innym programie.",
};

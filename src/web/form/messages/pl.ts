import type { Messages } from "./en.ts";

export const pl: Messages = {
  title: "Nowy stolik",
  variant: "Wariant",
  seats: "Liczba miejsc",
  seatsNote: "Można zacząć, zanim wszystkie będą zajęte.",
  details: "Więcej ustawień",
  bots: "Gracze komputerowi",
  hints: "Podpowiedzi",
  hintsAndTakebacks: "Podpowiedzi i cofanie ruchów",
  helpNote: "Partia, w której skorzystano z pomocy, się nie liczy.",
  helpRules: { off: "Brak", againstBots: "W grze z botami", on: "Dla każdego" },
  sit: "Ja też gram",
  classic: "Wpuszczaj klasyczne programy",
  classicNote: "Chodzi o klientów protokołu TCP tej gry. Zasady zostaną do niego dopasowane.",
  submit: "Załóż stolik",
};

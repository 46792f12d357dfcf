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
  invite: "Zaproś",
  inviteNote: "Zaproszenie pojawi się na ich stronie głównej, bez wysyłania linku.",
  morePeople: "Więcej osób",
  refusals: {
    cannotInvite: () => "Kogoś z wybranych nie można zaprosić. Załóż stolik bez tej osoby.",
    tooManyInvitations: ({ name, most }) => `${name} ma już od Ciebie zaproszenia bez odpowiedzi (${most}).`,
  },
  submit: "Załóż stolik",
  clock: {
    label: "Zegar",
    kinds: { none: "Bez zegara", perMove: "Na ruch", bank: "Na partię" },
    notes: {
      none: "Myśl, ile chcesz. Partia poczeka.",
      perMove: "Gdy czas minie, ruch wykona się sam. Trzy takie z rzędu oznaczają przegraną.",
      bank: "Komu skończy się czas, ten przegrywa.",
    },
    time: "Czas",
    increment: "Dodatek po ruchu",
    overtime: "Dozwolone przekroczenie czasu",
    noOvertime: "Brak",
    overtimeNote: (points) =>
      `Każda rozpoczęta minuta po czasie kosztuje ${points} punktów. Kto wyczerpie i ten zapas, przegrywa.`,
  },
  options: {
    listed: "Stolik publiczny",
    listedNote: "Widać go na stronie głównej i każdy może się dosiąść.",
    spectators: "Wpuszczaj widzów",
    chat: "Kto może pisać na czacie",
    chatRules: { everyone: "Wszyscy", players: "Gracze", off: "Nikt" },
  },
};

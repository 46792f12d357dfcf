import type { Messages } from "./en.ts";

export const pl: Messages = {
  title: "Klasy, kluby i rodziny",
  lead: "Grupa to wasze własne miejsce: jeden kod na wejście i żadnych linków do wysyłania.",
  mine: "Twoje grupy",
  waitingOnMe: "Ktoś czeka",
  code: "Kod",
  join: "Dołącz do grupy",
  enter: "Dołącz",
  trust: "Organizatorzy grupy widzą twoje imię i partie rozgrywane w grupie. Nic więcej.",
  start: "Załóż grupę",
  startLead: "Dostaniesz kod, który wpiszą pozostali. To, co dzieje się w grupie, widzą tylko jej członkowie.",
  groupTitle: "Nazwa grupy",
  titleExample: "Klasa 4b",
  create: "Utwórz grupę",
  refusals: {
    wrongGroupCode: () =>
      "Żadna grupa nie ma takiego kodu albo jej drzwi są zamknięte. Sprawdź kod lub zapytaj organizatora.",
    tooManyGuesses: () =>
      "Z twojej sieci wpisano zbyt wiele błędnych kodów. Sprawdź kod albo spróbuj za dziesięć minut.",
    groupFull: ({ most }) => `Grupa może mieć najwyżej ${most} członków.`,
    tooManyGroups: ({ most }) => `Masz już ${most} grup, a to limit. Najpierw usuń lub przekaż którąś z nich.`,
    titleEmpty: () => "Podaj nazwę grupy.",
    titleTooLong: ({ most }) => `Nazwa grupy może mieć najwyżej ${most} znaków.`,
  },
};

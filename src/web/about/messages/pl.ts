import type { Messages } from "./en.ts";

export const pl: Messages = {
  title: "O Stoliku",
  version: (version) => `Wersja ${version}`,
  summary: "Stolik to wolne oprogramowanie na licencji MIT. Listy słów, czcionka i biblioteki mają własne licencje.",
  licences: "Licencje",
  parts: {
    stolik: "Stolik",
    libraries: "Biblioteki użyte na tej stronie",
    font: "Czcionka Fraunces",
    pl: "Polskie listy słów",
    en: "Angielskie listy słów",
    it: "Włoskie listy słów",
    gpl: "GNU GPL, licencja części list słów",
  },
};

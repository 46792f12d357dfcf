import type { Messages } from "./en.ts";

export const it: Messages = {
  title: "Informazioni su Stolik",
  version: (version) => `Versione ${version}`,
  summary:
    "Stolik è software libero, con licenza MIT. Le liste di parole, il carattere e le librerie hanno licenze proprie.",
  licences: "Licenze",
  parts: {
    stolik: "Stolik",
    libraries: "Librerie di questa pagina",
    font: "Il carattere Fraunces",
    pl: "Liste di parole polacche",
    en: "Liste di parole inglesi",
    it: "Liste di parole italiane",
    gpl: "La GNU GPL, che copre alcune liste di parole",
  },
};

import type { Messages } from "./en.ts";

export const it: Messages = {
  wentOut: (name) => `${name} ha chiuso e prende punti per le tessere rimaste agli altri.`,
  reasons: {
    stopped: "Un organizzatore ha chiuso la partita: valgono i punti fatti.",
    passes: "Tutti hanno passato due volte di fila: ognuno perde il valore delle proprie tessere.",
    scoreless: "Tre giri senza punti: ognuno perde il valore delle proprie tessere.",
    resigned: "È rimasta in gioco una sola persona.",
  },
  columns: ["Giocatore", "Punti", "Leggio"],
  time: "Tempo",
  total: "Totale",
  resigned: "fuori",
};

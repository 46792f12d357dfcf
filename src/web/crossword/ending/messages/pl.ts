import type { Messages } from "./en.ts";

export const pl: Messages = {
  wentOut: (name) => `${name} wykłada ostatnią płytkę i dostaje punkty za płytki, które zostały rywalom.`,
  reasons: {
    stopped: "Organizator zakończył partię, więc liczą się zdobyte punkty.",
    passes: "Wszyscy spasowali dwa razy z rzędu. Każdy traci tyle, ile są warte jego płytki.",
    scoreless: "Przez trzy rundy nikt nie zdobył punktów. Każdy traci tyle, ile są warte jego płytki.",
    resigned: "W grze została tylko jedna osoba.",
  },
  columns: ["Gracz", "Punkty", "Stojak"],
  time: "Czas",
  total: "Razem",
  resigned: "poza grą",
};

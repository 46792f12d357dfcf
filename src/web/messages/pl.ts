import type { en } from "./en.ts";
export const pl: typeof en = {
  close: "Zamknij",
  cancel: "Anuluj",
  someone: "Ktoś",
  yourTurn: "Twój ruch",
  rules: "Zasady",
  unknownRefusal: (code: string): string => `Nie udało się (${code}).`,
  refusals: {},
};

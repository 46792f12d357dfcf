import type { en } from "./en.ts";
export const it: typeof en = {
  close: "Chiudi",
  cancel: "Annulla",
  someone: "Qualcuno",
  yourTurn: "Tocca a te",
  rules: "Regole",
  unknownRefusal: (code: string): string => `Non ha funzionato (${code}).`,
  refusals: {},
};

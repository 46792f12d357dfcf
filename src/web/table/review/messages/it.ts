import { grammarOf } from "../../../messages/grammar.ts";
import type { Messages } from "./en.ts";

const { plural } = grammarOf("it");

export const it: Messages = {
  progress: (percent) => `Analisi in corso… ${percent}%`,
  chart: "Andamento della partita",
  note: "Scorri le mosse o scegli un momento sul grafico.",
  empty: "Non ci sono mosse da analizzare.",
  nextMistake: "Prossimo errore",
  tally(mistakes, blunders): string {
    const all = plural(mistakes + blunders, { one: "# errore", other: "# errori" });
    return blunders > 0 ? `${all} (${plural(blunders, { one: "# grave", other: "# gravi" })})` : all;
  },
};

import { grammarOf } from "../../../messages/grammar.ts";
import type { Messages } from "./en.ts";

const { plural } = grammarOf("pl");

export const pl: Messages = {
  progress: (percent) => `Analizuję partię… ${percent}%`,
  chart: "Przebieg partii",
  note: "Przeglądaj ruchy po kolei albo wskaż moment na wykresie.",
  empty: "Nie ma ruchów do analizy.",
  nextMistake: "Następny błąd",
  tally(mistakes, blunders): string {
    const all = plural(mistakes + blunders, { one: "# błąd", few: "# błędy", many: "# błędów" });
    const grave = plural(blunders, { one: "# poważny", few: "# poważne", many: "# poważnych" });
    return blunders > 0 ? `${all} (${grave})` : all;
  },
};

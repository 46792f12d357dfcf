import { grammarOf } from "../../../messages/grammar.ts";
import type { Messages } from "./en.ts";

const { plural } = grammarOf("pl");

export const pl: Messages = {
  refusals: {
    gameUnderWay: () =>
      "Jesteś w trakcie partii Krzyżówki. Zapis przeanalizujesz po jej końcu albo po pół godzinie bez ruchu.",
    positionInPlay: () => "To zapis partii, która jeszcze trwa. Przeanalizujesz go po zakończeniu gry.",
  },
  progress: (percent) => `Analizuję partię… ${percent}%`,
  chart: "Przebieg partii",
  note: "Przeglądaj ruchy po kolei albo wskaż moment na wykresie.",
  empty: "Nie ma ruchów do analizy.",
  nextMistake: "Następny błąd",
  myNextMistake: "Mój następny błąd",
  summary: "Podsumowanie",
  myGame: "Twoja partia:",
  theirGame: "Razem:",
  tally(graded, best, mistakes, blunders): string {
    const all = plural(mistakes + blunders, { one: "# błąd", few: "# błędy", many: "# błędów" });
    const grave = plural(blunders, { one: "# poważny", few: "# poważne", many: "# poważnych" });
    return `najlepsze ruchy: ${best} z ${graded}, ${blunders > 0 ? `${all} (${grave})` : all}.`;
  },
  ungraded: (moves) => `${plural(moves, { one: "# ruch", few: "# ruchy", many: "# ruchów" })} bez oceny.`,
  toPuzzles: "Poćwicz na zadaniach ze swoich partii",
  worstMoments: "Najgorsze momenty",
  myMove: "Twój ruch",
  moveOf: (name) => `${name}, ruch`,
  automaticMove: "Ruch zegara lub zastępcy",
  noGrade: "Bez oceny",
  subject: "Czyje ruchy",
  everyone: "Wszystkich",
  ownWordList: "Lepsze ruchy pochodzą ze słownika tej strony, a w partii mógł obowiązywać inny.",
};

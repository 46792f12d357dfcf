import { grammarOf } from "../../../messages/grammar.ts";
import type { Messages } from "./en.ts";

const { plural } = grammarOf("pl");

export const pl: Messages = {
  hint: "Podpowiedź",
  takeBack: "Cofnij mój ruch",
  hintQuestion: "Skorzystać z podpowiedzi?",
  takebackQuestion: "Cofnąć twój ruch?",
  consequence: "Zobaczą to wszyscy przy stoliku, a partia nie będzie się liczyć do niczyich statystyk.",
  thinking: "Szukam ruchu…",
  area: (from, to) => `Szukaj między ${from} a ${to}.`,
  noArea: "Najlepszy ruch nie dokłada niczego na planszę.",
  moves: {
    play: (move) => `Zagraj ${move}`,
    shoot: (cell) => `Strzel w ${cell}`,
    exchange: (tiles) => `Wymień ${tiles}`,
    pass: () => "Spasuj",
    swap: () => "Przejmij kamień",
  },
  points: (points) => plural(points, { one: "# punkt", few: "# punkty", many: "# punktów" }),
  showMove: "Pokaż ruch",
  makeMove: "Wykonaj",
  refusals: {
    noHelp: () => "Przy tym stoliku nie ma podpowiedzi ani cofania ruchów.",
    noTakeback: () => "Nie masz ruchu do cofnięcia.",
  },
};

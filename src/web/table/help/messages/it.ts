import { grammarOf } from "../../../messages/grammar.ts";
import type { Messages } from "./en.ts";

const { plural } = grammarOf("it");

export const it: Messages = {
  hint: "Suggerimento",
  takeBack: "Ritira la mia mossa",
  hintQuestion: "Vuoi un suggerimento?",
  takebackQuestion: "Ritirare la tua mossa?",
  consequence: "Lo vedranno tutti al tavolo, e la partita non conterà nelle statistiche di nessuno.",
  thinking: "Cerco una mossa…",
  area: (from, to) => `Cerca tra ${from} e ${to}.`,
  noArea: "La mossa migliore non aggiunge nulla sul tavoliere.",
  moves: {
    play: (move) => `Gioca ${move}`,
    shoot: (cell) => `Spara in ${cell}`,
    exchange: (tiles) => `Cambia ${tiles}`,
    pass: () => "Passa",
    swap: () => "Fai lo scambio",
  },
  points: (points) => plural(points, { one: "# punto", other: "# punti" }),
  showMove: "Mostra la mossa",
  makeMove: "Esegui",
  refusals: {
    noHelp: () => "Questo tavolo non ammette suggerimenti né mosse ritirate.",
    noTakeback: () => "Non hai mosse da ritirare.",
  },
};

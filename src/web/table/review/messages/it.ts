import { grammarOf } from "../../../messages/grammar.ts";
import type { Messages } from "./en.ts";

const { plural } = grammarOf("it");

export const it: Messages = {
  refusals: {
    gameUnderWay: () =>
      "Stai giocando una partita a Cruciverba. Potrai analizzare il file quando finisce, o dopo mezz’ora senza mosse.",
    positionInPlay: () => "Questo file è di una partita ancora in corso. Analizzalo quando sarà finita.",
  },
  progress: (percent) => `Analisi in corso… ${percent}%`,
  chart: "Andamento della partita",
  note: "Scorri le mosse o scegli un momento sul grafico.",
  empty: "Non ci sono mosse da analizzare.",
  nextMistake: "Prossimo errore",
  myNextMistake: "Mio prossimo errore",
  summary: "Riepilogo",
  myGame: "La tua partita:",
  theirGame: "In tutto:",
  tally(graded, best, mistakes, blunders): string {
    const all = plural(mistakes + blunders, { one: "# errore", other: "# errori" });
    const grave = plural(blunders, { one: "# grave", other: "# gravi" });
    return `mosse migliori: ${best} su ${graded}, ${blunders > 0 ? `${all} (${grave})` : all}.`;
  },
  ungraded: (moves) => `${plural(moves, { one: "# mossa", other: "# mosse" })} senza giudizio.`,
  toPuzzles: "Allenati con i problemi dalle tue partite",
  worstMoments: "I momenti peggiori",
  myMove: "La tua mossa",
  moveOf: (name) => `${name}, mossa`,
  automaticMove: "Mossa dell’orologio o di un sostituto",
  noGrade: "Senza giudizio",
  subject: "Le mosse di",
  everyone: "Tutti",
  ownWordList: "Le mosse migliori vengono dal dizionario di questo sito, che può differire da quello della partita.",
};

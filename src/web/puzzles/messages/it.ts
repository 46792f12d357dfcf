import { grammarOf } from "../../messages/grammar.ts";
import type { Messages } from "./en.ts";

const { plural } = grammarOf("it");

const points = (count: number): string => plural(count, { one: "# punto", other: "# punti" });

export const it: Messages = {
  title: "Problemi",
  mine: "Dalle mie partite",
  mineNote:
    "Analizza una partita finita e qui compaiono le occasioni perse. Più tardi torna qui anche ogni problema sbagliato.",
  counts: (waiting, later, solved) => `In attesa:\u00a0${waiting}. Torneranno:\u00a0${later}. Risolti:\u00a0${solved}.`,
  solve: "Risolvi",
  fromBots: "Dalle partite dei bot",
  game: "Gioco",
  tiles: "Tessere",
  languages: { pl: "Polacche", en: "Inglesi", it: "Italiane" },
  daily: "Problema del giorno",
  practise: "Allenamento",
  difficulties: { easy: "Facile", medium: "Medio", hard: "Difficile" },
  making: "Cerco un problema…",
  solver: "Giocatore",
  opponent: "Avversario",
  goals: {
    score: (target) => `Trova una mossa da almeno ${points(target)}.`,
    win: () => "Trova la mossa che forza la vittoria.",
    defend: () => "Un avversario sta per forzare la vittoria. Fermalo.",
    hit: () => "Trova il tiro con più probabilità di colpire.",
  },
  scoring: (move, score) => `${move} (${points(score)})`,
  right: (move) => `Giusto: ${move}.`,
  best: (move) => `Il punteggio più alto era ${move}.`,
  answer: (move) => `La soluzione è ${move}.`,
  returns: (time) => `Questo problema torna ${time}.`,
  giveUp: "Vedi la soluzione",
  next: "Prossimo problema",
  all: "Tutti i problemi",
  toGame: "Vedi la partita",
  refusals: {
    noSuchPuzzle: () => "Questo problema non esiste, o è di qualcun altro.",
    noPuzzleLeft: () => "Per ora li hai fatti tutti.",
    wrongAnswer: () => "Non è questa. Riprova, o guarda la soluzione.",
  },
};

import { grammarOf } from "../../messages/grammar.ts";
import type { Messages } from "./en.ts";

const { plural } = grammarOf("it");

export const it: Messages = {
  title: "Storico",
  game: "Gioco",
  allGames: "Tutti",
  opponent: "Avversario",
  anyone: "Chiunque",
  games: "Partite concluse",
  none: "Qui troverai le tue partite concluse.",
  noneMatch: "Non hai concluso nessuna partita così.",
  older: "Partite precedenti",

  overall: "I tuoi risultati",
  against: (name) => `Tu e ${name}`,
  tally: { won: "Vinte", drawn: "Pareggiate", placed: "Piazzamenti", lost: "Perse" },
  latestOnly: (count) => `Media e grafico si basano sulle ultime ${count} partite.`,
  headToHeadNote: "In tre o in quattro, vince chi di voi due si è piazzato meglio.",
  pickAGame: "Scegli un gioco per vederne le statistiche.",
  playAgain: "Gioca ancora",
  block: "Blocca i suoi inviti",
  unblock: "Sblocca i suoi inviti",

  variant: "Variante",
  players: (count) => `${count} giocatori`,
  inGames: (count) => plural(count, { one: "in # partita", other: "in # partite" }),
  bestWord: "Parola migliore",
  oldestFirst: (figures) => `Dalla meno recente: ${figures.join(", ")}`,
  figures: {
    crossword: {
      average: "Punteggio medio",
      best: "Punteggio più alto",
      chart: "Punteggio, partita per partita",
      note: "I punteggi vengono dalle partite che tutti hanno giocato fino in fondo.",
    },
    battleship: {
      average: "Media dei colpi per vincere",
      best: "Minimo di colpi",
      chart: "Colpi, vittoria per vittoria",
      note: "Contano le partite in cui hai affondato tutta la flotta.",
    },
    gomoku: {
      average: "Media delle pietre per vincere",
      best: "Minimo di pietre",
      chart: "Pietre, vittoria per vittoria",
      note: "Contano le partite vinte con una fila o un percorso.",
    },
  },
};

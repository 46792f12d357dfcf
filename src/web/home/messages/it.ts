import { grammarOf } from "../../messages/grammar.ts";
import type { Messages } from "./en.ts";

const { plural, list } = grammarOf("it");

export const it: Messages = {
  title: "Prendi una sedia.",
  lead: "Apri un tavolo, manda il link e si gioca. Basta un nome.",
  games: "Giochi",
  withFriends: "Gioca con gli amici",
  gameOptions: "Variante e orologio",
  withComputer: "Sfida il computer",
  mine: "Le tue partite",
  listed: "Tavoli pubblici",
  history: "Storico",
  showMore: (count) => `Mostra altre (${count})`,
  paused: "In pausa",
  waitingFor: (names) => `Si aspetta ${list(names)}`,
  afloat: (scores) => `Navi a galla: ${scores}`,
  lastMove: (name, move) => `Ultima mossa: ${move} (${name})`,
  outcomes: {
    miss: "acqua",
    hit: "colpito",
    sunk: "affondato",
    passed: "passo",
    exchanged: "cambio",
    rejected: "parola respinta",
    withdrawn: "parola ritirata",
  },
  timeLeft: (time) => `Tempo rimasto: ${time}`,
  underAMinute: "Resta meno di un minuto",
  invitation: "Invito",
  invitedBy: (name) => `${name} ti invita a giocare.`,
  accept: "Accetta",
  decline: "Rifiuta",
  block: "Blocca",
  declined: (names) => `${list(names)} ${names.length > 1 ? "hanno" : "ha"} rifiutato.`,
  rematchOffered: "Rivincita proposta",
  freeSeats: (count) => plural(count, { one: "# posto libero", other: "# posti liberi" }),
  statuses: { open: "Sta per iniziare", playing: "In corso", finished: "Conclusa", closed: "Chiuso" },
  openRecord: (extension) => `Apri un file ${extension}`,
  recordNote: "Rivedi e analizza una partita salvata con un altro programma.",
};

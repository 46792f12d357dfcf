import { grammarOf } from "../../../messages/grammar.ts";
import type { Messages } from "./en.ts";

const { plural } = grammarOf("it");

export const it: Messages = {
  seats: "Posti",
  invitedBy: (host) => `${host} ti invita a giocare`,
  invited: "C’è un posto per te",
  sit: "Prendi posto",
  sitHere: "Siediti qui",
  watch: "Guardo soltanto",
  stand: "Alzati",
  ready: "Ci sono",
  free: "Posto libero",
  movesFirst: "inizia",
  reserved: "deve confermare",
  declined: (name) => `${name} ha rifiutato l’invito.`,
  addBot: "Aggiungi bot",
  start: "Inizia la partita",
  needsPlayers: (count) => plural(count, { one: "Manca ancora una persona.", other: "Mancano ancora # persone." }),
  hostStarts: (host) => `Sarà ${host} a dare il via.`,
  startsItself: "Si comincia appena ci sono tutti.",
  leave: "Lascia il tavolo",
  closeTable: "Chiudi il tavolo",
  closeQuestion: "Chiudere questo tavolo?",
  closeDetail: "I suoi link smetteranno di funzionare.",
};

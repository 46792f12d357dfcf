import { grammarOf } from "../../messages/grammar.ts";
import type { Messages } from "./en.ts";

const { plural } = grammarOf("it");

export const it: Messages = {
  title: "Prendi una sedia.",
  lead: "Apri un tavolo, manda il link e si gioca. Basta un nome.",
  games: "Giochi",
  withFriends: "Gioca con gli amici",
  gameOptions: "Variante e orologio",
  withComputer: "Sfida il computer",
  mine: "Le tue partite",
  listed: "Tavoli pubblici",
  showAll: (count) => `Mostra tutto (${count})`,
  rematchOffered: "Rivincita proposta",
  freeSeats: (count) => plural(count, { one: "# posto libero", other: "# posti liberi" }),
  statuses: { open: "Sta per iniziare", playing: "In corso", finished: "Conclusa", closed: "Chiuso" },
  won: "Vinta",
  lost: "Persa",
  justNow: "poco fa",
  openRecord: (extension) => `Apri un file ${extension}`,
  recordNote: "Rivedi e analizza una partita salvata con un altro programma.",
};

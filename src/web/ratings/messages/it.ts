import type { Messages } from "./en.ts";

export const it: Messages = {
  title: "Rating",
  game: "Gioco",
  columns: ["Giocatore", "Rating", "Ultima partita", "Partite"],
  provisional: "provvisorio",
  provisionalNote: "Un rating con ? è provvisorio: si basa su poche partite recenti e cambia in fretta.",
  managedNote: "Solo gli organizzatori vedono il rating dei membri gestiti.",
  chart: "Andamento del rating",
  oldestFirst: (ratings) => `Dal meno recente: ${ratings.join(", ")}`,
  finishes: { won: "Vittoria", drew: "Pareggio", lost: "Sconfitta" },
  place: (place) => `${place}º posto`,
  inTournament: "torneo",
  older: "Partite precedenti",
};

import type { Messages } from "./en.ts";

export const it: Messages = {
  finishes: { won: "Vinta", drawn: "Pareggio", lost: "Persa" },
  place: (place, players, isShared) => `${place}º su ${players}${isShared ? " a pari merito" : ""}`,
  me: "Tu",
  about: (date) => `${date} circa`,
  notCounted: "non conta",
  withdrawals: { resigned: "ritiro", time: "tempo scaduto", absent: "assente" },
  playAgain: "Gioca ancora",
  block: "Blocca",
  blockQuestion: (name) => `Bloccare gli inviti di ${name}?`,
  blockDetail:
    "I suoi inviti e le sue proposte di rivincita non arriveranno alla tua pagina iniziale. Puoi annullare dallo Storico.",
};

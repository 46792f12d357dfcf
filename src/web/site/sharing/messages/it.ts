import type { Messages } from "./en.ts";

export const it: Messages = {
  kind: "Link",
  kinds: { invite: "Per giocare", watch: "Per guardare", replay: "Replay" },
  notes: {
    invite: "Chiunque abbia questo link può prendere posto.",
    watch: "Con questo link si può guardare e scrivere in chat, ma non giocare.",
    replay: "Mostra tutta la partita, senza segreti e senza la chat.",
  },
  copy: "Copia",
  copied: "Copiato",
  share: "Invia",
  qr: "Codice QR",
  publicSeats: "Finché il tavolo è pubblico, chiunque può sedersi dalla pagina iniziale.",
  localOnly: "Questo link si apre solo su questo computer. Per far entrare gli altri, avvia il server con --lan.",
};

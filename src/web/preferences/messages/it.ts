import type { Messages } from "./en.ts";

export const it: Messages = {
  language: "Lingua",
  theme: "Tema",
  themes: { system: "Automatico", light: "Chiaro", dark: "Scuro" },
  largePrint: "Caratteri grandi",
  sound: "Suoni",
  notify: "Avvisami quando tocca a me",
  notifyNote: "Quando il tavolo è aperto in una scheda che non stai guardando.",
  notifyUnavailable: "Qui il browser non offre le notifiche: serve HTTPS.",
  notifyBlocked: "Le notifiche di questo sito sono bloccate nelle impostazioni del browser.",
};

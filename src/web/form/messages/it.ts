import type { Messages } from "./en.ts";

export const it: Messages = {
  title: "Nuovo tavolo",
  variant: "Variante",
  seats: "Posti",
  seatsNote: "Si può iniziare anche se ne resta qualcuno libero.",
  details: "Altre impostazioni",
  bots: "Avversari virtuali",
  hints: "Suggerimenti",
  hintsAndTakebacks: "Suggerimenti e mosse ritirate",
  helpNote: "Una partita in cui si usa un aiuto non conta.",
  helpRules: { off: "Mai", againstBots: "Contro i bot", on: "Per tutti" },
  sit: "Gioco anch’io",
  classic: "Ammetti i client classici",
  classicNote: "Programmi che usano il protocollo TCP di questo gioco. Le regole vengono adattate di conseguenza.",
  submit: "Apri il tavolo",
};

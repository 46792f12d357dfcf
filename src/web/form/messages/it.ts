import type { Messages } from "./en.ts";

export const it: Messages = {
  title: "Nuovo tavolo",
  variant: "Variante",
  seats: "Posti",
  seatsNote: "Si può iniziare anche se ne resta qualcuno libero.",
  details: "Altre impostazioni",
  bots: "Avversari virtuali",
  sit: "Gioco anch’io",
  classic: "Ammetti i client classici",
  classicNote: "Programmi che usano il protocollo TCP di questo gioco. Le regole vengono adattate di conseguenza.",
  submit: "Apri il tavolo",
};

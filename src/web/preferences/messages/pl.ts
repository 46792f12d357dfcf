import type { Messages } from "./en.ts";

export const pl: Messages = {
  language: "Język",
  theme: "Motyw",
  themes: { system: "Systemowy", light: "Jasny", dark: "Ciemny" },
  largePrint: "Duży druk",
  sound: "Dźwięk",
  notify: "Powiadamiaj o moim ruchu",
  notifyNote: "Gdy stolik jest otwarty w karcie, na którą akurat nie patrzysz.",
  notifyUnavailable: "Przeglądarka nie udostępnia tu powiadomień. Wymagają one HTTPS.",
  notifyBlocked: "Powiadomienia z tej strony są zablokowane w ustawieniach przeglądarki.",
};

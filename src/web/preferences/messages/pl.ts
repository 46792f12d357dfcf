import type { Messages } from "./en.ts";

export const pl: Messages = {
  language: "Język",
  theme: "Motyw",
  themes: { system: "Systemowy", light: "Jasny", dark: "Ciemny" },
  largePrint: "Duży druk",
  sound: "Dźwięk",
};

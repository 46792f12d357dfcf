import type { Messages } from "./en.ts";

export const it: Messages = {
  language: "Lingua",
  theme: "Tema",
  themes: { system: "Automatico", light: "Chiaro", dark: "Scuro" },
  largePrint: "Caratteri grandi",
  sound: "Suoni",
};

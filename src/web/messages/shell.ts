import { signal } from "@preact/signals";
import type { Language } from "../../games/game.ts";
import type { Messages } from "./en.ts";
import { language } from "./language.ts";

/** Unlike a game's, these catalogues are large enough to be loaded one at a time. */
const CATALOGUES: Readonly<Record<Language, () => Promise<Messages>>> = {
  en: async () => (await import("./en.ts")).en,
  pl: async () => (await import("./pl.ts")).pl,
  it: async () => (await import("./it.ts")).it,
};

const loaded = signal<Messages>();

export async function loadMessages(code: Language): Promise<void> {
  const messages = await CATALOGUES[code]();
  if (code !== language.peek()) return;
  loaded.value = messages;
  document.documentElement.lang = code;
}

/** The words of everything around the boards. */
export function t(): Messages {
  if (!loaded.value) throw new Error("The page is drawn only once its messages are loaded.");
  return loaded.value;
}

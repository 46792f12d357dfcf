import type { Language } from "../games/game.ts";
import { type Result, refuse } from "../lib/result.ts";
import { checkChatLine } from "../lib/text.ts";
import type { ChatMode } from "./group-rules.ts";
import type { TableRefusalCode } from "./refusals.ts";

/** All that can be said where a chat is limited to set phrases. A phrase is stored as the text that it is. */
export const PHRASES: Readonly<Record<Language, readonly string[]>> = {
  en: ["Hello!", "Good luck!", "Nice move!", "Oops!", "Good game!", "Thank you!", "Who wants to play?", "I need help."],
  pl: [
    "Cześć!",
    "Powodzenia!",
    "Dobry ruch!",
    "Ups!",
    "Dobra partia!",
    "Dziękuję!",
    "Kto zagra?",
    "Potrzebuję pomocy.",
  ],
  it: ["Ciao!", "Buona fortuna!", "Bella mossa!", "Ops!", "Bella partita!", "Grazie!", "Chi gioca?", "Mi serve aiuto."],
};

/** Gives the line as it is stored. */
export function checkLineIn(mode: ChatMode, typed: string): Result<string, TableRefusalCode> {
  if (mode === "off") return refuse("groupChatOff");
  const text = checkChatLine(typed);
  if (!text.ok || mode === "on") return text;
  return Object.values(PHRASES).flat().includes(text.value) ? text : refuse("phrasesOnly");
}

import { en, type Messages } from "../messages/en.ts";

export type Keyword = keyof Messages["keywords"];

/** Which of these keywords was typed, in the player's language or in English, with or without its accents. */
export function keywordIn<Wanted extends Keyword>(
  typed: string,
  wanted: readonly Wanted[],
  messages: Messages,
): Wanted | undefined {
  const plain = typed.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
  return wanted.find((keyword) => [messages, en].some(({ keywords }) => keywords[keyword].includes(plain)));
}

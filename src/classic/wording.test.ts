import { describe, expect, it } from "vitest";
import { LANGUAGES } from "../games/game.ts";
import { decodeCodePage, encodeCodePage, withoutGraveAccents } from "./code-page.ts";
import { keywordIn } from "./terminal/keywords.ts";
import { isResult, MESSAGES } from "./wording.ts";

describe.each(LANGUAGES)("in %s", (language) => {
  const messages = MESSAGES[language];
  const { notices, refusals } = messages;

  it("a result is known for one, unless a spectator has typed it", () => {
    for (const other of Object.values(MESSAGES)) {
      for (const result of [other.wins("Ola"), other.draw(["Ola", "Jan"])]) {
        expect([isResult(result), isResult(notices.spectatorSays("Ugo", result))]).toEqual([true, false]);
      }
    }
    expect(isResult(notices.withdrawals.time("Ola"))).toBe(false);
  });

  it("all that the server says fits the code page", () => {
    const sentences = Object.values({ ...notices, withdrawals: "", ...notices.withdrawals, ...refusals });
    for (const sentence of sentences) {
      const text = withoutGraveAccents(
        typeof sentence === "function" ? Reflect.apply(sentence, null, ["A", 2]) : sentence,
      );
      expect(decodeCodePage(encodeCodePage(text))).toBe(text);
    }
  });

  it("every word that the help offers is understood", () => {
    const keywords = Object.keys(messages.keywords) as (keyof typeof messages.keywords)[];
    const lines = [messages.terminal, messages.crossword, messages.battleship, messages.gomoku].flatMap(
      ({ help }) => help,
    );
    const words = lines.flatMap(([example]) => example.split(/,? /)).filter((word) => /^\p{Ll}+$/u.test(word));
    expect(words).toHaveLength(13);
    expect(words.filter((word) => !keywordIn(word, keywords, messages))).toEqual([]);
  });
});

import { expect, test } from "vitest";
import type { GamePage } from "../../api/history.ts";
import { suggestLevel } from "./suggestion.ts";

const PLACES: Record<string, number[]> = { won: [1, 2], lost: [2, 1], drawn: [1, 1], helped: [1, 2] };

/** Each game is a result and the opponent's level, if it is a bot. The latest comes first. */
function history(text: string) {
  const games = text.split(", ").map((game) => {
    const [result = "", level] = game.split(" ");
    const [mine, theirs] = PLACES[result] ?? [];
    const players = [
      { person: "other", level, place: theirs },
      { person: "me", place: mine },
    ];
    return { counts: result !== "helped", players };
  });
  return { person: "me", games } as GamePage;
}

test.each([
  ["won easy, won easy, won easy, lost easy", "casual"],
  ["lost club, lost club, lost club", "medium"],
  ["won easy, lost, won easy, won easy", "casual"],
  ["won easy, won easy", undefined],
  ["won easy, helped easy, won easy", undefined],
  ["won easy, lost easy, won easy, won easy", undefined],
  ["won casual, won easy, won easy, won easy", undefined],
  ["drawn easy, drawn easy, drawn easy", undefined],
  ["won expert, won expert, won expert", undefined],
  ["lost beginner, lost beginner, lost beginner", undefined],
])("after %s, the suggestion is %s", (games, level) => {
  expect(suggestLevel(history(games))?.to).toBe(level);
});

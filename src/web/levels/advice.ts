import { useEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { gamePageSchema } from "../../api/history.ts";
import { type BotLevel, type GameId, LANGUAGES, type Language } from "../../games/game.ts";
import { t as shared } from "../messages/shell.ts";
import { request } from "../net/http.ts";
import { t } from "./messages/catalogue.ts";
import { type Suggestion, suggestLevel } from "./suggestion.ts";

/**
 * Mean Crossword scores in the arena, to the nearest ten. Up to `hard` they come from the ladder's games against the
 * neighbouring levels. A strong opponent lowers a score, so `expert`'s are against `strong`, as `hard`'s are.
 */
const USUAL_SCORES: Readonly<Record<Language, Readonly<Record<BotLevel, number>>>> = {
  pl: { beginner: 170, easy: 200, casual: 230, medium: 260, club: 310, strong: 360, hard: 440, expert: 450 },
  en: { beginner: 160, easy: 220, casual: 250, medium: 290, club: 330, strong: 390, hard: 460, expert: 470 },
  it: { beginner: 270, easy: 320, casual: 380, medium: 420, club: 500, strong: 580, hard: 680, expert: 680 },
};

const tilesSchema = v.object({ language: v.picklist(LANGUAGES) });

/** What a level is like, in a sentence or two. */
export function describeLevel(game: GameId, settings: unknown, level: BotLevel): string {
  const note = t().notes[game][level];
  if (game !== "crossword" || !v.is(tilesSchema, settings)) return note;
  return `${note}. ${t().usualScore(USUAL_SCORES[settings.language][level])}`;
}

export function describeSuggestion({ run, from, to }: Suggestion): string {
  return t().runs[run](shared().levels[from], shared().levels[to]);
}

/** Nothing until my history has come, or if it does not: a level can be picked without it. */
export function useSuggestion(game: GameId): Suggestion | undefined {
  const [suggestion, suggest] = useState<Suggestion>();
  useEffect(() => {
    void request(`games?game=${game}`, gamePageSchema).then((page) => page.ok && suggest(suggestLevel(page.value)));
  }, [game]);
  return suggestion;
}

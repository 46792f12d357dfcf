import type { GameId } from "../games/game.ts";
import { cover as battleship } from "./battleship/cover.ts";
import { cover as crossword } from "./crossword/cover.ts";
import type { GameCover, GameUi } from "./game-ui.ts";
import { cover as gomoku } from "./gomoku/cover.ts";
import { withMessages } from "./messages/catalogue.ts";

interface RegisteredGame {
  readonly cover: GameCover;
  load(): Promise<{ readonly ui: GameUi }>;
}

export const GAMES: Readonly<Record<GameId, RegisteredGame>> = {
  crossword: { cover: crossword, load: () => import("./crossword/ui.tsx") },
  battleship: { cover: battleship, load: () => import("./battleship/ui.tsx") },
  gomoku: { cover: gomoku, load: () => import("./gomoku/ui.tsx") },
};

/** Nothing if its code cannot be fetched. */
export async function loadUi(game: GameId): Promise<GameUi | undefined> {
  try {
    return (await withMessages(GAMES[game].load())).ui;
  } catch {
    return undefined;
  }
}

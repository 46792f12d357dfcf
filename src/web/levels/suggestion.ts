import type { GamePage, PlayedGame } from "../../api/history.ts";
import { BOT_LEVELS, type BotLevel } from "../../games/game.ts";
import type { PersonId } from "../../lib/ids.ts";

/** The words for a suggestion say this number too. */
const GAMES_IN_A_RUN = 3;

export interface Suggestion {
  readonly run: "won" | "lost";
  readonly from: BotLevel;
  readonly to: BotLevel;
}

interface BotDuel {
  readonly level: BotLevel;
  readonly result: "won" | "drawn" | "lost";
}

/** The next level up or down, if my latest games alone with a bot were all at one level and all ended alike. */
export function suggestLevel({ person, games }: GamePage): Suggestion | undefined {
  const duels = games.flatMap((game) => botDuel(game, person) ?? []).slice(0, GAMES_IN_A_RUN);
  const [latest] = duels;
  if (!latest || latest.result === "drawn" || duels.length < GAMES_IN_A_RUN) return undefined;
  if (duels.some(({ level, result }) => level !== latest.level || result !== latest.result)) return undefined;
  const to = BOT_LEVELS[BOT_LEVELS.indexOf(latest.level) + (latest.result === "won" ? 1 : -1)];
  return to && { run: latest.result, from: latest.level, to };
}

function botDuel({ counts, players }: PlayedGame, me: PersonId): BotDuel | undefined {
  const mine = players.find(({ person }) => person === me);
  const other = players.find(({ person }) => person !== me);
  if (!counts || players.length !== 2 || !mine || !other?.level) return undefined;
  if (mine.place === other.place) return { level: other.level, result: "drawn" };
  return { level: other.level, result: mine.place < other.place ? "won" : "lost" };
}

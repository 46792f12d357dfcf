import type { GameId } from "../games/game.ts";
import { battleshipProtocol } from "./battleship/protocol.ts";
import { crosswordProtocol } from "./crossword/protocol.ts";
import { gomokuProtocol } from "./gomoku/protocol.ts";
import type { ClassicGameId, Protocol } from "./protocol.ts";

export const PROTOCOLS: Readonly<Record<ClassicGameId, Protocol>> = {
  crossword: crosswordProtocol,
  battleship: battleshipProtocol,
  gomoku: gomokuProtocol,
};

export function protocolOf(game: GameId): Protocol | undefined {
  const protocols: Partial<Record<GameId, Protocol>> = PROTOCOLS;
  return protocols[game];
}

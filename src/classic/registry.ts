import type { GameId } from "../games/game.ts";
import { battleshipProtocol } from "./battleship/protocol.ts";
import { crosswordProtocol } from "./crossword/protocol.ts";
import { gomokuProtocol } from "./gomoku/protocol.ts";
import type { Protocol } from "./protocol.ts";

export const PROTOCOLS: Readonly<Record<GameId, Protocol>> = {
  crossword: crosswordProtocol,
  battleship: battleshipProtocol,
  gomoku: gomokuProtocol,
};

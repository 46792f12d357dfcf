import type { ComponentChildren, VNode } from "preact";
import type { GameId } from "../../games/game.ts";
import { Picture as Battleship } from "../battleship/picture.tsx";
import { Picture as Crossword } from "../crossword/picture.tsx";
import { Picture as Gomoku } from "../gomoku/picture.tsx";
import { GAMES } from "../registry.ts";
import "./banner.css";

/** Decorative SVGs, 4 wide by 3 high. They are not in the covers, since a game in play shows none. */
const PICTURES: Readonly<Record<GameId, () => VNode>> = {
  crossword: Crossword,
  battleship: Battleship,
  gomoku: Gomoku,
};

export function GamePicture({ game }: { readonly game: GameId }): VNode {
  const Picture = PICTURES[game];
  return (
    <div class="game-picture">
      <Picture />
    </div>
  );
}

interface BannerProps {
  readonly game: GameId;
  readonly subtitle: string;
  readonly children?: ComponentChildren;
}

/** The head of a page about one game. */
export function Banner({ game, subtitle, children }: BannerProps): VNode {
  return (
    <div class="banner">
      <GamePicture game={game} />
      <h1>{GAMES[game].cover.name()}</h1>
      {children}
      <p class="note">{subtitle}</p>
    </div>
  );
}

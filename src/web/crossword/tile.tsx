import type { VNode } from "preact";
import type { BoardTile } from "../../games/crossword/play.ts";
import { BLANK, HIDDEN, tileValue } from "../../games/crossword/tiles.ts";
import type { Language } from "../../games/game.ts";
import { t } from "./messages/catalogue.ts";
import type { Look } from "./view.ts";
import "./tile.css";

interface TileProps extends BoardTile {
  readonly language: Language;
  readonly look?: Look;
}

/** A tile as it is off the board. */
export function faceOf(tile: string): BoardTile {
  return { letter: tile.replace(BLANK, ""), blank: tile === BLANK };
}

export function tileLabel({ letter, blank }: BoardTile, language: Language): string {
  if (blank) return letter ? t().blankAs(letter) : t().blank;
  return `${letter}, ${t().points(tileValue(language, letter))}`;
}

/** Fills its parent, whose `--size` scales the letter. The parent speaks for it. */
export function Tile({ letter, blank, language, look = "settled" }: TileProps): VNode {
  if (letter === HIDDEN) return <span class="crossword-tile face-down" />;
  return (
    <span
      class={`crossword-tile ${look} ${blank ? "blank" : ""}`}
      data-value={blank ? undefined : tileValue(language, letter)}
      aria-hidden="true"
      translate={false}
    >
      {letter}
    </span>
  );
}

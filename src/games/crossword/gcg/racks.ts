import type { Language } from "../../game.ts";
import { BLANK, HIDDEN, isLetter, RACK_SIZE, type Tiles, without } from "../tiles.ts";
import { type GcgWarning, warningAt } from "./warnings.ts";

/** Why tiles as a file writes them can be no rack, if they cannot. */
export function rackWarning(tiles: Tiles, language: Language, line: number): GcgWarning | undefined {
  const letter = [...tiles].find((tile) => tile !== BLANK && tile !== HIDDEN && !isLetter(language, tile));
  if (letter) return warningAt(line, "rackOfStrangeTiles", { letter });
  return tiles.length > RACK_SIZE ? warningAt(line, "rackOverfull") : undefined;
}

/** A partial rack has room for the tiles that its move uses. Any other that lacks them was noted wrongly. */
export function lackWarning(rack: Tiles, used: Tiles, size: number, line: number): GcgWarning | undefined {
  const tiles = without(used, rack);
  const hasRoom = rack === "" || tiles === "" || rack.length + tiles.length <= size;
  return hasRoom ? undefined : warningAt(line, "rackLacksTiles", { tiles });
}

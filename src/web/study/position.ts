import * as v from "valibot";
import { writePosition } from "../../games/crossword/cgp.ts";
import { type CrosswordState, playerAt } from "../../games/crossword/state.ts";
import { knownTiles } from "../../games/crossword/tiles.ts";
import { storedForPerson } from "../kit/stored.ts";
import { navigate } from "../router.ts";
import { savedList } from "./list.ts";

export const EMPTY_POSITION = `${"15/".repeat(14)}15 / 0/0 0`;

/** As CGP. */
export const savedPosition = storedForPerson("studyPosition", v.string(), EMPTY_POSITION);

/** Opens the study board at a position of a game, with the rack of whoever is to move. */
export function openPosition(state: CrosswordState): void {
  const { board, settings, toMove } = state;
  savedList.value = settings.wordList?.id ?? settings.language;
  savedPosition.value = writePosition({ board, rack: knownTiles(playerAt(state, toMove).rack) });
  navigate("study#position");
}

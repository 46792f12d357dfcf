import type { CrosswordAction } from "../../games/crossword/actions.ts";
import type { CrosswordEvent } from "../../games/crossword/events.ts";
import type { TurnDetail } from "../../games/crossword/review.ts";
import type { CrosswordSettings } from "../../games/crossword/settings.ts";
import type { CrosswordState } from "../../games/crossword/state.ts";
import type { Seat } from "../../games/game.ts";
import { itemAt } from "../../lib/list.ts";
import type { BoardProps, Scene } from "../game-ui.ts";

export type CrosswordScene = Scene<CrosswordSettings, CrosswordState>;
export type GameProps = BoardProps<CrosswordSettings, CrosswordState, CrosswordAction, CrosswordEvent, TurnDetail>;

export function nameAt({ players }: CrosswordScene, seat: Seat): string {
  return itemAt(players, seat).name;
}

/** The others at the table who are people, and still in the game. */
export function otherPeople({ players, state, mySeat }: CrosswordScene): Seat[] {
  return players.flatMap(({ level }, seat) => (level || seat === mySeat || state.resigned.includes(seat) ? [] : seat));
}

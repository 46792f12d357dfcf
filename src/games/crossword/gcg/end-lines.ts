import { itemAt, sum } from "../../../lib/list.ts";
import type { Seat } from "../../game.ts";
import type { Ending } from "../events.ts";
import { type CrosswordState, seatsPlaying } from "../state.ts";
import type { Tiles } from "../tiles.ts";

/** The points that a seat gains for the others' tiles, or loses for its own. */
export interface EndLine {
  readonly seat: Seat;
  readonly tiles: Tiles;
  readonly points: number;
  readonly isLoss: boolean;
}

const SCORELESS_TURNS_IN_QUACKLE = 6;

/** As the table scored the ending. */
export function ownEndLines(state: CrosswordState, { tallies }: Ending): EndLine[] {
  const playing = seatsPlaying(state).map((seat) => ({ seat, ...itemAt(tallies, seat) }));
  const left = playing.map(({ rack, gained }) => (gained > 0 ? "" : rack)).join("");
  const gainers = playing.filter(({ rack, gained }) => rack === "" || gained > 0);
  const losers = playing.filter(({ rack, lost, gained }) => lost > 0 || (rack !== "" && gained === 0));
  return [
    ...gainers.map(({ seat, gained }) => ({ seat, tiles: left, points: gained, isLoss: false })),
    ...losers.map(({ seat, rack, lost }) => ({ seat, tiles: rack, points: -lost, isLoss: true })),
  ];
}

/** After six scoreless turns on a board with tiles, Quackle deducts the racks by itself. */
export function isPassedOutInQuackle({ board, players }: CrosswordState, { tallies }: Ending): boolean {
  const scorelessTurns = sum(players.map((player) => player.scorelessTurns));
  return scorelessTurns >= SCORELESS_TURNS_IN_QUACKLE && board.some(Boolean) && tallies.every(({ gained }) => !gained);
}

/** The one kind of end line that both Quackle and Macondo read: a gain, here of the whole change in the spread. */
export function singleEndLine({ tallies }: Ending): EndLine {
  const [first = 0, second = 0] = tallies.map(({ gained, lost }) => gained - lost);
  const seat = first > second || (first === second && itemAt(tallies, 1).rack !== "") ? 0 : 1;
  return { seat, tiles: itemAt(tallies, 1 - seat).rack, points: Math.abs(first - second), isLoss: false };
}

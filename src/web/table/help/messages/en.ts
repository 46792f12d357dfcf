import type { HelpRefusalCode } from "../../../../table/refusals.ts";
import { grammarOf, type RefusalWords } from "../../../messages/grammar.ts";

const { plural } = grammarOf("en");

const refusals: RefusalWords<HelpRefusalCode> = {
  noHelp: () => "This table does not allow hints or takebacks.",
  noTakeback: () => "You have no move to take back.",
};

export const en = {
  hint: "Hint",
  takeBack: "Take back my move",
  hintQuestion: "Take a hint?",
  takebackQuestion: "Take back your move?",
  consequence: "Everyone at the table will see it, and the game will not count in your figures or theirs.",
  thinking: "Looking for a move…",
  area: (from: string, to: string): string => `Look between ${from} and ${to}.`,
  noArea: "The best move puts nothing new on the board.",
  moves: {
    play: (move: string): string => `Play ${move}`,
    shoot: (cell: string): string => `Fire at ${cell}`,
    exchange: (tiles: string): string => `Exchange ${tiles}`,
    pass: (_: string): string => "Pass",
    swap: (_: string): string => "Swap",
  },
  points: (points: number): string => plural(points, { one: "# point", other: "# points" }),
  showMove: "Show the move",
  makeMove: "Do it",
  refusals,
};

export type Messages = typeof en;

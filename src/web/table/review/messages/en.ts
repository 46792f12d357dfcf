import { grammarOf } from "../../../messages/grammar.ts";

const { plural } = grammarOf("en");

export const en = {
  refusals: {
    gameUnderWay: (): string =>
      "You are in the middle of a game of Crossword. A record is reviewed once it ends, or after half an hour without a move.",
    positionInPlay: (): string =>
      "This record is of a game that is still being played. Review it once the game is over.",
  },
  progress: (percent: number): string => `Reviewing the game… ${percent}%`,
  chart: "How the game swung",
  note: "Step through the moves, or pick a moment on the chart.",
  empty: "There are no moves to review.",
  nextMistake: "Next mistake",
  myNextMistake: "My next mistake",
  summary: "Summary",
  myGame: "Your game:",
  theirGame: "In all:",
  tally(graded: number, best: number, mistakes: number, blunders: number): string {
    const slight = plural(mistakes, { one: "# mistake", other: "# mistakes" });
    const grave = plural(blunders, { one: "# blunder", other: "# blunders" });
    return `${best} of ${plural(graded, { one: "# move", other: "# moves" })} best, ${slight}, ${grave}.`;
  },
  ungraded: (moves: number): string => `${plural(moves, { one: "# move has", other: "# moves have" })} no grade.`,
  toPuzzles: "Practise with puzzles from your games",
  worstMoments: "Worst moments",
  myMove: "Your move",
  moveOf: (name: string): string => `${name}’s move`,
  automaticMove: "Played by the clock or a stand-in",
  noGrade: "No grade",
  subject: "Whose moves",
  everyone: "Everyone",
  ownWordList: "Better plays come from this site’s word list, which may differ from the one that the game used.",
};

export type Messages = typeof en;

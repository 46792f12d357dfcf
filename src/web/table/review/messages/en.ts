import { grammarOf } from "../../../messages/grammar.ts";

const { plural } = grammarOf("en");

export const en = {
  progress: (percent: number): string => `Reviewing the game… ${percent}%`,
  chart: "How the game swung",
  note: "Step through the moves, or pick a moment on the chart.",
  empty: "There are no moves to review.",
  nextMistake: "Next mistake",
  tally: (mistakes: number, blunders: number): string =>
    `${plural(mistakes, { one: "# mistake", other: "# mistakes" })}, ${plural(blunders, { one: "# blunder", other: "# blunders" })}`,
};

export type Messages = typeof en;

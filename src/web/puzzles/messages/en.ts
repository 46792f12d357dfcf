import type { PuzzleRefusalCode } from "../../../api/puzzles.ts";
import { grammarOf, type RefusalWords } from "../../messages/grammar.ts";

const { plural } = grammarOf("en");

const points = (count: number): string => plural(count, { one: "# point", other: "# points" });

const refusals: RefusalWords<PuzzleRefusalCode | "wrongAnswer"> = {
  noSuchPuzzle: () => "There is no such puzzle, or it is someone else’s.",
  noPuzzleLeft: () => "You have done all of these for now.",
  wrongAnswer: () => "That is not it. Try again, or see the answer.",
};

export const en = {
  title: "Puzzles",
  mine: "From my games",
  mineNote: "Review a finished game, and its missed chances appear here. So does any puzzle that you miss, later on.",
  counts: (waiting: number, later: number, solved: number): string =>
    `Waiting:\u00a0${waiting}. Coming back later:\u00a0${later}. Solved:\u00a0${solved}.`,
  solve: "Solve",
  fromBots: "From the bots’ games",
  game: "Game",
  tiles: "Tiles",
  languages: { pl: "Polish", en: "English", it: "Italian" },
  daily: "Puzzle of the day",
  practise: "Practise",
  difficulties: { easy: "Easy", medium: "Medium", hard: "Hard" },
  making: "Finding a puzzle…",
  solver: "Player",
  opponent: "Opponent",
  goals: {
    score: (target: number): string => `Find a play that scores ${points(target)} or more.`,
    win: (_: number): string => "Find the move that forces a win.",
    defend: (_: number): string => "An opponent is about to force a win. Stop it.",
    hit: (_: number): string => "Find the shot that is likeliest to hit.",
  },
  scoring: (move: string, score: number): string => `${move} (${points(score)})`,
  right: (move: string): string => `Right: ${move}.`,
  best: (move: string): string => `The top score was ${move}.`,
  answer: (move: string): string => `The answer is ${move}.`,
  returns: (time: string): string => `This puzzle comes back ${time}.`,
  giveUp: "See the answer",
  next: "Next puzzle",
  all: "All puzzles",
  toGame: "See the game",
  refusals,
};

export type Messages = typeof en;

import { grammarOf } from "../../messages/grammar.ts";

const { plural } = grammarOf("en");

export const en = {
  title: "History",
  game: "Game",
  allGames: "All",
  opponent: "Opponent",
  anyone: "Anyone",
  games: "Finished games",
  none: "Your finished games will be here.",
  noneMatch: "You have finished no such game.",
  older: "Older games",

  overall: "Your results",
  against: (name: string): string => `You and ${name}`,
  tally: { won: "Won", drawn: "Drawn", placed: "In between", lost: "Lost" },
  latestOnly: (count: number): string => `The average and the chart are from the latest ${count} games.`,
  headToHeadNote: "Among three or four, the win goes to whichever of you finished ahead.",
  pickAGame: "Pick a game to see its figures.",
  playAgain: "Play again",
  block: "Block their invitations",
  unblock: "Allow their invitations again",

  variant: "Variant",
  players: (count: number): string => `${count} players`,
  inGames: (count: number): string => plural(count, { one: "in # game", other: "in # games" }),
  bestWord: "Best word",
  oldestFirst: (figures: readonly number[]): string => `From the oldest: ${figures.join(", ")}`,
  figures: {
    crossword: {
      average: "Average score",
      best: "Highest score",
      chart: "Score, game by game",
      note: "Scores are from games that everyone played to the end.",
    },
    battleship: {
      average: "Average shots to win",
      best: "Fewest shots",
      chart: "Shots, win by win",
      note: "Shots are from games in which you sank the whole fleet.",
    },
    gomoku: {
      average: "Average stones to win",
      best: "Fewest stones",
      chart: "Stones, win by win",
      note: "Stones are from games in which you made a row or a path.",
    },
  },
};

export type Messages = typeof en;

export const en = {
  notes: {
    crossword: {
      beginner: "Short, simple words",
      easy: "Everyday words",
      casual: "Misses most good plays",
      medium: "Plays well with familiar words",
      club: "Knows some rare words",
      strong: "Usually finds a top score",
      hard: "Minds the tiles that it keeps",
      expert: "Plays for the win",
    },
    battleship: {
      beginner: "Shoots without a plan",
      easy: "Seldom thinks a shot through",
      casual: "Often wastes a shot",
      medium: "Thinks some shots through",
      club: "Careful more often than not",
      strong: "Always follows up a hit",
      hard: "Aims where ships fit best",
      expert: "Weighs whole fleets",
    },
    gomoku: {
      beginner: "Overlooks most of your rows",
      easy: "Sometimes forgets to block",
      casual: "Always blocks a win in one",
      medium: "Often misses a diagonal",
      club: "Seldom misses an open row",
      strong: "Sees every direction",
      hard: "Looks two moves ahead",
      expert: "Searches for forced wins",
    },
  },
  usualScore: (points: number): string => `About ${points} points a game`,
  last: "Last time",
  suggested: "Try this",
  runs: {
    won: (from: string, to: string): string => `You won your last three games at the level ${from}. Try ${to}.`,
    lost: (from: string, to: string): string => `You lost your last three games at the level ${from}. Try ${to}.`,
  },
};

export type Messages = typeof en;

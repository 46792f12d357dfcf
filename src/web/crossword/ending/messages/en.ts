export const en = {
  wentOut: (name: string): string => `${name} went out, and scores for the tiles left on the other racks.`,
  reasons: {
    stopped: "An organiser ended the game, so the scores stand.",
    passes: "Everyone passed twice running, and loses the value of their own tiles.",
    scoreless: "Three rounds went by without a score, so everyone loses the value of their own tiles.",
    resigned: "Only one player is left in the game.",
  },
  columns: ["Player", "Points", "Tiles left"],
  time: "Time",
  total: "Total",
  resigned: "out",
};

export type Messages = typeof en;

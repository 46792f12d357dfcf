export const en = {
  title: "New table",
  variant: "Variant",
  seats: "Seats",
  seatsNote: "You can start before every seat is taken.",
  details: "More settings",
  bots: "Computer players",
  hints: "Hints",
  hintsAndTakebacks: "Hints and takebacks",
  helpNote: "A game in which help is used does not count.",
  helpRules: { off: "None", againstBots: "Against bots", on: "For everyone" },
  sit: "I am playing too",
  classic: "Admit classic clients",
  classicNote: "Programs that speak this game’s TCP protocol. The rules are adjusted to suit it.",
  submit: "Open the table",
};

export type Messages = typeof en;

export const en = {
  title: "New table",
  variant: "Variant",
  seats: "Seats",
  seatsNote: "You can start before every seat is taken.",
  details: "More settings",
  bots: "Computer players",
  sit: "I am playing too",
  classic: "Admit classic clients",
  classicNote: "Programs that speak this game’s TCP protocol. The rules are adjusted to suit it.",
  submit: "Open the table",
};

export type Messages = typeof en;

export const en = {
  title: "Ratings",
  game: "Game",
  columns: ["Player", "Rating", "Last game", "Games"],
  provisional: "provisional",
  provisionalNote: "A rating with a ? is provisional: it rests on few recent games, and moves quickly.",
  managedNote: "Only organisers see the ratings of managed members.",
  chart: "Rating over time",
  oldestFirst: (ratings: readonly number[]): string => `From the oldest: ${ratings.join(", ")}`,
  finishes: { won: "Win", drew: "Draw", lost: "Loss" },
  place: (place: number): string => `Place ${place}`,
  inTournament: "tournament",
  older: "Older games",
};

export type Messages = typeof en;

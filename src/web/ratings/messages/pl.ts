import type { Messages } from "./en.ts";

export const pl: Messages = {
  title: "Ranking",
  game: "Gra",
  columns: ["Gracz", "Ranking", "Ostatnia partia", "Partie"],
  provisional: "tymczasowy",
  provisionalNote:
    "Ranking ze znakiem ? jest tymczasowy: opiera się na niewielu niedawnych partiach i szybko się zmienia.",
  managedNote: "Ranking podopiecznych widzą tylko organizatorzy.",
  chart: "Ranking w czasie",
  oldestFirst: (ratings) => `Od najstarszego: ${ratings.join(", ")}`,
  finishes: { won: "Wygrana", drew: "Remis", lost: "Przegrana" },
  place: (place) => `${place}. miejsce`,
  inTournament: "turniej",
  older: "Starsze partie",
};

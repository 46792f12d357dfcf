import type { Messages } from "./en.ts";

export const pl: Messages = {
  notes: {
    crossword: {
      beginner: "Krótkie, proste słowa",
      easy: "Codzienne słowa",
      casual: "Przeocza większość dobrych ruchów",
      medium: "Dobrze gra znanymi słowami",
      club: "Zna trochę rzadkich słów",
      strong: "Zwykle znajduje wysoki wynik",
      hard: "Dba o płytki, które zostawia",
      expert: "Gra o zwycięstwo",
    },
    battleship: {
      beginner: "Strzela bez planu",
      easy: "Rzadko obmyśla strzał",
      casual: "Często marnuje strzał",
      medium: "Czasem obmyśla strzał",
      club: "Na ogół uważa",
      strong: "Zawsze dobija trafiony statek",
      hard: "Celuje tam, gdzie pasują statki",
      expert: "Rozważa całe floty",
    },
    gomoku: {
      beginner: "Przeocza większość twoich rzędów",
      easy: "Czasem zapomina o bloku",
      casual: "Zawsze blokuje wygrywający ruch",
      medium: "Często przeocza przekątną",
      club: "Rzadko przeocza otwarty rząd",
      strong: "Widzi każdy kierunek",
      hard: "Patrzy dwa ruchy naprzód",
      expert: "Szuka wymuszonych wygranych",
    },
  },
  usualScore: (points) => `Około ${points} pkt na partię`,
  last: "Ostatnio",
  suggested: "Spróbuj",
  runs: {
    won: (from, to) => `Trzy wygrane z rzędu na poziomie „${from}”. Wypróbuj poziom „${to}”.`,
    lost: (from, to) => `Trzy przegrane z rzędu na poziomie „${from}”. Wypróbuj poziom „${to}”.`,
  },
};

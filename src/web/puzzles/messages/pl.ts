import { grammarOf } from "../../messages/grammar.ts";
import type { Messages } from "./en.ts";

const { plural } = grammarOf("pl");

const points = (count: number): string => plural(count, { one: "# punkt", few: "# punkty", many: "# punktów" });

export const pl: Messages = {
  title: "Zadania",
  mine: "Z moich partii",
  mineNote: "Przeanalizuj skończoną partię, a trafią tu przeoczone okazje. Wróci tu też każde nierozwiązane zadanie.",
  counts: (waiting, later, solved) =>
    `Czeka:\u00a0${waiting}. Wróci później:\u00a0${later}. Rozwiązane:\u00a0${solved}.`,
  solve: "Rozwiązuj",
  fromBots: "Z partii botów",
  game: "Gra",
  tiles: "Litery",
  languages: { pl: "Polskie", en: "Angielskie", it: "Włoskie" },
  daily: "Zadanie dnia",
  practise: "Trening",
  difficulties: { easy: "Łatwe", medium: "Średnie", hard: "Trudne" },
  making: "Szukam zadania…",
  solver: "Gracz",
  opponent: "Przeciwnik",
  goals: {
    score: (target) => `Znajdź ruch za co najmniej ${points(target)}.`,
    win: () => "Znajdź ruch, który wymusza wygraną.",
    defend: () => "Przeciwnik zaraz wymusi wygraną. Powstrzymaj go.",
    hit: () => "Znajdź strzał o największej szansie trafienia.",
  },
  scoring: (move, score) => `${move} (${points(score)})`,
  right: (move) => `Dobrze: ${move}.`,
  best: (move) => `Najwięcej dawał ruch ${move}.`,
  answer: (move) => `Rozwiązanie: ${move}.`,
  returns: (time) => `To zadanie wróci ${time}.`,
  giveUp: "Pokaż rozwiązanie",
  next: "Następne zadanie",
  all: "Wszystkie zadania",
  toGame: "Zobacz partię",
  refusals: {
    noSuchPuzzle: () => "Nie ma takiego zadania albo należy ono do kogoś innego.",
    noPuzzleLeft: () => "Na razie to już wszystkie takie zadania.",
    wrongAnswer: () => "To nie to. Spróbuj jeszcze raz albo zobacz rozwiązanie.",
  },
};

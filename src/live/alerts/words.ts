// Alerts are put into words here, since the service worker that shows them has no catalogue.
import type { GameId, Language } from "../../games/game.ts";
import { HOUR, MINUTE } from "../../lib/duration.ts";
import type { Alert, Headline } from "./alerts.ts";

type Words = Record<Exclude<Headline["type"], "invited" | "rematch" | "satDown" | "deadline">, string> &
  Record<"invited" | "rematch" | "satDown" | "deadline", (detail: string) => string> & {
    readonly games: Record<GameId, string>;
    readonly someone: string;
  };

const WORDS: Readonly<Record<Language, Words>> = {
  en: {
    games: { crossword: "Crossword", battleship: "Battleship", gomoku: "GoMoku3D" },
    someone: "Someone",
    turn: "Your turn",
    vote: "Your vote is needed",
    round: "A new round has begun",
    started: "Your game has begun",
    won: "You win!",
    drawn: "You share first place",
    ended: "The game is over",
    invited: (name) => `${name} invites you to play`,
    rematch: (name) => `${name} offers a rematch`,
    satDown: (name) => `${name} has sat down`,
    deadline: (when) => `Your time runs out ${when}`,
  },
  pl: {
    games: { crossword: "Krzyżówka", battleship: "Statki", gomoku: "GoMoku3D" },
    someone: "Ktoś",
    turn: "Twój ruch",
    vote: "Czekamy na twój głos",
    round: "Zaczęła się nowa runda",
    started: "Twoja partia się zaczęła",
    won: "Wygrywasz!",
    drawn: "Dzielisz pierwsze miejsce",
    ended: "Koniec partii",
    invited: (name) => `${name} zaprasza cię do gry`,
    rematch: (name) => `${name} proponuje rewanż`,
    satDown: (name) => `${name} siedzi przy stoliku`,
    deadline: (when) => `Twój czas skończy się ${when}`,
  },
  it: {
    games: { crossword: "Cruciverba", battleship: "Battaglia navale", gomoku: "GoMoku3D" },
    someone: "Qualcuno",
    turn: "Tocca a te",
    vote: "Serve il tuo voto",
    round: "È iniziato un nuovo turno del torneo",
    started: "La tua partita è iniziata",
    won: "Hai vinto!",
    drawn: "Primo posto a pari merito",
    ended: "La partita è finita",
    invited: (name) => `${name} ti invita a giocare`,
    rematch: (name) => `${name} propone la rivincita`,
    satDown: (name) => `${name} ha preso posto`,
    deadline: (when) => `Il tuo tempo scade ${when}`,
  },
};

export function wordAlert(alert: Alert, language: Language, now: number): { title: string; body: string } {
  const body = [WORDS[language].games[alert.game], alert.names.join(", ")].filter(Boolean).join(" · ");
  return { title: titleOf(alert.headline, language, now), body };
}

function titleOf(headline: Headline, language: Language, now: number): string {
  const words = WORDS[language];
  if ("name" in headline) return words[headline.type](headline.name || words.someone);
  if (headline.type !== "deadline") return words[headline.type];
  const minutes = Math.max(1, Math.round((headline.at - now) / MINUTE));
  const hours = Math.floor((minutes * MINUTE) / HOUR);
  const format = new Intl.RelativeTimeFormat(language);
  return words.deadline(hours >= 2 ? format.format(hours, "hour") : format.format(minutes, "minute"));
}

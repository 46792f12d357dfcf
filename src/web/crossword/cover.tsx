import type { VNode } from "preact";
import type { CrosswordSettings } from "../../games/crossword/settings.ts";
import type { GameCover } from "../game-ui.ts";
import { catalogue, language } from "../messages/language.ts";

const t = catalogue({
  en: {
    name: "Crossword",
    tagline: "Seven tiles, one board and all the words you know.",
    tiles: { pl: "Polish tiles", en: "English tiles", it: "Italian tiles" },
    judging: { automatic: "words checked", vote: "words by vote", challenge: "challenges" },
    across: "WORDS",
    down: "TRY",
  },
  pl: {
    name: "Krzyżówka",
    tagline: "Siedem płytek, plansza i wszystkie słowa, jakie znasz.",
    tiles: { pl: "Polskie litery", en: "Angielskie litery", it: "Włoskie litery" },
    judging: { automatic: "ze słownikiem", vote: "z głosowaniem", challenge: "z zasadą „sprawdzam”" },
    across: "SŁOWO",
    down: "KOT",
  },
  it: {
    name: "Cruciverba",
    tagline: "Sette tessere, un tabellone e tutte le parole che sai.",
    tiles: { pl: "Tessere polacche", en: "Tessere inglesi", it: "Tessere italiane" },
    judging: { automatic: "con dizionario", vote: "con votazione", challenge: "con contestazione" },
    across: "GIOCO",
    down: "NOI",
  },
});

function Tile({ x, y, letter }: { readonly x: number; readonly y: number; readonly letter: string }): VNode {
  return (
    <g transform={`translate(${x} ${y})`}>
      <rect y="2" width="24" height="24" rx="4" fill="var(--tile-edge)" />
      <rect width="24" height="23.5" rx="4" fill="var(--tile)" />
      <text x="12" y="17.5" fill="var(--tile-ink)">
        {letter}
      </text>
    </g>
  );
}

function Picture(): VNode {
  return (
    <svg viewBox="0 0 160 120" aria-hidden="true" font-family="var(--font-display)" font-size="16" font-weight="600">
      <rect x="-160" width="480" height="120" fill="var(--baize)" />
      <g transform="rotate(-6 80 60)" text-anchor="middle">
        {[...t().down].map((letter, index) => (
          <Tile key={index} x={68} y={20 + index * 27} letter={letter} />
        ))}
        {[...t().across].map((letter, index) => (
          <Tile key={index} x={16 + index * 26} y={47} letter={letter} />
        ))}
      </g>
    </svg>
  );
}

export const cover: GameCover<CrosswordSettings> = {
  name: () => t().name,
  tagline: () => t().tagline,
  Picture,
  quickSettings: () => ({ language: language.value }),
  describeSettings: (settings) =>
    [t().tiles[settings.language], settings.wordList?.name, t().judging[settings.judging]].filter(Boolean).join(" · "),
  recordExtension: "gcg",
};

import type { VNode } from "preact";
import { inlineCatalogue } from "../messages/language.ts";

const t = inlineCatalogue({
  en: { across: "WORDS", down: "TRY" },
  pl: { across: "SŁOWO", down: "KOT" },
  it: { across: "GIOCO", down: "NOI" },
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

export function Picture(): VNode {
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

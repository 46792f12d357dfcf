import type { VNode } from "preact";
import "./little-table.css";

function Chair({ transform }: { readonly transform?: string }): VNode {
  return (
    <g transform={transform} fill="none" stroke="var(--furniture)" stroke-width="4">
      <path d="M30 176c6-22 8-38 6-54-2-18-8-34-8-48 0-14 15-14 17 0 2 16 2 32 3 48M82 126l6 50M50 126l-1 42M36 150q24-12 48 0" />
      <rect x="31" y="117" width="58" height="10" rx="5" fill="var(--seat-0)" stroke="none" />
    </g>
  );
}

/** A café table under a lamp, laid for a game. */
export function LittleTable(): VNode {
  return (
    <svg class="little-table" viewBox="0 0 300 186" aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">
      <linearGradient id="lamplight" x2="0" y2="1">
        <stop stop-color="var(--highlight)" stop-opacity="0.45" />
        <stop offset="1" stop-color="var(--highlight)" stop-opacity="0" />
      </linearGradient>
      <ellipse cx="150" cy="174" rx="142" ry="10" fill="var(--sunken)" />
      <path d="M131 36h38l58 96H73z" fill="url(#lamplight)" />
      <path d="M150 1v16" stroke="var(--furniture)" stroke-width="2" />
      <circle cx="150" cy="36" r="6" fill="var(--highlight)" />
      <path d="M128 36c0-28 44-28 44 0z" fill="var(--cloth)" />
      <Chair />
      <Chair transform="matrix(-1 0 0 1 300 0)" />
      <path
        d="M150 106v44c0 16-12 20-24 25m24-25c0 16 12 20 24 25"
        fill="none"
        stroke="var(--furniture)"
        stroke-width="6"
      />
      <path d="M90 94v6c0 16 120 16 120 0v-6z" fill="var(--furniture)" />
      <ellipse cx="150" cy="94" rx="60" ry="12" fill="var(--cloth)" />
      <g fill="var(--tile)" stroke="var(--tile-edge)">
        <rect x="112" y="80" width="15" height="16" rx="2.5" transform="rotate(-5 120 88)" />
        <rect x="130" y="83" width="15" height="16" rx="2.5" />
        <path d="M172 83h16v6a8 8 0 0 1-16 0z" />
        <path d="M188 85c7-1 6 8-1 7M177 77c-3-4 3-6 0-10m6 10c-3-4 3-6 0-10" fill="none" stroke-width="1.6" />
      </g>
      <text
        x="114.5 133.5"
        y="92.5 95"
        fill="var(--tile-ink)"
        font-family="var(--font-display)"
        font-size="11"
        font-weight="600"
      >
        ST
      </text>
      <circle cx="158" cy="95" r="5" fill="#ee8560" />
    </svg>
  );
}

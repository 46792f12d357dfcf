import type { VNode } from "preact";

export function Picture(): VNode {
  return (
    <svg viewBox="0 0 160 120" aria-hidden="true" fill="none" stroke-linecap="round">
      <rect x="-160" width="480" height="120" fill="light-dark(#2d6683, #1d4356)" />
      <g transform="rotate(5 80 60)">
        <g stroke="#fff" stroke-opacity="0.16" stroke-linecap="butt" stroke-dasharray="1 21">
          <path d="M-118.5 60h400" stroke-width="200" />
          <path d="M80-39.5v200" stroke-width="400" />
        </g>
        <path
          d="M46 29h58q14 2 19 9-5 7-19 9H46a9 9 0 0 1 0-18zM27 96V76q1-10 8-15 7 5 8 15v20a8 8 0 0 1-16 0z"
          fill="var(--tile)"
        />
        <path d="M47 38h0M113 38h-2M35 93h0M35 75h0" stroke="var(--tile-edge)" stroke-width="7" />
        <path d="m64 33 10 10m0-10L64 43M86 33l10 10m0-10L86 43" stroke="#c04e2b" stroke-width="3.5" />
        <path d="M69 82h0M135 60h0M91 104h0" stroke="#cfe3e4" stroke-width="5" />
        <path d="M113 74a8 8 0 1 0 .01 0M113 70v7m0 10v7m-12-12h7m10 0h7" stroke="var(--highlight)" stroke-width="2" />
      </g>
    </svg>
  );
}

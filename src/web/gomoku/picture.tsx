import type { VNode } from "preact";

const LAYER_HEIGHTS = [88, 60, 32];

export function Picture(): VNode {
  return (
    <svg viewBox="0 0 160 120" aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">
      <rect x="-160" width="480" height="120" fill="light-dark(#7a4c33, #4a2f20)" />
      {LAYER_HEIGHTS.map((height) => (
        <g key={height} transform={`translate(80 ${height})`} stroke="var(--tile)">
          <path d="M-57 0 0-18 57 0 0 18z" fill="var(--tile)" fill-opacity="0.16" />
          <path d="M-38-6 19 12M-19-12 38 6M-38 6 19-12M-19 12 38-6" stroke-opacity="0.45" stroke-width="0.7" />
        </g>
      ))}
      <path d="M42 85 118 29" stroke="var(--highlight)" stroke-width="2.5" />
      <path d="M42 85h0M80 57h0M118 29h0" stroke="#ee8560" stroke-width="15" />
      <path d="M40 82h0M78 54h0M116 26h0" stroke="#fff" stroke-opacity="0.55" stroke-width="4" />
      <path d="m61 15 8 8-8 8-8-8zM99 83l8 8-8 8-8-8z" fill="#72b7e0" />
    </svg>
  );
}

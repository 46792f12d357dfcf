import { encode } from "uqr";

export interface QrPath {
  readonly size: number;
  readonly outline: string;
}

const QUIET_MARGIN = 3;

/** A QR code as one SVG path. It has a file of its own so that the encoder is loaded only when a code is shown. */
export function qrPath(text: string): QrPath {
  const { size, data } = encode(text, { border: QUIET_MARGIN });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return { size, outline: squares.join("") };
}

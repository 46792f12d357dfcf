import type { Messages } from "./en.ts";

export const it: Messages = {
  awaited: (names, time) => `Manca ancora: ${names.join(", ")}. Gli orologi sono fermi. Forfait tra ${time}.`,
};

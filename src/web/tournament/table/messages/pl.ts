import type { Messages } from "./en.ts";

export const pl: Messages = {
  awaited: (names, time) => `Jeszcze nie ma: ${names.join(", ")}. Zegary stoją. Walkower za ${time}.`,
};

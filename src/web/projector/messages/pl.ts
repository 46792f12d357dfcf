import type { Messages } from "./en.ts";

export const pl: Messages = { back: "Wróć", fullScreen: "Pełny ekran" };

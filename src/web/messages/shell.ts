import { catalogue } from "./catalogue.ts";

/** The words that the pages share, and those around the boards. */
export const t = catalogue({ en: () => import("./en.ts"), pl: () => import("./pl.ts"), it: () => import("./it.ts") });

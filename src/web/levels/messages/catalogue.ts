import { catalogue } from "../../messages/catalogue.ts";

export const t = catalogue({ en: () => import("./en.ts"), pl: () => import("./pl.ts"), it: () => import("./it.ts") });

import { catalogue } from "../../messages/catalogue.ts";
// A full group and a bad title are refused in the same words as at the way in.
import "../entry/messages/catalogue.ts";

export const t = catalogue({ en: () => import("./en.ts"), pl: () => import("./pl.ts"), it: () => import("./it.ts") });

import { en } from "./en.ts";
import { it } from "./it.ts";
import { catalogue } from "./language.ts";
import { pl } from "./pl.ts";

/** The words of everything around the boards. */
export const t = catalogue({ en, pl, it });

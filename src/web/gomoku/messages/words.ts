import { catalogue } from "../../messages/language.ts";
import { en } from "./en.ts";
import { it } from "./it.ts";
import { pl } from "./pl.ts";

export const t = catalogue({ en, pl, it });

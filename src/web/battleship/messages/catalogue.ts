import { mediaSignal } from "../../kit/media.ts";
import { catalogue } from "../../messages/language.ts";
import { en } from "./en.ts";
import { it } from "./it.ts";
import { pl } from "./pl.ts";

export const t = catalogue({ en, pl, it });

const isTouchScreen = mediaSignal("(pointer: coarse)");

/** Instructions that say "tap" or "click", as suits the device. */
export function howTo(): typeof en.howTo.finger {
  return t().howTo[isTouchScreen.value ? "finger" : "mouse"];
}

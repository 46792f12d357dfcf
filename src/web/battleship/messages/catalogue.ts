import { mediaSignal } from "../../kit/media.ts";
import { catalogue } from "../../messages/catalogue.ts";
import type { en } from "./en.ts";

export const t = catalogue({ en: () => import("./en.ts"), pl: () => import("./pl.ts"), it: () => import("./it.ts") });

const isTouchScreen = mediaSignal("(pointer: coarse)");

/** Instructions that say "tap" or "click", as suits the device. */
export function howTo(): typeof en.howTo.finger {
  return t().howTo[isTouchScreen.value ? "finger" : "mouse"];
}

import { MINUTE } from "../../lib/duration.ts";

/** A screen that has been left on must not keep an alert from its owner's phone. */
const LONGEST_IDLE = 3 * MINUTE;

let usedAt = 0;
for (const type of ["focus", "pointermove", "pointerdown", "keydown"]) {
  addEventListener(type, () => {
    usedAt = performance.now();
  });
}

/** Whether someone has this page in front of them. */
export function isLooking(): boolean {
  return !document.hidden && document.hasFocus() && performance.now() - usedAt < LONGEST_IDLE;
}

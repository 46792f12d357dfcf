import { useLayoutEffect, useMemo, useState } from "preact/hooks";

/** In milliseconds. Longer than a slow double tap, and than a hand needs to stop once the eye has seen a change. */
const GUARD_TIME = 600;
const GUARDED = "[data-guarded]";

/** Whether a pointer has been pressed on this page. Until then, no hand is on its way to anything. */
let hasBeenPressed = false;
let beganOnGuarded = false;

interface GuardAttributes {
  readonly "data-guarded"?: true;
  readonly "aria-disabled"?: true;
}

/**
 * Attributes for an element whose controls ignore fingers and the mouse for a moment after they appear, and after each
 * change of `meaning`: such a press was meant for what was there before. A keyboard is not held back.
 */
export function usePressGuard(meaning?: string | number | boolean): GuardAttributes {
  const change = useMemo(() => ({}), [meaning]);
  const [settled, settle] = useState(hasBeenPressed ? undefined : change);
  useLayoutEffect(() => {
    const timer = setTimeout(() => settle(change), GUARD_TIME);
    return () => clearTimeout(timer);
  }, [change]);
  return settled === change ? {} : { "data-guarded": true, "aria-disabled": true };
}

function isOnGuarded({ target }: Event): boolean {
  return target instanceof Element && target.closest(GUARDED) !== null;
}

/** If a clicked button leaves the page, its spot is covered, so that a double tap does not reach what takes its place. */
function coverIfRemoved({ target, clientX, clientY }: MouseEvent): void {
  const button = target instanceof Element && target.closest("button, a");
  if (!button) return;
  const cover = document.createElement("div");
  cover.className = "press-cover";
  cover.style.translate = `${clientX}px ${clientY}px`;
  const observer = new MutationObserver(() => {
    if (!button.isConnected && !cover.isConnected) document.body.append(cover);
  });
  observer.observe(document.body, { childList: true, subtree: true });
  setTimeout(() => {
    observer.disconnect();
    cover.remove();
  }, GUARD_TIME);
}

function notePress(down: PointerEvent): void {
  hasBeenPressed = true;
  beganOnGuarded = isOnGuarded(down);
}

function screenClick(click: MouseEvent): void {
  // A click from a keyboard or a screen reader has a count of 0.
  if (click.detail === 0) return;
  if (beganOnGuarded || isOnGuarded(click)) {
    click.preventDefault();
    click.stopPropagation();
  } else {
    coverIfRemoved(click);
  }
}

addEventListener("pointerdown", notePress, { capture: true });
addEventListener("click", screenClick, { capture: true });

import { type DragHandlers, trackDrag } from "../kit/drag.ts";

let isDragging = false;

/** `trackDrag`, for use inside an element that has `preventFling` as its `onTouchMove`. */
export function trackFlinglessDrag(down: PointerEvent, handlers: DragHandlers): void {
  if (down.isPrimary) isDragging = false;
  trackDrag(down, {
    ...handlers,
    start() {
      isDragging = true;
      handlers.start?.();
    },
  });
}

/** Left alone, Chrome takes a quick drag for a fling, and spends the next tap on stopping it. */
export function preventFling(move: TouchEvent): void {
  if (isDragging && move.cancelable) move.preventDefault();
}

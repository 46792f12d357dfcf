import { useRef } from "preact/hooks";
import { type Point, trackDrag } from "../kit/drag.ts";

interface DragListeners {
  onPointerDown(down: PointerEvent): void;
  onTouchMove(event: TouchEvent): void;
}

/** Listeners that report where a drag goes. A drag never ends in a click, and never costs the tap that follows it. */
export function useDrag(follow: (point: Point) => void, cancel: () => void): DragListeners {
  const isDragging = useRef(false);
  function start(): void {
    isDragging.current = true;
  }
  return {
    onPointerDown(down): void {
      if (down.isPrimary) isDragging.current = false;
      trackDrag(down, { start, move: follow, drop: follow, cancel });
    },
    // Left alone, Chrome takes a quick drag for a fling, and the next tap only for stopping it.
    onTouchMove(event): void {
      if (isDragging.current && event.cancelable) event.preventDefault();
    },
  };
}

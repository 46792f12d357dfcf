/** In the viewport's coordinates. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface DragHandlers {
  /** In pixels, where a tap must be steadier than usual. */
  readonly slack?: number;
  /** The pointer has travelled too far for a tap. `move` follows at once. */
  start?(): void;
  move(point: Point): void;
  drop(point: Point): void;
  /** Escape was pressed, or the browser took the pointer away. */
  cancel(): void;
}

/** In pixels. A finger wobbles more than a mouse. */
const MOUSE_SLACK = 4;
const FINGER_SLACK = 8;

/**
 * Call from `onPointerDown` on an element of the class `draggable`. A press that stays put calls no handler and is an
 * ordinary click; a drag is never followed by one. The element may leave the page while it is dragged.
 */
export function trackDrag(down: PointerEvent, handlers: DragHandlers): void {
  if (!down.isPrimary || down.button !== 0) return;
  const slack = handlers.slack ?? (down.pointerType === "mouse" ? MOUSE_SLACK : FINGER_SLACK);
  const listening = new AbortController();
  let stage: "pressed" | "dragging" | "cancelled" = "pressed";

  function move({ pointerId, clientX: x, clientY: y }: PointerEvent): void {
    if (pointerId !== down.pointerId) return;
    if (stage === "pressed" && Math.hypot(x - down.clientX, y - down.clientY) > slack) {
      stage = "dragging";
      handlers.start?.();
    }
    if (stage === "dragging") handlers.move({ x, y });
  }

  function release({ type, pointerId, clientX: x, clientY: y }: PointerEvent): void {
    if (pointerId !== down.pointerId) return;
    listening.abort();
    if (stage !== "pressed") swallowClick();
    if (stage !== "dragging") return;
    if (type === "pointerup") handlers.drop({ x, y });
    else handlers.cancel();
  }

  function cancelOnEscape(event: KeyboardEvent): void {
    if (event.key !== "Escape" || stage !== "dragging") return;
    event.stopPropagation();
    stage = "cancelled";
    handlers.cancel();
  }

  /** Left alone, Chromium takes a quick drag for a fling, and the next tap only for stopping it. */
  function preventFling(event: Event): void {
    if (stage !== "pressed" && event.cancelable) event.preventDefault();
  }

  const options = { signal: listening.signal, capture: true };
  // A touch keeps to the element that it began on, even one that has left the page.
  down.target?.addEventListener("touchmove", preventFling, { ...options, passive: false });
  addEventListener("pointermove", move, options);
  addEventListener("pointerup", release, options);
  addEventListener("pointercancel", release, options);
  addEventListener("keydown", cancelOnEscape, options);
}

/** The click of a release, if there is one, comes before any other press. */
function swallowClick(): void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  function swallow(click: MouseEvent): void {
    // A click from a keyboard or a screen reader has a count of 0.
    if (click.detail > 0) click.stopPropagation();
    listening.abort();
  }
  addEventListener("click", swallow, options);
  addEventListener("pointerdown", () => listening.abort(), options);
}

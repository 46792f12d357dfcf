import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";

/** Runs when the inputs or the size of the box change: for a list that must keep its place. */
export function useRefit(
  box: RefObject<HTMLElement | null>,
  refit: (element: HTMLElement) => void,
  inputs: unknown[],
): void {
  useEffect(() => {
    const element = box.current;
    if (!element) return undefined;
    // An observer also reports once when it starts.
    const observer = new ResizeObserver(() => refit(element));
    observer.observe(element);
    return () => observer.disconnect();
  }, inputs);
}

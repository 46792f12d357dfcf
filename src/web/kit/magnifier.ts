import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useRefit } from "./resize.ts";

export const MAGNIFIER_ICON = "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5 20 20M8 10.5h5M10.5 8v5";

/**
 * Scrolls a magnified board to keep a cell in view, and centres it when `view` changes. `view` is false for a board
 * that is not magnified. A tap on the board scrolls nothing, so that a second tap finds the same cell.
 */
export function useCellInView(board: RefObject<HTMLElement | null>, cellId: string, view: string | boolean): void {
  const latestId = useRef(cellId);
  latestId.current = cellId;
  const isBeingTapped = useRef(false);
  useLayoutEffect(() => {
    function noteTap(): void {
      isBeingTapped.current = true;
      setTimeout(() => {
        isBeingTapped.current = false;
      });
    }
    board.current?.addEventListener("click", noteTap, { capture: true });
  }, []);

  function reveal(where: ScrollLogicalPosition): void {
    if (view && !isBeingTapped.current)
      document.getElementById(latestId.current)?.scrollIntoView({ block: where, inline: where });
  }
  useLayoutEffect(() => reveal("nearest"), [cellId]);
  useLayoutEffect(() => reveal("center"), [view]);
  useRefit(board, () => reveal("nearest"), [view]);
}

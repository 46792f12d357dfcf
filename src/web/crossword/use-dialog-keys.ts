import { useLayoutEffect } from "preact/hooks";

/** Hears keys while a dialog is open, wherever in it the focus is. A dialog stops them on their way back up. */
export function useDialogKeys(onKeyDown: (event: KeyboardEvent) => void): void {
  useLayoutEffect(() => {
    addEventListener("keydown", onKeyDown, { capture: true });
    return () => removeEventListener("keydown", onKeyDown, { capture: true });
  });
}

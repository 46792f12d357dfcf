import type { ComponentChildren, TargetedMouseEvent, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../messages/shell.ts";
import { ICONS, IconButton } from "./icon.tsx";
import { LiveRegion } from "./notices.tsx";

interface DialogProps {
  readonly title: string;
  readonly children: ComponentChildren;
  onClose(): void;
}

/** Open for as long as it is rendered: a card on a wide screen, a sheet on a phone. `autofocus` picks the focus. */
export function Dialog({ title, children, onClose }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removing, gives the focus back to where it was.
    return () => element?.close();
  }, []);

  function closeFromBackdrop({ target, currentTarget, clientX, clientY }: TargetedMouseEvent<HTMLElement>): void {
    const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
    const isOutside = clientX < left || clientX > right || clientY < top || clientY > bottom;
    if (target === currentTarget && isOutside) onClose();
  }

  return (
    <dialog
      ref={dialog}
      class="dialog"
      aria-labelledby={titleId}
      onCancel={onClose}
      onClick={closeFromBackdrop}
      // Keys pressed here are not for the board behind.
      onKeyDown={(event) => event.stopPropagation()}
    >
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <IconButton shape={ICONS.close} label={t().close} kind="quiet" onClick={onClose} />
      </div>
      <div class="stack">{children}</div>
      <LiveRegion />
    </dialog>
  );
}

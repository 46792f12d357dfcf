import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../kit/dialog.tsx";
import { IconButton } from "../kit/icon.tsx";
import { usePressGuard } from "../kit/press-guard.ts";
import "./offer-banner.css";

export interface OfferProps {
  /** Into one marked button, where a banner would take room from a board. */
  readonly isFolded: boolean;
  onDecline(): void;
}

interface OfferBannerProps extends OfferProps {
  readonly subject: "code" | "alerts";
  readonly shape: string;
  readonly words: { readonly offer: string; readonly get: string; readonly decline: string };
  onAccept(): void;
}

export function OfferBanner(props: OfferBannerProps): VNode {
  const { subject, words, isFolded, onAccept, onDecline } = props;
  const guard = usePressGuard();
  if (isFolded) return <FoldedOffer {...props} />;
  return (
    <div class={`offer-banner ${subject}-offer`}>
      <p>{words.offer}</p>
      <div class="row" {...guard}>
        <button type="button" class="button small primary" onClick={onAccept}>
          {words.get}
        </button>
        <button type="button" class="button small quiet" onClick={onDecline}>
          {words.decline}
        </button>
      </div>
    </div>
  );
}

function FoldedOffer({ subject, shape, words, onAccept, onDecline }: OfferBannerProps): VNode {
  const [isOpen, open] = useState(false);
  function accept(): void {
    open(false);
    onAccept();
  }
  return (
    <>
      <IconButton
        shape={shape}
        label={words.get}
        kind={`quiet folded-offer ${subject}-offer`}
        onClick={() => open(true)}
      />
      {isOpen && (
        <Dialog title={words.get} onClose={() => open(false)}>
          <p>{words.offer}</p>
          <div class="dialog-actions">
            <button type="button" class="button" onClick={onDecline}>
              {words.decline}
            </button>
            <button type="button" class="button primary" onClick={accept}>
              {words.get}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

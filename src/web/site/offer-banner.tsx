import type { VNode } from "preact";
import { usePressGuard } from "../kit/press-guard.ts";
import "./offer-banner.css";

interface OfferBannerProps {
  readonly subject: "code" | "alerts";
  readonly words: { readonly offer: string; readonly get: string; readonly decline: string };
  onAccept(): void;
  onDecline(): void;
}

export function OfferBanner({ subject, words, onAccept, onDecline }: OfferBannerProps): VNode {
  const guard = usePressGuard();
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

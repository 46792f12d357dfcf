import type { VNode } from "preact";
import { t } from "./messages/catalogue.ts";
import { ShipPicture } from "./ship-art.tsx";

/** Stands in place of the grid until the player has accepted that the opponent's program may be sent their fleet. */
export function OpenFleetsNotice({ onAccept }: { readonly onAccept: () => void }): VNode {
  const { title, explanation, otherwise, accept } = t().openFleets;
  return (
    <div class="battleship-notice card">
      <ShipPicture length={4} look="afloat" />
      <h2>{title}</h2>
      <p>{explanation}</p>
      <button type="button" class="button primary" onClick={onAccept}>
        {accept}
      </button>
      <p class="hint">{otherwise}</p>
    </div>
  );
}

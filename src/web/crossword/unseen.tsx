import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { bagSize, unseenTiles } from "../../games/crossword/state.ts";
import { BLANK, TILE_SETS } from "../../games/crossword/tiles.ts";
import { Dialog } from "../kit/dialog.tsx";
import { Icon } from "../kit/icon.tsx";
import { t } from "./messages/catalogue.ts";
import type { View } from "./view.ts";
import "./unseen.css";

const BAG_ICON = "M9 8 7.5 3.5h9L15 8M8 8h8M9 8c-3 2.5-5 6-5 9 0 2.5 2 4 8 4s8-1.5 8-4c0-3-2-6.5-5-9";

/** The bag and the other racks together, as the owner of the rack shown would count them. */
function Unseen({ view: { state, rackOwner } }: { readonly view: View }): VNode {
  const { alphabet, vowels } = TILE_SETS[state.settings.language];
  const unseen = [...unseenTiles(state, rackOwner)];
  const countOf = (tiles: string): number => unseen.filter((tile) => tiles.includes(tile)).length;
  const inBag = bagSize(state);
  const kinds = [
    t().unseen.vowels(countOf(vowels)),
    t().unseen.consonants(countOf(alphabet) - countOf(vowels)),
    t().unseen.blanks(countOf(BLANK)),
  ];
  return (
    <>
      <p class="note">{t().unseen.where(inBag, Math.max(0, unseen.length - inBag))}</p>
      <ul class="crossword-counts">
        {[...alphabet, BLANK].map((tile) => (
          <li key={tile} class={countOf(tile) === 0 ? "gone" : undefined}>
            <b aria-hidden={tile === BLANK}>{tile}</b>
            {tile === BLANK && <span class="visually-hidden">{t().blank}</span>}
            <span class={countOf(tile) === 0 ? "visually-hidden" : undefined}>×{countOf(tile)}</span>
          </li>
        ))}
      </ul>
      <p class="note">{kinds.join(" · ")}</p>
    </>
  );
}

/** Where there is room beside the board. */
export function UnseenPanel({ view }: { readonly view: View }): VNode {
  return (
    <section class="crossword-unseen card">
      <h2>{t().unseen.title}</h2>
      <Unseen view={view} />
    </section>
  );
}

/** Where there is not. */
export function BagButton({ view }: { readonly view: View }): VNode {
  const [isOpen, setOpen] = useState(false);
  const inBag = bagSize(view.state);
  return (
    <>
      <button type="button" class="button tool bag" aria-label={t().unseen.open(inBag)} onClick={() => setOpen(true)}>
        <Icon shape={BAG_ICON} />
        {inBag}
      </button>
      {isOpen && (
        <Dialog title={t().unseen.title} onClose={() => setOpen(false)}>
          <Unseen view={view} />
        </Dialog>
      )}
    </>
  );
}

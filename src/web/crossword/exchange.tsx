import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { bagSize, type CrosswordState, playerAt } from "../../games/crossword/state.ts";
import { BLANK } from "../../games/crossword/tiles.ts";
import { Dialog } from "../kit/dialog.tsx";
import type { RackTile, TileId } from "./draft.ts";
import { letterOf } from "./letter-key.ts";
import { t } from "./messages/catalogue.ts";
import { faceOf, Tile, tileLabel } from "./tile.tsx";
import { useDialogKeys } from "./use-keys.ts";

interface ExchangeProps {
  readonly state: CrosswordState;
  readonly rack: readonly RackTile[];
  /** With no tiles if the player thinks better of it. */
  onDone(tiles: readonly RackTile[]): void;
}

export function Exchange({ state, rack, onDone }: ExchangeProps): VNode {
  const { language, exchangeLimit } = state.settings;
  const [chosen, choose] = useState<readonly TileId[]>([]);
  const submit = useRef<HTMLButtonElement>(null);
  const isChosen = ({ id }: RackTile): boolean => chosen.includes(id);
  const outgoing = rack.filter(isChosen);

  function toggle(id: TileId): void {
    choose(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]);
  }

  // A letter chooses one more such tile, and when all of them are chosen it lets them go.
  useDialogKeys((event) => {
    const typed = event.key === BLANK ? BLANK : letterOf(event, language);
    const matching = rack.filter(({ tile }) => tile === typed).map(({ id }) => id);
    if (matching.length === 0) return;
    event.preventDefault();
    const next = matching.find((id) => !chosen.includes(id));
    choose(next === undefined ? chosen.filter((id) => !matching.includes(id)) : [...chosen, next]);
    submit.current?.focus();
  });

  const left = exchangeLimit === null ? "" : t().exchangesLeft(exchangeLimit - playerAt(state, state.toMove).exchanges);
  return (
    <Dialog title={t().exchangeTitle} onClose={() => onDone([])}>
      <p class="note">
        {t().exchangeHelp(bagSize(state))} {left}
      </p>
      <div class="crossword-choices exchange">
        {rack.map((held, index) => (
          <button
            key={held.id}
            type="button"
            autofocus={index === 0}
            aria-label={tileLabel(faceOf(held.tile), language)}
            aria-pressed={isChosen(held)}
            onClick={() => toggle(held.id)}
          >
            <Tile {...faceOf(held.tile)} language={language} />
          </button>
        ))}
      </div>
      <div class="dialog-actions">
        <button type="button" class="button" onClick={() => choose(rack.map(({ id }) => id))}>
          {t().chooseAll}
        </button>
        <button
          ref={submit}
          type="button"
          class="button primary crossword-submit"
          aria-disabled={outgoing.length === 0 || undefined}
          onClick={() => outgoing.length > 0 && onDone(outgoing)}
        >
          {outgoing.length === 0 ? t().exchange : t().exchangeCount(outgoing.length)}
        </button>
      </div>
    </Dialog>
  );
}

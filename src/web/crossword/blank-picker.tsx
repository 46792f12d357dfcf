import type { VNode } from "preact";
import { TILE_SETS } from "../../games/crossword/tiles.ts";
import type { Language } from "../../games/game.ts";
import { Dialog } from "../kit/dialog.tsx";
import { letterOf } from "./letter-key.ts";
import { t } from "./messages/catalogue.ts";
import { Tile } from "./tile.tsx";
import { useDialogKeys } from "./use-keys.ts";

interface BlankPickerProps {
  readonly language: Language;
  onPick(letter: string): void;
  onClose(): void;
}

export function BlankPicker({ language, onPick, onClose }: BlankPickerProps): VNode {
  useDialogKeys((event) => {
    const letter = letterOf(event, language);
    if (!letter) return;
    event.preventDefault();
    onPick(letter);
  });
  return (
    <Dialog title={t().chooseLetter} onClose={onClose}>
      <div class="crossword-choices">
        {[...TILE_SETS[language].alphabet].map((letter) => (
          <button key={letter} type="button" aria-label={letter} onClick={() => onPick(letter)}>
            <Tile letter={letter} blank language={language} />
          </button>
        ))}
      </div>
    </Dialog>
  );
}

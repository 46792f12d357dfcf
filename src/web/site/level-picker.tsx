import type { VNode } from "preact";
import { BOT_LEVELS, type BotLevel } from "../../games/game.ts";
import { t } from "../messages/shell.ts";

export function LevelPicker({ onPick }: { onPick(level: BotLevel): void }): VNode {
  return (
    <fieldset>
      <legend class="field-label">{t().form.level}</legend>
      <div class="option-cards" data-count={BOT_LEVELS.length}>
        {BOT_LEVELS.map((level, rank) => (
          <button key={level} type="button" class="option-card" onClick={() => onPick(level)}>
            <span class="pips" aria-hidden="true">
              {BOT_LEVELS.map((pip, index) => (
                <i key={pip} class={index <= rank ? "lit" : undefined} />
              ))}
            </span>
            <strong>{t().levels[level]}</strong>
            <span class="note">{t().levelNotes[level]}</span>
          </button>
        ))}
      </div>
    </fieldset>
  );
}

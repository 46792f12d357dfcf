import type { VNode } from "preact";
import { BOT_LEVELS, type BotLevel, type GameId } from "../../games/game.ts";
import { usePressGuard } from "../kit/press-guard.ts";
import { t as shared } from "../messages/shell.ts";
import { describeLevel, describeSuggestion, useSuggestion } from "./advice.ts";
import { FIRST_LEVEL, lastLevel, rememberLevel } from "./last-level.ts";
import { t } from "./messages/catalogue.ts";
import "./levels.css";

interface LevelPickerProps {
  readonly game: GameId;
  readonly settings: unknown;
  onPick(level: BotLevel): void;
}

export function LevelPicker({ game, settings, onPick }: LevelPickerProps): VNode {
  const suggestion = useSuggestion(game);
  const last = lastLevel(game);
  const suggested = suggestion?.to ?? (last ? undefined : FIRST_LEVEL);
  const guard = usePressGuard();

  function pick(level: BotLevel): void {
    rememberLevel(game, level);
    onPick(level);
  }

  return (
    <fieldset class="levels" {...guard}>
      <legend class="field-label">{shared().form.level}</legend>
      <div class="option-cards">
        {BOT_LEVELS.map((level, rank) => (
          <button
            key={level}
            type="button"
            class="option-card"
            data-checked={level === last}
            onClick={() => pick(level)}
          >
            <strong>{shared().levels[level]}</strong>
            <span class="level-pips" aria-hidden="true">
              {BOT_LEVELS.map((pip, index) => (
                <i key={pip} class={index <= rank ? "lit" : undefined} />
              ))}
            </span>
            <span class="note">{describeLevel(game, settings, level)}</span>
            {level === suggested && <span class="level-mark suggested">{t().suggested}</span>}
            {level === last && level !== suggested && <span class="level-mark">{t().last}</span>}
          </button>
        ))}
      </div>
      <p class="note" aria-live="polite">
        {suggestion && describeSuggestion(suggestion)}
      </p>
    </fieldset>
  );
}

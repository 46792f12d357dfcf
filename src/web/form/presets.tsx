import type { VNode } from "preact";
import * as v from "valibot";
import type { GameUi } from "../game-ui.ts";
import { t } from "./messages/catalogue.ts";

interface PresetsProps {
  readonly ui: GameUi;
  readonly settings: unknown;
  onChange(settings: unknown): void;
}

/** A game's variants, as cards. */
export function Presets({ ui, settings, onChange }: PresetsProps): VNode {
  const inWriting = (written: unknown): string => JSON.stringify(v.parse(ui.rules.settingsSchema, written));
  const presets = ui.presets(settings);
  return (
    <fieldset>
      <legend class="field-label">{t().variant}</legend>
      <div class="option-cards" data-count={presets.length}>
        {presets.map((preset) => {
          const isChosen = inWriting(preset.settings) === inWriting(settings);
          return (
            <label key={preset.name} class="option-card" data-checked={isChosen}>
              <input
                class="covering-input"
                type="radio"
                name="preset"
                checked={isChosen}
                onChange={() => onChange(preset.settings)}
              />
              <strong>{preset.name}</strong>
              <span class="note">{preset.description}</span>
            </label>
          );
        })}
      </div>
    </fieldset>
  );
}

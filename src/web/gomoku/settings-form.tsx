import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  CLASSIC_ROWS,
  CLASSIC_SCALES,
  type ClassicSettings,
  FREE_ROWS,
  FREE_SIDES,
  type FreeSettings,
  type GomokuSettings,
  hasPathGoal,
  PRESETS,
  sideOf,
} from "../../games/gomoku/settings.ts";
import { range } from "../../lib/list.ts";
import type { SettingsFormProps } from "../game-ui.ts";
import { Choice, Select, Toggle } from "../kit/fields.tsx";
import { t } from "./messages/words.ts";

interface FieldsProps<Settings> {
  readonly settings: Settings;
  onChange(settings: Settings): void;
}

const RULE_SETS = ["free", "classic"] as const;

function between(least: number, most: number): number[] {
  return range(most - least + 1).map((offset) => least + offset);
}

function nearest<Option extends number>(options: readonly Option[], wanted: number): Option {
  return options.reduce((best, option) => (Math.abs(option - wanted) < Math.abs(best - wanted) ? option : best));
}

export function sizeName(side: number, isFlat: boolean): string {
  return isFlat ? `${side}×${side}` : `${side}×${side}×${side}`;
}

export function classicSettings(settings: GomokuSettings): GomokuSettings {
  if (settings.rules === "classic") return settings;
  const row = nearest(CLASSIC_ROWS, settings.row);
  // In a cube no wider than its row, one stone spoils every line that it is on: a poor game to be handed unasked.
  const scale = nearest(CLASSIC_SCALES, Math.max(PRESETS.classic.scale, settings.side / row));
  return { rules: "classic", row, scale, showThreats: settings.showThreats };
}

export function SettingsForm({ settings, onChange }: SettingsFormProps<GomokuSettings>): VNode {
  const words = t().form;
  const { showThreats } = settings;
  return (
    <>
      <Choice
        label={words.rules}
        note={words.ruleHelp[settings.rules]}
        value={settings.rules}
        options={RULE_SETS}
        nameOf={(rules) => words.ruleSets[rules]}
        onChange={(rules) => onChange({ ...(rules === "free" ? PRESETS.cube : PRESETS.classic), showThreats })}
      />
      {settings.rules === "free" ? (
        <FreeFields settings={settings} onChange={onChange} />
      ) : (
        <ClassicFields settings={settings} onChange={onChange} />
      )}
      <Toggle
        label={words.threats}
        note={words.threatsHelp}
        checked={showThreats}
        onChange={(checked) => onChange({ ...settings, showThreats: checked })}
      />
    </>
  );
}

function FreeFields({ settings, onChange }: FieldsProps<FreeSettings>): VNode {
  const words = t().form;
  // A board too small for the row shortens it only for as long as it is chosen.
  const [cut, setCut] = useState<{ readonly from: number; readonly to: number } | undefined>(undefined);

  function resize(side: number): void {
    const wanted = cut?.to === settings.row ? cut.from : settings.row;
    const row = Math.min(wanted, side);
    setCut({ from: wanted, to: row });
    onChange({ ...settings, side, row });
  }

  return (
    <>
      <Choice
        label={words.shape}
        value={settings.flat}
        options={[false, true]}
        nameOf={(flat) => (flat ? words.flat : words.cube)}
        onChange={(flat) => onChange({ ...settings, flat })}
      />
      <Select
        label={words.size}
        value={settings.side}
        options={between(FREE_SIDES.min, FREE_SIDES.max)}
        nameOf={(side) => sizeName(side, settings.flat)}
        onChange={resize}
      />
      <Choice
        label={words.row}
        value={settings.row}
        options={between(FREE_ROWS.min, Math.min(FREE_ROWS.max, settings.side))}
        nameOf={String}
        onChange={(row) => onChange({ ...settings, row })}
      />
      <Toggle
        label={words.swap}
        note={words.swapHelp}
        checked={settings.swap}
        onChange={(swap) => onChange({ ...settings, swap })}
      />
    </>
  );
}

function ClassicFields({ settings, onChange }: FieldsProps<ClassicSettings>): VNode {
  const words = t().form;
  return (
    <>
      <Choice
        label={words.row}
        value={settings.row}
        options={CLASSIC_ROWS}
        nameOf={String}
        onChange={(row) => onChange({ ...settings, row })}
      />
      <Choice
        label={words.size}
        note={hasPathGoal(settings) ? words.pathHelp : undefined}
        value={settings.scale}
        options={CLASSIC_SCALES}
        nameOf={(scale) => sizeName(sideOf({ ...settings, scale }), false)}
        onChange={(scale) => onChange({ ...settings, scale })}
      />
    </>
  );
}

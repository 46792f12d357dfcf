import type { VNode } from "preact";
import { type BattleshipSettings, FLEET_PRESETS, mayBeOpen } from "../../games/battleship/settings.ts";
import type { SettingsFormProps } from "../game-ui.ts";
import { Choice, Toggle } from "../kit/fields.tsx";
import { t } from "./messages/catalogue.ts";

export function SettingsForm({ settings, onChange }: SettingsFormProps<BattleshipSettings>): VNode {
  const words = t().settings;
  const mayOpen = mayBeOpen(settings.fleet);
  return (
    <>
      <Choice
        label={words.fleet}
        note={t().placing.rule[settings.fleet]}
        value={settings.fleet}
        options={FLEET_PRESETS}
        nameOf={(fleet) => words.presets[fleet].name}
        onChange={(fleet) => onChange({ fleet, openFleets: settings.openFleets && mayBeOpen(fleet) })}
      />
      <Toggle
        label={t().openFleets.title}
        note={mayOpen ? words.openFleetsHelp : words.openFleetsNeedClassic}
        checked={settings.openFleets}
        disabled={!mayOpen}
        onChange={(openFleets) => onChange({ ...settings, openFleets })}
      />
    </>
  );
}

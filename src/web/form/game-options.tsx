import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as v from "valibot";
import type { GameId } from "../../games/game.ts";
import type { ClockSettings } from "../../table/setup.ts";
import type { GameUi } from "../game-ui.ts";
import { Problem } from "../kit/task.tsx";
import { t } from "../messages/shell.ts";
import { site } from "../net/site.ts";
import { loadUi } from "../registry.ts";
import { ClockFields } from "./clock-fields.tsx";
import { Presets } from "./presets.tsx";
import "./form.css";

export interface GameChoices {
  /** The game's defaults fill in what is left out. */
  readonly settings: unknown;
  readonly clock: ClockSettings;
}

interface GameOptionsProps {
  readonly game: GameId;
  readonly choices: GameChoices;
  onChange(choices: GameChoices): void;
}

/** The variant, the game's own settings and the clock, without the fields that concern other people. */
export function GameOptions({ game, choices, onChange }: GameOptionsProps): VNode {
  const [ui, setUi] = useState<GameUi | "loading" | undefined>("loading");
  useEffect(() => void loadUi(game).then(setUi), []);
  if (ui === "loading") return <p class="note">{t().loading}</p>;
  if (!ui) return <Problem refusal={{ code: "unreachable" }} />;

  const settings = v.parse(ui.rules.settingsSchema, choices.settings);
  const changeSettings = (changed: unknown): void => onChange({ ...choices, settings: changed });
  return (
    <>
      <Presets ui={ui} settings={settings} onChange={changeSettings} />
      <ClockFields
        rules={ui.rules}
        clock={choices.clock}
        kinds={undefined}
        onChange={(clock) => onChange({ ...choices, clock })}
      />
      <ui.SettingsForm settings={settings} wordLists={site.value?.wordLists ?? []} onChange={changeSettings} />
    </>
  );
}

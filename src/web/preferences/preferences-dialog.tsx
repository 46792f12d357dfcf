import type { VNode } from "preact";
import { LANGUAGES, type Language } from "../../games/game.ts";
import { AboutButton } from "../about/about-button.tsx";
import { AlertSettings } from "../alerts/settings.tsx";
import { Dialog } from "../kit/dialog.tsx";
import { Choice, Toggle } from "../kit/fields.tsx";
import { largePrint, THEMES, theme } from "../kit/theme.ts";
import { language } from "../messages/language.ts";
import { t as shared } from "../messages/shell.ts";
import { playSound, soundIsOn } from "../site/sound.ts";
import { t } from "./messages/catalogue.ts";

/** Each in its own words, for someone who cannot read the page as it is. */
const LANGUAGE_NAMES: Readonly<Record<Language, string>> = { pl: "Polski", en: "English", it: "Italiano" };

function switchSound(isOn: boolean): void {
  soundIsOn.value = isOn;
  playSound("turn");
}

export function PreferencesDialog({ onClose }: { onClose(): void }): VNode {
  const words = t();
  return (
    <Dialog title={shared().preferences.title} onClose={onClose}>
      <Choice
        label={words.language}
        value={language.value}
        options={LANGUAGES}
        nameOf={(code) => LANGUAGE_NAMES[code]}
        onChange={(code) => {
          language.value = code;
        }}
      />
      <Choice
        label={words.theme}
        value={theme.value}
        options={THEMES}
        nameOf={(name) => words.themes[name]}
        onChange={(name) => {
          theme.value = name;
        }}
      />
      <Toggle
        label={words.largePrint}
        checked={largePrint.value}
        onChange={(isOn) => {
          largePrint.value = isOn;
        }}
      />
      <Toggle label={words.sound} checked={soundIsOn.value} onChange={switchSound} />
      <AlertSettings />
      <AboutButton />
    </Dialog>
  );
}

import { Option } from "commander";
import { LANGUAGES } from "../games/game.ts";

/** By default the system's language, which ICU takes from `LC_ALL`, `LC_MESSAGES` or `LANG`, or from Windows. */
export function languageOption(description: string): Option {
  const { language } = new Intl.Locale(new Intl.DateTimeFormat().resolvedOptions().locale);
  const system = LANGUAGES.find((known) => known === language) ?? "en";
  return new Option("--language <code>", description).choices(LANGUAGES).default(system, "the system's");
}

import { grammarOf } from "../../../messages/grammar.ts";
import type { Messages } from "./en.ts";

const { plural } = grammarOf("pl");

export const pl: Messages = {
  watching: "ogląda",
  spectators: (count) =>
    plural(count, {
      one: "Przygląda się jeszcze # osoba.",
      few: "Przyglądają się jeszcze # osoby.",
      many: "Przygląda się jeszcze # osób.",
    }),
  mute: "Wycisz",
  unmute: "Cofnij wyciszenie",
  newLinks: "Stare linki już nie działają. Udostępnij nowy:",
  left: "poza stolikiem",
  removed: "bez dostępu do czatu",
};

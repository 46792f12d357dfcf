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
  removeQuestion: (name) => `Czy ${name} ma opuścić stolik?`,
  removeGuest: "Ta osoba nie będzie mogła wrócić, a jej imię i wiadomości zostaną ukryte.",
  removePlayer: "Wiadomości tej osoby zostaną ukryte. Straci czat i rewanż, ale zachowa miejsce i tę partię.",
  removeLinks: "Linki do gry i do oglądania się zmienią: kto nie podał tu imienia, będzie potrzebować nowego.",
  removeListing: "Stolik przestanie być publiczny.",
};

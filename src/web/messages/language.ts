import * as v from "valibot";
import { LANGUAGES, type Language } from "../../games/game.ts";
import { stored } from "../kit/stored.ts";

const languageSchema = v.picklist(LANGUAGES);

function browserLanguage(): Language {
  const spoken = navigator.languages.map((tag) => tag.split("-")[0]);
  return spoken.find((code) => v.is(languageSchema, code)) ?? "en";
}

/** The language of the page. */
export const language = stored("language", languageSchema, browserLanguage());

/** Like `catalogue`, but with every language in the code: for the few words of a game's cover. */
export function inlineCatalogue<Messages>(
  messages: { readonly en: Messages } & Record<Exclude<Language, "en">, NoInfer<Messages>>,
): () => Messages {
  return () => messages[language.value];
}

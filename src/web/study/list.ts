import * as v from "valibot";
import { LANGUAGES, type Language } from "../../games/game.ts";
import type { Result } from "../../lib/result.ts";
import { stored } from "../kit/stored.ts";
import { language } from "../messages/language.ts";
import { request } from "../net/http.ts";
import { site } from "../net/site.ts";

/** A language for its built-in list, or the id of an imported one. Empty until one is chosen. */
export const savedList = stored("studyList", v.string(), "");

export function listIds(): string[] {
  return [...LANGUAGES, ...(site.value?.wordLists.map(({ id }) => id) ?? [])];
}

/** One that the site no longer has gives way to its language's own. */
export function chosenList(): string {
  return !site.value || listIds().includes(savedList.value) ? savedList.value || chosenLanguage() : chosenLanguage();
}

export function chosenLanguage(): Language {
  return LANGUAGES.find((code) => savedList.value.startsWith(code)) ?? language.value;
}

/** Asks the server, which has the list. */
export function askList<Answer>(
  question: string,
  schema: v.GenericSchema<unknown, Answer>,
  body: object = {},
): Promise<Result<Answer>> {
  return request(`study/${question}`, schema, { method: "POST", body: { ...body, list: chosenList() } });
}

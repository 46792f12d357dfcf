import { signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import { catalogue, loadCatalogues, refusalWordsFor, withMessages } from "./catalogue.ts";
import { language } from "./language.ts";

vi.mock("./language.ts", () => ({ language: signal("pl") }));
vi.stubGlobal("document", { documentElement: {} });

test("a feature's words and refusals come in the page's language alone, even if it changes on the way", async () => {
  const fetched: string[] = [];
  const source = (code: string) => async () => {
    fetched.push(code);
    return { [code]: { title: code, refusals: { doorShut: () => `shut in ${code}` } } };
  };
  const t = await withMessages(Promise.resolve(catalogue({ en: source("en"), pl: source("pl"), it: source("it") })));
  expect([t().title, refusalWordsFor("doorShut")?.({}), fetched]).toEqual(["pl", "shut in pl", ["pl"]]);

  language.value = "en";
  const loading = loadCatalogues();
  language.value = "it";
  expect(t().title).toBe("pl");
  await loading;
  expect([t().title, document.documentElement.lang]).toEqual(["it", "it"]);
});

import { batch, signal } from "@preact/signals";
import type { Language } from "../../games/game.ts";
import type { RefusalWords } from "./grammar.ts";
import { language } from "./language.ts";

type Words = object & { readonly refusals?: RefusalWords };

/** English gives the type, so a message that another language lacks fails the type check. */
interface Sources<Messages> {
  en(): Promise<{ readonly en: Messages }>;
  pl(): Promise<{ readonly pl: NoInfer<Messages> }>;
  it(): Promise<{ readonly it: NoInfer<Messages> }>;
}

interface Catalogue {
  /** Gives the function that puts the fetched words on show. */
  fetch(code: Language): Promise<() => void>;
  shown(): Words | undefined;
}

/** Those of all the code that has been loaded so far. */
const catalogues: Catalogue[] = [];

/**
 * A folder's words, fetched in the page's language along with its code. Call it at the top of a module. A component
 * that calls the function it gives is drawn again when the language changes.
 */
export function catalogue<Messages extends Words>(sources: Sources<Messages>): () => Messages {
  const shown = signal<Messages>();
  const fetchers: Record<Language, () => Promise<Messages>> = {
    en: async () => (await sources.en()).en,
    pl: async () => (await sources.pl()).pl,
    it: async () => (await sources.it()).it,
  };
  catalogues.push({
    shown: () => shown.value,
    async fetch(code): Promise<() => void> {
      const messages = await fetchers[code]();
      return () => {
        shown.value = messages;
      };
    },
  });
  return () => {
    if (!shown.value) throw new Error("Words are read only in code that came through `lazy` or `withMessages`.");
    return shown.value;
  };
}

/** Brings every catalogue to the page's language, all at once. */
export async function loadCatalogues(): Promise<void> {
  const code = language.peek();
  const fetched = await Promise.all(catalogues.map((each) => each.fetch(code)));
  if (code !== language.peek()) return loadCatalogues();
  batch(() => {
    for (const show of fetched) show();
  });
  document.documentElement.lang = code;
}

/** Gives imported code once the catalogues that came with it can be read. */
export async function withMessages<Code>(importing: Promise<Code>): Promise<Code> {
  const code = await importing;
  await loadCatalogues();
  return code;
}

/** The words for a refusal, from the first catalogue that has them. */
export function refusalWordsFor(code: string): RefusalWords[string] | undefined {
  return catalogues.map((each) => each.shown()?.refusals?.[code]).find((words) => words !== undefined);
}

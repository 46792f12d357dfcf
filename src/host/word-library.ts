import { type Game, LANGUAGES, type WordList } from "../games/game.ts";
import type { WordLists } from "../store/word-lists.ts";
import { builtInGraph } from "../words/built-in.ts";
import { unpackGraph } from "../words/file.ts";
import { asWordList, type WordGraph } from "../words/graph.ts";

export interface TableWords {
  readonly list: WordList;
  readonly graph: WordGraph | undefined;
}

export const NO_WORDS: TableWords = { list: { has: () => false }, graph: undefined };

/** Built-in and imported word lists, each loaded on first use and then shared by all tables. */
export class WordLibrary {
  readonly #imported: WordLists;
  readonly #loaded = new Map<string, TableWords>();

  constructor(imported: WordLists) {
    this.#imported = imported;
  }

  /** Gives nothing if the settings name a list that the site does not have. */
  async wordsFor(game: Game, settings: unknown): Promise<TableWords | undefined> {
    const id = game.wordListId?.(settings);
    if (id === undefined) return NO_WORDS;
    if (!this.#loaded.has(id)) {
      const graph = await this.#load(id);
      if (graph) this.#loaded.set(id, { graph, list: asWordList(graph) });
    }
    return this.#loaded.get(id);
  }

  /** Players trust the name shown for an imported list, so it is the store's and never the client's. */
  async withStoredName(game: Game, settings: unknown): Promise<unknown> {
    const id = game.wordListId?.(settings);
    if (id === undefined || LANGUAGES.some((code) => code === id)) return settings;
    const stored = (await this.#imported.list()).find((list) => list.id === id);
    return (stored && game.withWordListName?.(settings, stored.name)) ?? settings;
  }

  async #load(id: string): Promise<WordGraph | undefined> {
    const language = LANGUAGES.find((code) => code === id);
    if (language) return builtInGraph(language);
    const bytes = await this.#imported.load(id);
    return bytes && unpackGraph(bytes);
  }
}

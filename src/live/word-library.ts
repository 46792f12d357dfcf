import { type Game, LANGUAGES, type WordList } from "../games/game.ts";
import type { LogListener } from "../log/live-log.ts";
import type { LogView } from "../log/stored-log.ts";
import { UnreadableLog } from "../store/logs.ts";
import type { WordLists } from "../store/word-lists.ts";
import { builtInGraph } from "../words/built-in.ts";
import { unpackGraph } from "../words/file.ts";
import { asWordList, type WordGraph } from "../words/graph.ts";
import type { TableTypes } from "./table-kind.ts";

export interface TableWords {
  readonly list: WordList;
  readonly graph: WordGraph | undefined;
}

const NO_WORDS: TableWords = { list: { has: () => false }, graph: undefined };

/** Built-in and imported word lists, each loaded on first use and then shared by all tables. */
export class WordLibrary implements LogListener<TableTypes> {
  readonly #imported: WordLists;
  readonly #loaded = new Map<string, TableWords>();

  constructor(imported: WordLists) {
    this.#imported = imported;
  }

  /** A game that may still be played needs its list at hand. */
  async onLoad({ id, state: { game, setup, status } }: LogView<TableTypes>): Promise<void> {
    if (status === "finished" || (await this.wordsFor(game, setup.settings))) return;
    throw new UnreadableLog(id, 1, `its word list ${game.wordListId?.(setup.settings)} is missing from the store`);
  }

  /** For a table in memory, whose list was loaded with it. */
  loadedFor(game: Game, settings: unknown): TableWords {
    const id = game.wordListId?.(settings);
    return (id !== undefined && this.#loaded.get(id)) || NO_WORDS;
  }

  /** Gives nothing if the settings name a list that the site does not have. */
  async wordsFor(game: Game, settings: unknown): Promise<TableWords | undefined> {
    const id = game.wordListId?.(settings);
    return id === undefined ? NO_WORDS : this.wordsOfList(id);
  }

  async wordsOfList(id: string): Promise<TableWords | undefined> {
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

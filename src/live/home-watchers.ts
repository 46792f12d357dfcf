import type { PersonId } from "../lib/ids.ts";
import type { Store } from "../store/store.ts";

interface HomeWatcher {
  readonly person: PersonId;
  version: string | undefined;
  onChange(): void;
}

/** Tells open home pages that their lists have changed. One query serves them all, on any node, and a move costs nothing. */
export class HomeWatchers {
  readonly #store: Store;
  readonly #watchers = new Set<HomeWatcher>();

  constructor(store: Store) {
    this.#store = store;
  }

  /** Gives the function that stops. */
  async watch(person: PersonId, onChange: () => void): Promise<() => void> {
    const versions = await this.#store.tables.homeVersions([person]);
    const watcher = { person, version: versions.get(person), onChange };
    this.#watchers.add(watcher);
    return () => void this.#watchers.delete(watcher);
  }

  async sweep(): Promise<void> {
    const watchers = [...this.#watchers];
    if (watchers.length === 0) return;
    const versions = await this.#store.tables.homeVersions(watchers.map(({ person }) => person));
    for (const watcher of watchers) {
      const version = versions.get(watcher.person);
      if (version !== watcher.version) watcher.onChange();
      watcher.version = version;
    }
  }
}

import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import type { PersonId } from "../../lib/ids.ts";

/** Under a sub-path, other sites share this browser's storage. */
const PREFIX = "stolik.";
/** Another Stolik may be among them, with people of its own. */
const SITE_PREFIX = PREFIX + new URL(document.baseURI).pathname;
/** Has the id of whoever is using the browser, so that every tab hears of a change. */
export const USER_KEY = `${SITE_PREFIX}user`;
/** Has the ids of everyone whom the browser held when its storage was last tidied. */
export const HELD_KEY = `${SITE_PREFIX}held`;

/** Whose things `storedForPerson` holds. A visitor who is nobody yet has a place of their own. */
export const storageOwner = signal<PersonId | undefined>(undefined);

export function personalPrefix(person: PersonId | undefined): string {
  return person ? `${SITE_PREFIX}:${person}:` : `${SITE_PREFIX}::`;
}

/** Storage may be full or switched off. Values then last until the page closes. */
export function withStorage<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function setBrowserUser(person: PersonId | undefined): void {
  withStorage((storage) => (person ? storage.setItem(USER_KEY, person) : storage.removeItem(USER_KEY)));
}

function storedAt<Value>(
  key: ReadonlySignal<string>,
  schema: v.GenericSchema<unknown, Value>,
  fallback: Value,
): Signal<Value> {
  const kept = signal(fallback);
  let saved = fallback;
  function load(): void {
    const found = withStorage((storage) => ({ value: v.parse(schema, JSON.parse(storage.getItem(key.peek()) ?? "")) }));
    saved = found ? found.value : fallback;
    kept.value = saved;
  }
  key.subscribe(load);
  kept.subscribe((value) => {
    if (value === saved) return;
    saved = value;
    withStorage((storage) => storage.setItem(key.peek(), JSON.stringify(value)));
  });
  addEventListener("storage", (event) => event.key === key.peek() && load());
  return kept;
}

/** A signal that survives a reload and is shared between tabs. Call it once for a name, at the top of a module. */
export function stored<Value>(name: string, schema: v.GenericSchema<unknown, Value>, fallback: Value): Signal<Value> {
  return storedAt(signal(PREFIX + name), schema, fallback);
}

/** As `stored`, for what is one person's: nobody else in the browser sees it, and it goes when they sign out. */
export function storedForPerson<Value>(
  name: string,
  schema: v.GenericSchema<unknown, Value>,
  fallback: Value,
): Signal<Value> {
  return storedAt(
    computed(() => personalPrefix(storageOwner.value) + name),
    schema,
    fallback,
  );
}

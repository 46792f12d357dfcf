import type { Me } from "../../api/http.ts";
import { HELD_KEY, personalPrefix, USER_KEY, withStorage } from "../kit/stored.ts";

/** What 0.1.0 kept for the browser as a whole. */
const ONCE_SHARED = ["name", "code", "muted", "namesWhenMuted", "outbox", "drafts", "notify"];

function keysOf(storage: Storage, person: string): string[] {
  return Object.keys(storage).filter((key) => key.startsWith(personalPrefix(person)));
}

function erase(storage: Storage, person: string): void {
  for (const key of keysOf(storage, person)) storage.removeItem(key);
}

function move(storage: Storage, from: string, to: string): void {
  const value = storage.getItem(from);
  storage.removeItem(from);
  if (value !== null && storage.getItem(to) === null) storage.setItem(to, value);
}

/**
 * For when the people in the browser have changed. Erases the things of those who have gone, and gives the person who
 * is here whatever was stored while they were nobody.
 */
export function tidyStorage({ person, name, held }: Me): void {
  withStorage((storage) => {
    const gone = (storage.getItem(HELD_KEY)?.split(",") ?? []).filter((each) => !held.some((id) => id === each));
    for (const each of gone.filter(Boolean)) erase(storage, each);
    if (person) {
      const [nobodys, theirs] = [personalPrefix(""), personalPrefix(person)];
      for (const key of keysOf(storage, "")) move(storage, key, theirs + key.slice(nobodys.length));
      for (const each of ONCE_SHARED) move(storage, `stolik.${each}`, theirs + each);
      if (name && storage.getItem(`${theirs}name`) === null) storage.setItem(`${theirs}name`, JSON.stringify(name));
    }
    storage.setItem(HELD_KEY, held.join());
  });
}

/** Before the browser passes to someone else, who must not inherit what a nameless visitor left. */
export function handStorageTo(next: string, signedOut?: string): void {
  withStorage((storage) => {
    erase(storage, "");
    for (const each of ONCE_SHARED) storage.removeItem(`stolik.${each}`);
    if (signedOut) erase(storage, signedOut);
    storage.setItem(USER_KEY, next);
  });
}

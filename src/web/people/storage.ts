import * as v from "valibot";
import type { Me } from "../../api/http.ts";
import { type PersonId, personIdSchema } from "../../lib/ids.ts";
import { HELD_KEY, personalPrefix, setBrowserUser, withStorage } from "../kit/stored.ts";

/** What 0.1.0 kept for the browser as a whole. */
const ONCE_SHARED = ["name", "code", "muted", "namesWhenMuted", "outbox", "drafts", "notify"];

function keysOf(storage: Storage, person: PersonId | undefined): string[] {
  return Object.keys(storage).filter((key) => key.startsWith(personalPrefix(person)));
}

function erase(storage: Storage, person: PersonId | undefined): void {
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
    const heldBefore = v.parse(v.array(personIdSchema), storage.getItem(HELD_KEY)?.match(/[^,]+/g) ?? []);
    for (const each of heldBefore) if (!held.includes(each)) erase(storage, each);
    if (person) {
      const [nobodys, theirs] = [personalPrefix(undefined), personalPrefix(person)];
      for (const key of keysOf(storage, undefined)) move(storage, key, theirs + key.slice(nobodys.length));
      for (const each of ONCE_SHARED) move(storage, `stolik.${each}`, theirs + each);
      if (name && storage.getItem(`${theirs}name`) === null) storage.setItem(`${theirs}name`, JSON.stringify(name));
    }
    storage.setItem(HELD_KEY, held.join());
  });
}

/** Before the browser passes to someone else, who must not inherit what a nameless visitor left. */
export function handStorageTo(next: PersonId | undefined, signedOut?: PersonId): void {
  withStorage((storage) => {
    erase(storage, undefined);
    for (const each of ONCE_SHARED) storage.removeItem(`stolik.${each}`);
    if (signedOut) erase(storage, signedOut);
  });
  setBrowserUser(next);
}

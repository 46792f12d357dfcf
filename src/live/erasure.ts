import type { PersonId } from "../lib/ids.ts";
import { erasePerson } from "../log/erasure.ts";
import type { Store } from "../store/store.ts";
import { TABLE_KIND } from "./table-kind.ts";

/**
 * Deletes a person's identity, name and chat lines. Their moves stay, since those games are other people's too.
 * Gives the number of tables they were at, or nothing if the site has never heard of them.
 */
export async function forgetPerson(store: Store, person: PersonId): Promise<number | undefined> {
  const wasKnown = await store.people.delete(person);
  const { erased, unreadable } = await erasePerson(store.logs, TABLE_KIND, person);
  if (unreadable.length > 0) {
    throw new Error(
      `All is erased but the name on these damaged tables, which need deleting: ${unreadable.join(", ")}.`,
    );
  }
  return wasKnown || erased.length > 0 ? erased.length : undefined;
}

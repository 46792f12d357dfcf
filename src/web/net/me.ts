import { signal } from "@preact/signals";
import * as v from "valibot";
import type { Me } from "../../api/http.ts";
import { personIdSchema } from "../../lib/ids.ts";
import { setBrowserUser, storageOwner, USER_KEY, withStorage } from "../kit/stored.ts";

/**
 * Whom this page shows. Nobody may become somebody, but any other change loads the page afresh, so nothing that is
 * in memory can pass from one person to the next.
 */
export const me = signal<Me>({ name: "", hasCode: false, isBorrowed: false, held: [] });

/** Who is using the browser, as its tabs last heard. `null` for nobody, and `undefined` with no storage. */
export function browserUser(): string | null | undefined {
  return withStorage((storage) => storage.getItem(USER_KEY));
}

export function become(who: Me): void {
  storageOwner.value = who.person;
  setBrowserUser(who.person);
  me.value = who;
}

/** While the server cannot say. It checks the person that each request names, so a wrong guess does no harm. */
export function resumeAsLastUser(): void {
  const user = browserUser();
  if (user) become({ ...me.peek(), person: v.parse(personIdSchema, user) });
}

/** Without a link's key, which was the last person's. At their table, the page then offers them the way back. */
export function reloadAsStranger(): void {
  location.replace(location.pathname);
}

function followOtherTabs(): void {
  const [user, shown = null] = [browserUser(), me.peek().person];
  if (user === undefined || user === shown) return;
  if (!shown) location.reload();
  else if (user) location.replace(document.baseURI);
  else reloadAsStranger();
}

/** Call it once the page knows whom it shows. A page that comes back by the Back button has heard of nothing. */
export function startFollowingOtherTabs(): void {
  addEventListener("storage", ({ key }) => key === USER_KEY && followOtherTabs());
  addEventListener("pageshow", ({ persisted }) => persisted && followOtherTabs());
}

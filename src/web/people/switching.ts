import * as v from "valibot";
import { identitySchema } from "../../api/http.ts";
import type { PersonId } from "../../lib/ids.ts";
import type { Refusal } from "../../lib/result.ts";
import { clearAlerts } from "../alerts/notifications.ts";
import { request } from "../net/http.ts";
import { me } from "../net/me.ts";
import { handStorageTo } from "./storage.ts";

/** Where the next person starts. */
export type Start = "here" | "home";

export const nothingSchema = v.object({});

/** Never settles: the form that asked stays busy until the page has gone. */
async function restart(start: Start): Promise<never> {
  if (start === "here") location.reload();
  else location.replace(document.baseURI);
  return new Promise(() => {});
}

/** Sends a request that changes who is using the browser, and loads the page afresh as them. */
async function changePerson(path: string, body: object, start: Start): Promise<Refusal> {
  const answer = await request(path, v.partial(identitySchema), { method: "POST", body });
  if (!answer.ok) return answer.refusal;
  handStorageTo(answer.value.person);
  return restart(start);
}

export function signInByCode(code: string, borrowed: boolean, start: Start): Promise<Refusal> {
  return changePerson("session", { code, borrowed }, start);
}

export function signInByLink(key: string): Promise<Refusal> {
  return changePerson("transfers/redeem", { key }, "home");
}

/** With no person, to someone new. */
export function switchTo(person: PersonId | undefined, start: Start): Promise<Refusal> {
  return changePerson("session/switch", { person }, start);
}

/** Signs out or deletes the person who is shown, and leaves nothing of theirs in the browser. */
export async function leave(path: "me/sign-out" | "me/delete"): Promise<Refusal> {
  const { person } = me.peek();
  const answer = await request(path, nothingSchema, { method: "POST", body: { person } });
  if (!answer.ok) return answer.refusal;
  handStorageTo(undefined, person);
  // They name the last person's opponents, and count and lead to their games.
  await clearAlerts().catch(() => {});
  return restart("home");
}

/** For an address that ends in `?as=PERSON`, such as a notification's. Settles if the page is to be shown as it is. */
export async function openAs(wanted: string): Promise<void> {
  history.replaceState(null, "", location.pathname + location.hash);
  const { person, held } = me.peek();
  const next = held.find((each) => each === wanted);
  if (next && next !== person) await switchTo(next, "here");
}

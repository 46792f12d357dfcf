import * as v from "valibot";
import { failureSchema, identitySchema, KEY_HEADER, meSchema, PERSON_HEADER } from "../../api/http.ts";
import { ok, type Refusal, type Result, refuse } from "../../lib/result.ts";
import { HELD_KEY, withStorage } from "../kit/stored.ts";
import { become, browserUser, me, reloadAsStranger } from "./me.ts";
import { reloadIfUpgraded } from "./upgrade.ts";

interface Call {
  readonly method?: "POST";
  /** A file is sent as its bytes, anything else as JSON. */
  readonly body?: object;
  readonly headers?: Readonly<Record<string, string>>;
}

function encode({ body, headers: given }: Call): RequestInit {
  const { person } = me.peek();
  const headers = { ...given, ...(person && { [PERSON_HEADER]: person }) };
  if (!body) return { headers };
  const isFile = body instanceof Blob;
  return {
    body: isFile ? body : JSON.stringify(body),
    headers: { ...headers, "content-type": isFile ? "application/octet-stream" : "application/json" },
  };
}

function refusalIn(answer: unknown): Refusal {
  const { refusal } = v.parse(failureSchema, answer);
  if (refusal.code === "signedOut") reloadAsStranger();
  return refusal;
}

/** Never throws: a server that cannot be reached, or a proxy's error page, is the refusal `unreachable`. */
export async function request<Answer>(
  path: string,
  schema: v.GenericSchema<unknown, Answer>,
  call: Call = {},
): Promise<Result<Answer>> {
  try {
    const response = await fetch(`api/${path}`, { method: call.method, ...encode(call) });
    const answer: unknown = await response.json();
    return response.ok ? ok(v.parse(schema, answer)) : { ok: false, refusal: refusalIn(answer) };
  } catch (error) {
    if (v.isValiError(error)) void reloadIfUpgraded();
    return refuse("unreachable");
  }
}

/** Asks who is using the browser, which also renews its cookies. Gives `false` if there is no answer. */
export async function loadMe(): Promise<boolean> {
  const before = browserUser();
  const answer = await request("me", meSchema);
  if (!answer.ok) return false;
  const hasChanged = answer.value.held.join() !== (withStorage((storage) => storage.getItem(HELD_KEY)) ?? "");
  const tidying = hasChanged ? await import("../people/storage.ts").catch(() => undefined) : undefined;
  // Another tab has changed it in the meantime.
  if (browserUser() !== before) return loadMe();
  tidying?.tidyStorage(answer.value);
  const shown = me.peek().person;
  if (shown && shown !== answer.value.person) reloadAsStranger();
  else become(answer.value);
  return true;
}

/** Makes this browser a person, unless it is one already. */
export async function identify(): Promise<Result<unknown>> {
  if (me.peek().person) return ok(undefined);
  const identity = await request("session", identitySchema, { method: "POST" });
  if (!identity.ok) return identity;
  if (!(await loadMe())) return refuse("unreachable");
  // A browser that takes no cookies is still nobody.
  return me.peek().person ? identity : refuse("notIdentified");
}

/** A write in someone's name. An identity is made only now, when a visitor first acts. */
export async function post<Answer>(
  path: string,
  schema: v.GenericSchema<unknown, Answer>,
  call: Call = {},
): Promise<Result<Answer>> {
  const identity = await identify();
  return identity.ok ? request(path, schema, { ...call, method: "POST" }) : identity;
}

/** `crypto.randomUUID` is missing over plain HTTP. */
export function newCommandId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** Saves an answer as a file. A plain link could not carry a table's key. */
export async function download(path: string, name: string, call: Call): Promise<Refusal | undefined> {
  try {
    const response = await fetch(`api/${path}`, encode(call));
    if (!response.ok) return refusalIn(await response.json());
    const link = document.createElement("a");
    link.href = URL.createObjectURL(await response.blob());
    link.download = name;
    link.click();
    return undefined;
  } catch {
    return { code: "unreachable" };
  }
}

export function keyHeader(key: string | undefined): Record<string, string> {
  return key ? { [KEY_HEADER]: key } : {};
}

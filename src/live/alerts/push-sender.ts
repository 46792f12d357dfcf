// RFC 8030's request. The library encrypts (RFC 8291) and signs (RFC 8292), but sets no limit on an answer's size or time.
import { ECDH } from "node:crypto";
import { once, setMaxListeners } from "node:events";
import type { IncomingMessage, OutgoingHttpHeaders } from "node:http";
import { request } from "node:https";
import { encrypt, generateVAPIDKeys, getVapidHeaders } from "web-push";
import type { PushMessage } from "../../api/push.ts";
import { DAY, HOUR, SECOND } from "../../lib/duration.ts";
import { hashOf } from "../../store/secrets.ts";
import type { PushKeys, Subscription, Subscriptions } from "../../store/subscriptions.ts";
import { isPushService, type PushHost } from "./push-hosts.ts";

const ENCODING = "aes128gcm";
const ANSWER_TIME = 30 * SECOND;
const LONGEST_REST = 7 * DAY;
const MOST_OPEN_PER_SERVICE = 100;
/** Half of a token's life. Apple asks that one be made no more than hourly. */
const TOKEN_REUSE = 6 * HOUR;
const MOST_TOKENS_KEPT = 1000;
const TOPIC_LENGTH = 32;
const POINT_BYTES = 65;
const AUTH_BYTES = 16;
/** For a site with no public name. The domain is reserved for examples. */
const NO_CONTACT = "mailto:stolik@example.org";

export interface PushSettings {
  readonly publicUrl?: URL | undefined;
  readonly pushHosts?: readonly PushHost[] | undefined;
}

export type Delivery =
  | { readonly outcome: "sent" | "gone" | "busy" }
  | { readonly outcome: "refused"; readonly reason: string }
  /** `rest` is what the service has asked for, in milliseconds. */
  | { readonly outcome: "failed"; readonly reason: string; readonly rest?: number | undefined };

/** Whom a push service may contact. Apple refuses a name that is not on the internet, such as `localhost`. */
export function contactOf(publicUrl: URL | undefined): string {
  const name = publicUrl?.protocol === "https:" ? publicUrl.hostname : "";
  const isLocal = /\.(localhost|local|lan|home|internal|arpa|test|invalid|example)$/.test(name);
  return /\.[a-z][\w-]+$/.test(name) && !isLocal ? `https://${name}` : NO_CONTACT;
}

export function canEncryptFor({ p256dh, auth }: Subscription["keys"]): boolean {
  const point = Buffer.from(p256dh, "base64url");
  try {
    ECDH.convertKey(point, "prime256v1");
  } catch {
    return false;
  }
  return point.length === POINT_BYTES && Buffer.from(auth, "base64url").length === AUTH_BYTES;
}

/** `Retry-After` is a number of seconds or a date. */
function restAskedFor({ headers }: IncomingMessage): number | undefined {
  const asked = headers["retry-after"] ?? "";
  const rest = /^\d+$/.test(asked) ? Number(asked) * SECOND : Date.parse(asked) - Date.now();
  return rest > 0 ? Math.min(rest, LONGEST_REST) : undefined;
}

function deliveryOf(answer: IncomingMessage): Delivery {
  const status = answer.statusCode ?? 0;
  if (status >= 200 && status < 300) return { outcome: "sent" };
  if (status === 404 || status === 410) return { outcome: "gone" };
  const [reason, rest] = [`status ${status}`, restAskedFor(answer)];
  const mayPass = rest !== undefined || status === 408 || status === 429 || status >= 500;
  return mayPass ? { outcome: "failed", reason, rest } : { outcome: "refused", reason };
}

export class PushSender {
  readonly #subscriptions: Subscriptions;
  readonly #settings: PushSettings;
  readonly #stopping = new AbortController();
  /** These two are by the origin of a push service. */
  readonly #tokens = new Map<string, { readonly header: string; readonly madeAt: number }>();
  readonly #open = new Map<string, number>();
  #keys: PushKeys | undefined;

  constructor(subscriptions: Subscriptions, settings: PushSettings) {
    this.#subscriptions = subscriptions;
    this.#settings = settings;
    setMaxListeners(0, this.#stopping.signal);
  }

  async keys(): Promise<PushKeys> {
    this.#keys ??= await this.#subscriptions.siteKeys(generateVAPIDKeys);
    return this.#keys;
  }

  maySendTo(endpoint: URL): boolean {
    return isPushService(endpoint, this.#settings.pushHosts ?? []);
  }

  /** The service keeps it for `lifetime` milliseconds, for a device that is off. */
  async send({ endpoint, keys }: Subscription, message: PushMessage, lifetime: number): Promise<Delivery> {
    const url = new URL(endpoint);
    // The operator's hosts may have changed since it was taken.
    if (!this.maySendTo(url)) return { outcome: "refused", reason: "not in --push-hosts" };
    const authorization = await this.#authorizationAt(url.origin);
    if ((this.#open.get(url.origin) ?? 0) >= MOST_OPEN_PER_SERVICE) return { outcome: "busy" };
    const { cipherText } = encrypt(keys.p256dh, keys.auth, JSON.stringify(message), ENCODING);
    const headers = {
      authorization,
      "content-type": "application/octet-stream",
      "content-encoding": ENCODING,
      ttl: Math.max(0, Math.floor(lifetime / SECOND)),
      // Anything less waits for a dozing phone to wake.
      urgency: message.kind === "end" ? "normal" : "high",
      // Replaces what the service still holds for this page. The service can read it, so it is a hash.
      topic: hashOf(message.path).slice(0, TOPIC_LENGTH),
    };
    try {
      return deliveryOf(await this.#post(url, headers, cipherText));
    } catch (error) {
      return { outcome: "failed", reason: error instanceof Error ? error.message : String(error) };
    }
  }

  /** Breaks off whatever is still unanswered. */
  stop(): void {
    this.#stopping.abort();
  }

  /** Node's client follows no redirect. */
  async #post(url: URL, headers: OutgoingHttpHeaders, body: Buffer): Promise<IncomingMessage> {
    const posting = request(url, { method: "POST", headers, signal: this.#stopping.signal });
    const timer = setTimeout(() => posting.destroy(new Error("no answer in time")), ANSWER_TIME);
    this.#count(url.origin, 1);
    posting.on("close", () => {
      clearTimeout(timer);
      this.#count(url.origin, -1);
    });
    // One that comes after the status no longer matters.
    posting.on("error", () => {});
    posting.end(body);
    const [answer]: IncomingMessage[] = await once(posting, "response");
    if (!answer) throw new Error("no answer");
    return answer.resume();
  }

  #count(origin: string, change: number): void {
    const open = (this.#open.get(origin) ?? 0) + change;
    if (open > 0) this.#open.set(origin, open);
    else this.#open.delete(origin);
  }

  async #authorizationAt(origin: string): Promise<string> {
    const { publicKey, privateKey } = await this.keys();
    const known = this.#tokens.get(origin);
    if (known && Date.now() - known.madeAt < TOKEN_REUSE) return known.header;
    const contact = contactOf(this.#settings.publicUrl);
    const header = getVapidHeaders(origin, contact, publicKey, privateKey, ENCODING).Authorization;
    if (this.#tokens.size >= MOST_TOKENS_KEPT) this.#tokens.clear();
    this.#tokens.set(origin, { header, madeAt: Date.now() });
    return header;
  }
}

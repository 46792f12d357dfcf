import type { IncomingHttpHeaders } from "node:http";
import { type CookieSerializeOptions, fastifyCookie } from "@fastify/cookie";
import type { FastifyReply, FastifyRequest } from "fastify";
import { DAY, SECOND } from "../lib/duration.ts";
import type { PersonId } from "../lib/ids.ts";
import type { Device } from "../store/devices.ts";
import { deviceIdOf } from "../store/secrets.ts";
import { basePathOf, type Context } from "./context.ts";

/** The most that browsers allow. Each visit renews it. */
const COOKIE_LIFETIME = 400 * DAY;

/** Someone whom a browser has a working token for. */
export interface HeldPerson extends Pick<Device, "id" | "person" | "label" | "expiresAt"> {
  readonly token: string;
}

/** Cookies ignore ports, so two sites on one computer would otherwise sign each other's players out. */
function mainCookieName({ store }: Context): string {
  return `stolik_${store.siteId}`;
}

export function cookieOf(headers: IncomingHttpHeaders, context: Context): string | undefined {
  return fastifyCookie.parse(headers.cookie ?? "")[mainCookieName(context)];
}

/**
 * The people whom a browser holds. The main cookie has the token of the one who is using it. Whoever has made way for
 * another also has a cookie of their own, so that no two answers that cross can overwrite each other's people.
 */
export class BrowserCookies {
  /** The one in the main cookie. */
  readonly current: HeldPerson | undefined;
  /** Each person once, the current one too. */
  readonly people: readonly HeldPerson[];
  readonly #reply: FastifyReply;
  readonly #context: Context;

  private constructor(reply: FastifyReply, context: Context, held: readonly HeldPerson[]) {
    this.#reply = reply;
    this.#context = context;
    const main = cookieOf(reply.request.headers, context);
    this.current = held.find(({ token }) => token === main);
    const currentLast = this.current ? [...held, this.current] : held;
    this.people = [...new Map(currentLast.map((each) => [each.person, each])).values()];
  }

  static async read(reply: FastifyReply, context: Context): Promise<BrowserCookies> {
    const tokens = new Map(siteCookies(reply.request, context).map(([, token]) => [deviceIdOf(token), token]));
    const devices = tokens.size > 0 ? await context.store.devices.find([...tokens.keys()]) : [];
    const held = devices.map((device) => ({ ...device, token: tokens.get(device.id) ?? "" }));
    return new BrowserCookies(reply, context, held);
  }

  find(person: PersonId): HeldPerson | undefined {
    return this.people.find((held) => held.person === person);
  }

  /** Renews everyone's cookies, and removes those of people who have been signed out. */
  renew(): void {
    for (const [name, token] of siteCookies(this.#reply.request, this.#context)) {
      const held = this.people.find((each) => each.token === token);
      // The main cookie is left, since another tab may be signing someone in at this moment.
      if (held || name !== mainCookieName(this.#context)) this.#write(name, held);
    }
  }

  /** Whoever was using the browser stays in it. */
  switchTo(next: HeldPerson | undefined): void {
    const main = mainCookieName(this.#context);
    this.#write(main, next);
    const isShared = this.people.some(({ person }) => person !== next?.person);
    if (!isShared) return;
    if (this.current && this.current.person !== next?.person)
      this.#write(`${main}_${this.current.person}`, this.current);
    if (next) this.#write(`${main}_${next.person}`, next);
  }

  /** Nobody takes their place, since the next to sit down may be none of the others. */
  removeCurrent(): void {
    for (const [name, token] of siteCookies(this.#reply.request, this.#context)) {
      if (token === this.current?.token) this.#write(name, undefined);
    }
  }

  #write(name: string, held: HeldPerson | undefined): void {
    const { settings } = this.#context;
    const options: CookieSerializeOptions = {
      path: basePathOf(settings),
      httpOnly: true,
      sameSite: "lax",
      // A browser on a plain-HTTP network would drop a Secure cookie.
      secure: this.#reply.request.protocol === "https" || settings.publicUrl?.protocol === "https:",
    };
    if (!held) this.#reply.clearCookie(name, options);
    // A borrowed browser forgets the person when it is closed.
    else if (held.expiresAt !== undefined) this.#reply.setCookie(name, held.token, options);
    else this.#reply.setCookie(name, held.token, { ...options, maxAge: COOKIE_LIFETIME / SECOND });
  }
}

function siteCookies({ cookies }: FastifyRequest, context: Context): [name: string, token: string][] {
  const main = mainCookieName(context);
  const pattern = new RegExp(`^${main}(_\\w+)?$`);
  return Object.entries(cookies).flatMap(([name, token]) => (token && pattern.test(name) ? [[name, token]] : []));
}

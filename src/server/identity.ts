import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import { fastifyCookie } from "@fastify/cookie";
import type { FastifyReply, FastifyRequest } from "fastify";
import { KEY_HEADER } from "../api/http.ts";
import { DAY, SECOND } from "../lib/duration.ts";
import type { PersonId } from "../lib/ids.ts";
import type { Sender, Visitor } from "../table/commands.ts";
import { basePathOf, type Context, type ServerSettings } from "./context.ts";
import { httpError } from "./http-error.ts";
import { addressOf } from "./limits.ts";

/** The most that browsers allow. Each visit to the home page renews it. */
const COOKIE_LIFETIME = 400 * DAY;

/** Cookies ignore ports, so two sites on one computer would otherwise sign each other's players out. */
function cookieName({ store }: Context): string {
  return `stolik_${store.siteId}`;
}

export function bearerOf(headers: IncomingHttpHeaders): string | undefined {
  return /^Bearer +(\S+)$/i.exec(headers.authorization ?? "")?.[1];
}

export function cookieOf(headers: IncomingHttpHeaders, context: Context): string | undefined {
  return fastifyCookie.parse(headers.cookie ?? "")[cookieName(context)];
}

export function tokenOf(headers: IncomingHttpHeaders, context: Context): string | undefined {
  return bearerOf(headers) ?? cookieOf(headers, context);
}

export function setCookie(reply: FastifyReply, token: string, context: Context): void {
  reply.setCookie(cookieName(context), token, {
    path: basePathOf(context.settings),
    httpOnly: true,
    sameSite: "lax",
    // A browser on a plain-HTTP network would drop a Secure cookie.
    secure: reply.request.protocol === "https" || context.settings.publicUrl?.protocol === "https:",
    maxAge: COOKIE_LIFETIME / SECOND,
  });
}

/** Also notes where the person is, since their bots think in that address's time. */
export async function identify(
  token: string | undefined,
  address: string,
  context: Context,
): Promise<PersonId | undefined> {
  const person = token === undefined ? undefined : await context.store.people.identify(token);
  if (person !== undefined) context.addresses.note(person, address);
  return person;
}

export async function visitorOf(request: FastifyRequest, context: Context): Promise<Visitor> {
  const { headers } = request;
  const person = await identify(tokenOf(headers, context), addressOf(request), context);
  return { person, key: headers[KEY_HEADER]?.toString() };
}

export async function senderOf(request: FastifyRequest, context: Context): Promise<Sender> {
  const { person, key } = await visitorOf(request, context);
  if (person === undefined) throw httpError("notIdentified");
  return { person, key };
}

/** A browser always says which site's page is asking; a script says nothing, and has no cookie to be tricked out of. */
export function isOwnOrigin({ origin, host }: IncomingHttpHeaders, { publicUrl }: ServerSettings): boolean {
  return origin === undefined || origin === publicUrl?.origin || URL.parse(origin)?.host === host;
}

/** Takes the same time however much of a guess is right. */
export function isSameSecret(guess: string | undefined, secret: string): boolean {
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  return guess !== undefined && timingSafeEqual(digest(guess), digest(secret));
}

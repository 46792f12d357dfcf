import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import Bowser from "bowser";
import type { FastifyRequest } from "fastify";
import { KEY_HEADER, PERSON_HEADER } from "../api/http.ts";
import { tidy } from "../lib/text.ts";
import type { Device } from "../store/devices.ts";
import type { Sender, Visitor } from "../table/commands.ts";
import type { Context, ServerSettings } from "./context.ts";
import { cookieOf } from "./cookies.ts";
import { httpError } from "./http-error.ts";
import { addressOf } from "./limits.ts";

const LONGEST_USER_AGENT = 300;
const LONGEST_LABEL = 60;

export function bearerOf(headers: IncomingHttpHeaders): string | undefined {
  return /^Bearer +(\S+)$/i.exec(headers.authorization ?? "")?.[1];
}

export function tokenOf(headers: IncomingHttpHeaders, context: Context): string | undefined {
  return bearerOf(headers) ?? cookieOf(headers, context);
}

/** Also notes where the person is, since their bots think in that address's time. */
export async function identify(
  token: string | undefined,
  address: string,
  context: Context,
): Promise<Device | undefined> {
  const device = token === undefined ? undefined : await context.store.devices.identify(token);
  if (device) context.addresses.note(device.person, address);
  return device;
}

async function findDevice(request: FastifyRequest, context: Context): Promise<Device | undefined> {
  const device = await identify(tokenOf(request.headers, context), addressOf(request), context);
  const expected = request.headers[PERSON_HEADER];
  if (expected !== undefined && expected !== device?.person) throw httpError("signedOut");
  return device;
}

export async function deviceOf(request: FastifyRequest, context: Context): Promise<Device> {
  const device = await findDevice(request, context);
  if (!device) throw httpError("notIdentified");
  return device;
}

/** For what would let whoever finds a borrowed device keep the person, or shut them out. */
export async function ownDeviceOf(request: FastifyRequest, context: Context): Promise<Device> {
  const device = await deviceOf(request, context);
  if (device.expiresAt !== undefined) throw httpError("borrowedDevice");
  return device;
}

export async function visitorOf(request: FastifyRequest, context: Context): Promise<Visitor> {
  return { person: (await findDevice(request, context))?.person, key: request.headers[KEY_HEADER]?.toString() };
}

export async function senderOf(request: FastifyRequest, context: Context): Promise<Sender> {
  const { person, key } = await visitorOf(request, context);
  if (person === undefined) throw httpError("notIdentified");
  return { person, key };
}

/** Enough for a person to tell their devices apart, such as "Firefox, Android". */
export function labelOf({ headers }: FastifyRequest): string {
  const userAgent = headers["user-agent"]?.slice(0, LONGEST_USER_AGENT);
  if (!userAgent) return "";
  const { browser, os } = Bowser.parse(userAgent);
  return tidy([browser.name, os.name].filter(Boolean).join(", ")).slice(0, LONGEST_LABEL);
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

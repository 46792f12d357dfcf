import type { FastifyInstance, FastifyRequest } from "fastify";
import { DEVICE_LINK_LIFETIME, type DeviceLink, deviceLinkSchema, type Identity } from "../api/http.ts";
import {
  BORROWED_DEVICE_LIFETIME,
  type HeldPeople,
  MOST_PEOPLE_IN_A_BROWSER,
  signInSchema,
  switchSchema,
} from "../api/people.ts";
import { newKey, newPersonId, type PersonId } from "../lib/ids.ts";
import { deviceIdOf } from "../store/secrets.ts";
import { checkCreationRate } from "./charges.ts";
import type { Context } from "./context.ts";
import { BrowserCookies, type HeldPerson } from "./cookies.ts";
import { lookUpCode } from "./guesses.ts";
import { httpError, parseOrThrow } from "./http-error.ts";
import { labelOf, ownDeviceOf, visitorOf } from "./identity.ts";

interface Credentials extends Identity {
  readonly token: string;
}

function checkRoomIn({ people }: BrowserCookies): void {
  if (people.length >= MOST_PEOPLE_IN_A_BROWSER) throw httpError("browserFull", { most: MOST_PEOPLE_IN_A_BROWSER });
}

/** The ways to become someone: anew, by a code, by a device link, or as another of the people in a browser. */
export function addSessionRoutes(app: FastifyInstance, context: Context): void {
  const { store, clock, random } = context;

  async function createPerson(request: FastifyRequest): Promise<HeldPerson> {
    checkCreationRate(request, context);
    const [person, token, label] = [newPersonId(random), newKey(random), labelOf(request)];
    await store.people.create(person, token, clock.now(), label);
    return { id: deviceIdOf(token), person, token, label, expiresAt: undefined };
  }

  /** Not charged as a creation, which others at the address could use up. A person's devices have a limit of their own. */
  async function addDevice(request: FastifyRequest, person: PersonId, isBorrowed: boolean): Promise<HeldPerson> {
    const token = newKey(random);
    const lifetime = isBorrowed ? BORROWED_DEVICE_LIFETIME : undefined;
    return { ...(await store.devices.add({ person, token, label: labelOf(request), lifetime })), token };
  }

  async function signIn(
    request: FastifyRequest,
    cookies: BrowserCookies,
    person: PersonId,
    isBorrowed: boolean,
  ): Promise<Identity> {
    const held = cookies.find(person);
    if (!held) checkRoomIn(cookies);
    const next =
      held && isBorrowed === (held.expiresAt !== undefined) ? held : await addDevice(request, person, isBorrowed);
    if (held && held !== next) await store.devices.signOut([held.id]);
    cookies.switchTo(next);
    return { person };
  }

  function ownerOf(request: FastifyRequest, code: string): Promise<PersonId> {
    return lookUpCode(request, context, () => store.people.withCode(code));
  }

  app.post("/api/tokens", async (request): Promise<Credentials> => {
    const { code, borrowed } = parseOrThrow(signInSchema, request.body);
    const { person, token } =
      code === undefined
        ? await createPerson(request)
        : await addDevice(request, await ownerOf(request, code), borrowed);
    return { person, token };
  });

  app.post("/api/session", async (request, reply): Promise<Identity> => {
    const { code, borrowed } = parseOrThrow(signInSchema, request.body);
    if (code !== undefined) {
      const person = await ownerOf(request, code);
      return signIn(request, await BrowserCookies.read(reply, context), person, borrowed);
    }
    const known = (await visitorOf(request, context)).person;
    if (known) return { person: known };
    const cookies = await BrowserCookies.read(reply, context);
    checkRoomIn(cookies);
    const created = await createPerson(request);
    cookies.switchTo(created);
    return { person: created.person };
  });

  app.get("/api/session/people", async (_request, reply): Promise<HeldPeople> => {
    const { people } = await BrowserCookies.read(reply, context);
    const named = people.map(async ({ person }) => ({ person, name: (await store.people.profileOf(person)).name }));
    return { people: await Promise.all(named) };
  });

  app.post("/api/session/switch", async (request, reply): Promise<Partial<Identity>> => {
    const { person } = parseOrThrow(switchSchema, request.body);
    const cookies = await BrowserCookies.read(reply, context);
    const next = person === undefined ? undefined : cookies.find(person);
    if (person !== undefined && !next) throw httpError("signedOut");
    cookies.switchTo(next);
    return { person };
  });

  app.post("/api/transfers", async (request): Promise<DeviceLink> => {
    const device = await ownDeviceOf(request, context);
    const key = newKey(random);
    await store.devices.offerLink(device, key, clock.now() + DEVICE_LINK_LIFETIME);
    return { key };
  });

  app.post("/api/transfers/redeem", async (request, reply): Promise<Identity> => {
    const { key } = parseOrThrow(deviceLinkSchema, request.body);
    const cookies = await BrowserCookies.read(reply, context);
    // Before the link is spent.
    checkRoomIn(cookies);
    const person = await store.devices.redeemLink(key, clock.now());
    if (!person) throw httpError("linkExpired");
    return signIn(request, cookies, person, false);
  });
}

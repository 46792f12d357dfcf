import type { FastifyInstance, FastifyRequest } from "fastify";
import { DEVICE_LINK_LIFETIME, type DeviceLink, deviceLinkSchema, type Identity } from "../api/http.ts";
import { newKey, newPersonId } from "../lib/ids.ts";
import { checkCreationRate } from "./charges.ts";
import type { Context } from "./context.ts";
import { httpError, parseOrThrow } from "./http-error.ts";
import { senderOf, setCookie, visitorOf } from "./identity.ts";

interface Credentials extends Identity {
  readonly token: string;
}

export function addPeopleRoutes(app: FastifyInstance, context: Context): void {
  const { store, clock, random } = context;

  async function createPerson(request: FastifyRequest): Promise<Credentials> {
    await checkCreationRate(request, context);
    const credentials = { person: newPersonId(random), token: newKey(random) };
    await store.people.create(credentials.person, credentials.token, clock.now());
    return credentials;
  }

  app.post("/api/tokens", createPerson);

  app.post("/api/session", async (request, reply): Promise<Identity> => {
    const known = (await visitorOf(request, context)).person;
    if (known) return { person: known };
    const { person, token } = await createPerson(request);
    setCookie(reply, token, context);
    return { person };
  });

  app.post("/api/transfers", async (request): Promise<DeviceLink> => {
    const { person } = await senderOf(request, context);
    const key = newKey(random);
    await store.people.offerDeviceLink(person, key, clock.now() + DEVICE_LINK_LIFETIME);
    return { key };
  });

  app.post("/api/transfers/redeem", async (request, reply): Promise<Identity> => {
    const { key } = parseOrThrow(deviceLinkSchema, request.body);
    const token = newKey(random);
    const person = await store.people.redeemDeviceLink(key, token, clock.now());
    if (!person) throw httpError("linkExpired");
    setCookie(reply, token, context);
    return { person };
  });
}

import type { FastifyInstance, FastifyRequest } from "fastify";
import { type Session, TRANSFER_LIFETIME, type Transfer, transferSchema } from "../api/http.ts";
import { newId, newKey } from "../table/keys.ts";
import type { Context } from "./context.ts";
import { checkCreationRate } from "./creation.ts";
import { senderOf, setCookie, visitorOf } from "./identity.ts";
import { checked, refused } from "./refusal.ts";

interface Credentials extends Session {
  readonly token: string;
}

export function addPeopleRoutes(app: FastifyInstance, context: Context): void {
  const { store, clock, random } = context;

  async function createPerson(request: FastifyRequest): Promise<Credentials> {
    await checkCreationRate(request, context);
    const credentials = { person: newId(random), token: newKey(random) };
    await store.people.create(credentials.person, credentials.token, clock.now());
    return credentials;
  }

  app.post("/api/tokens", createPerson);

  app.post("/api/session", async (request, reply): Promise<Session> => {
    const known = (await visitorOf(request, context)).person;
    if (known) return { person: known };
    const { person, token } = await createPerson(request);
    setCookie(reply, token, context);
    return { person };
  });

  app.post("/api/transfers", async (request): Promise<Transfer> => {
    const { person } = await senderOf(request, context);
    const key = newKey(random);
    await store.people.offerTransfer(person, key, clock.now() + TRANSFER_LIFETIME);
    return { key };
  });

  app.post("/api/transfers/redeem", async (request, reply): Promise<Session> => {
    const { key } = checked(transferSchema, request.body);
    const token = newKey(random);
    const person = await store.people.redeemTransfer(key, token, clock.now());
    if (!person) throw refused("linkExpired");
    setCookie(reply, token, context);
    return { person };
  });
}

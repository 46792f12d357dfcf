import { isDeepStrictEqual } from "node:util";
import type { FastifyInstance } from "fastify";
import { endpointSchema, type PushKey, subscriptionSchema, type Waiting } from "../api/push.ts";
import { canEncryptFor } from "../live/alerts/push-sender.ts";
import { tablesWaitingFor } from "../live/table-lists.ts";
import type { Context } from "./context.ts";
import { httpError, parseOrThrow } from "./http-error.ts";
import { deviceOf, ownDeviceOf } from "./identity.ts";
import { charge } from "./limits.ts";
import { languageOf } from "./link-preview.ts";

type Nothing = Record<string, never>;

export function addPushRoutes(app: FastifyInstance, context: Context): void {
  const { store, clock, alerts, rateLimits } = context;

  app.get("/api/push", async (): Promise<PushKey> => ({ key: (await alerts.sender.keys()).publicKey }));

  app.post("/api/push", async (request): Promise<Nothing> => {
    const { id: device, person } = await ownDeviceOf(request, context);
    const { endpoint, keys, language = languageOf(request), off } = parseOrThrow(subscriptionSchema, request.body);
    const url = new URL(endpoint);
    if (!alerts.sender.maySendTo(url)) throw httpError("unknownPushService", { host: url.host });
    if (!canEncryptFor(keys)) {
      throw httpError("badMessage", {
        problem: "keys: p256dh must be a P-256 point, and auth 16 bytes, in base64url.",
      });
    }
    const wanted = { person, device, endpoint, keys, language, off: [...new Set(off)] };
    const known = (await store.subscriptions.of(person)).find((other) => other.endpoint === endpoint);
    if (!known) charge(request, rateLimits.creations);
    // A page sends it again at each visit.
    if (!isDeepStrictEqual(known, { ...known, ...wanted })) await store.subscriptions.save(wanted, clock.now());
    return {};
  });

  app.post("/api/push/stop", async (request): Promise<Nothing> => {
    const { person } = await deviceOf(request, context);
    await store.subscriptions.remove(person, parseOrThrow(endpointSchema, request.body).endpoint);
    return {};
  });

  app.get("/api/me/waiting", async (request): Promise<Waiting> => {
    const { person } = await deviceOf(request, context);
    return { tables: await tablesWaitingFor(store, person) };
  });
}

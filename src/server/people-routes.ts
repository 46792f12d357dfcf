import { Readable } from "node:stream";
import type { FastifyInstance } from "fastify";
import type { Me } from "../api/http.ts";
import { type DeviceList, deletionSchema, type PersonalCode, renamingSchema, signOutSchema } from "../api/people.ts";
import { checkName } from "../lib/text.ts";
import { forgetPerson } from "../live/erasure.ts";
import type { Context } from "./context.ts";
import { BrowserCookies } from "./cookies.ts";
import { httpError, parseOrThrow, unwrap } from "./http-error.ts";
import { bearerOf, deviceOf, labelOf, ownDeviceOf } from "./identity.ts";
import { addressOf } from "./limits.ts";
import { withEnginesUpdated } from "./people-upkeep.ts";
import { personalData } from "./personal-data.ts";

type Nothing = Record<string, never>;

/** What a person may know and do about themselves. */
export function addPeopleRoutes(app: FastifyInstance, context: Context): void {
  const { store, random } = context;

  app.get("/api/me", async (request, reply): Promise<Me> => {
    const cookies = await BrowserCookies.read(reply, context);
    cookies.renew();
    const held = cookies.people.map(({ person }) => person).sort();
    const bearer = bearerOf(request.headers);
    const token = bearer ?? cookies.current?.token;
    const device = token === undefined ? undefined : await store.devices.identify(token);
    if (!device) return { name: "", hasCode: false, isBorrowed: false, held };

    const label = device.label || labelOf(request);
    if (label !== device.label) await store.devices.noteVisit(device.id, label);
    const { name, codeMadeAt } = await store.people.profileOf(device.person);
    const isBorrowed = device.expiresAt !== undefined;
    return { person: device.person, name, hasCode: codeMadeAt !== undefined, isBorrowed, held };
  });

  app.post("/api/me", async (request): Promise<{ name: string }> => {
    const { person } = await deviceOf(request, context);
    const name = unwrap(checkName(parseOrThrow(renamingSchema, request.body).name, []));
    await store.people.rename(person, name);
    return { name };
  });

  app.post("/api/me/code", async (request): Promise<PersonalCode> => {
    const { person } = await ownDeviceOf(request, context);
    // It would void the card that their organisers have made.
    if (await store.groups.managerOf(person)) throw httpError("managedMember");
    const code = (await store.people.replaceCodes([person], random)).get(person);
    if (code === undefined) throw httpError("notIdentified");
    return { code };
  });

  app.get("/api/me/devices", async (request): Promise<DeviceList> => {
    const { id, person } = await deviceOf(request, context);
    const devices = await store.devices.of(person);
    return {
      devices: devices.map(({ person: _, ...device }) => ({ ...device, isThis: device.id === id })),
      codeMadeAt: (await store.people.profileOf(person)).codeMadeAt,
      hasPlayed: await store.people.isInAnyLog(person),
      isManaged: (await store.groups.managerOf(person)) !== undefined,
    };
  });

  app.post("/api/me/sign-out", async (request, reply): Promise<Nothing> => {
    const { id, person } = await deviceOf(request, context);
    const { devices = [id] } = parseOrThrow(signOutSchema, request.body);
    if (devices.some((device) => device !== id)) await ownDeviceOf(request, context);
    const cookies = await BrowserCookies.read(reply, context);
    const theirs = (await store.devices.find(devices)).filter((device) => device.person === person);
    await store.devices.signOut(theirs.map((device) => device.id));
    if (theirs.some((device) => device.id === cookies.current?.id)) cookies.removeCurrent();
    return {};
  });

  app.get("/api/me/data", async (request, reply): Promise<Readable> => {
    const { person } = await ownDeviceOf(request, context);
    reply.type("application/json; charset=utf-8").header("content-disposition", 'attachment; filename="stolik.json"');
    return Readable.from(personalData({ person, address: addressOf(request) }, context), { objectMode: false });
  });

  app.post("/api/me/delete", async (request, reply): Promise<Nothing> => {
    const { person } = await ownDeviceOf(request, context);
    if (parseOrThrow(deletionSchema, request.body).person !== person) throw httpError("signedOut");
    const cookies = await BrowserCookies.read(reply, context);
    await withEnginesUpdated(forgetPerson(store, person), context);
    if (cookies.current?.person === person) cookies.removeCurrent();
    return {};
  });
}

import { once } from "node:events";
import { describe, expect, test } from "vitest";
import { WebSocket } from "ws";
import { PERSON_HEADER } from "../src/api/http.ts";
import { BORROWED_DEVICE_LIFETIME, MOST_PEOPLE_IN_A_BROWSER } from "../src/api/people.ts";
import { DAY } from "../src/lib/duration.ts";
import { tidyPeople } from "../src/server/people-upkeep.ts";
import { MOST_DEVICES } from "../src/store/devices.ts";
import { stolik } from "./support/cli.ts";
import { type Connection, Person, startMatch } from "./support/client.ts";
import { hasPostgres, usePostgres } from "./support/postgres.ts";
import { freezeDate, startTestSite } from "./support/site.ts";

const postgres = usePostgres();

const FIREFOX_ON_ANDROID = "Mozilla/5.0 (Android 14; Mobile; rv:128.0) Gecko/128.0 Firefox/128.0";

/** Keeps cookies as a browser does. */
class Browser extends Person {
  readonly cookies = new Map<string, string>();

  get cookie() {
    return [...this.cookies].map((pair) => pair.join("=")).join("; ");
  }

  override async request(method: string, path: string, body?: unknown, headers = {}) {
    const response = await super.request(method, path, body, { cookie: this.cookie, ...headers });
    for (const line of response.headers.getSetCookie()) {
      const [name, value] = line.split(";")[0].split("=");
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    return response;
  }
}

const get = async (person: Person, path: string) => (await person.request("GET", `api/${path}`)).body;
const post = async (person: Person, path: string, body = {}) =>
  (await person.request("POST", `api/${path}`, body)).body;
const codeOf = async (person: Person): Promise<string> => (await post(person, "me/code")).code;
const refused = (code: string) => ({ refusal: expect.objectContaining({ code }) });

async function signIn(url: string, code: string, borrowed = false) {
  const { person, token } = await post(new Person(url), "tokens", { code, borrowed });
  return new Person(url, person, token);
}

async function expectSignedOut(connection: Connection) {
  await expect.poll(() => connection.socket.readyState).toBe(WebSocket.CLOSED);
  expect(connection.denied).toEqual({ code: "signedOut" });
  expect(await get(connection.person, "me/devices")).toEqual(refused("notIdentified"));
}

describe("a personal code", () => {
  test("signs in however it is typed, is stored hashed, and is voided by the next", async () => {
    const { url, context, logLines } = await startTestSite();
    const ola = await Person.arrive(url);
    const code = await codeOf(ola);
    expect((await signIn(url, ` ${code.toLowerCase().replaceAll("-", " ")}\n`)).id).toBe(ola.id);
    const stored = JSON.stringify([await context.store.backend.db.selectFrom("codes").selectAll().execute(), logLines]);
    for (const form of [code, code.replaceAll("-", "")]) expect(stored).not.toContain(form);

    const next = await codeOf(ola);
    expect(await post(new Person(url), "tokens", { code })).toEqual(refused("unknownCode"));
    expect(await post(new Person(url), "session", { code: "" })).toEqual(refused("unknownCode"));
    expect(await post(new Person(url), "session", { code: next })).toEqual({ person: ola.id });
  });

  test("gets in from an address that has used up its wrong guesses and its new identities", async () => {
    const { url, context } = await startTestSite();
    const ola = await Person.arrive(url);
    const code = await codeOf(ola);
    const guess = async () => (await new Person(url).request("POST", "api/session", { code: "0".repeat(16) })).status;
    const statuses = await Promise.all(Array.from({ length: 35 }, guess));
    expect(statuses.sort()).toEqual([...Array(30).fill(403), ...Array(5).fill(429)]);
    context.rateLimits.creations.charge("127.0.0.1", 1e9);
    expect(await post(new Person(url), "tokens")).toEqual(refused("slowDown"));
    expect((await signIn(url, code)).id).toBe(ola.id);
  });

  test("keeps its person from being cleared as unused", async () => {
    const { url, clock, context } = await startTestSite();
    const [ola, jan] = [await Person.arrive(url), await Person.arrive(url)];
    await codeOf(ola);
    clock.advance(8 * DAY);
    await context.tables.clearUnused();
    expect([(await get(ola, "me")).person, (await get(jan, "me")).person]).toEqual([ola.id, undefined]);
  });

  test("comes from the operator too, who can also sign a thief out", async () => {
    const { url, data } = await startTestSite();
    const { id, players } = await startMatch([url, url]);
    const { person } = players[0];
    const old = await codeOf(person);
    const { stdout } = await stolik(["people", "code", person.id, "--sign-out", "--data", data]);
    await expectSignedOut(players[0]);
    expect(await post(new Person(url), "tokens", { code: old })).toEqual(refused("unknownCode"));
    expect((await (await signIn(url, stdout)).watch(id)).seat).toBe(0);
    expect(await stolik(["people", "code", "nobody", "--data", data])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("There is no person nobody."),
    });
  });
});

describe("devices", () => {
  test("are listed, and one that is signed out loses its sockets and its device link", async () => {
    const { url } = await startTestSite();
    const { id, players } = await startMatch([url, url]);
    const [laptop, jan] = players;
    const code = await codeOf(laptop.person);
    const { body } = await new Person(url).request(
      "POST",
      "api/tokens",
      { code },
      { "user-agent": FIREFOX_ON_ANDROID },
    );
    const phone = await new Person(url, body.person, body.token).watch(id);
    const link = await post(phone.person, "transfers");

    const { devices } = await get(laptop.person, "me/devices");
    const stolen = devices.find(({ isThis }) => !isThis);
    expect([devices.length, stolen.label]).toEqual([2, "Firefox, Android"]);
    await post(jan.person, "me/sign-out", { devices: [stolen.id] });
    expect((await get(phone.person, "me")).name).toBe("Ola");

    await post(laptop.person, "me/sign-out", { devices: [stolen.id] });
    await expectSignedOut(phone);
    expect(await post(new Person(url), "transfers/redeem", link)).toEqual(refused("linkExpired"));
    expect(await laptop.send({ type: "say", text: "still here" })).toBeUndefined();
  });

  test("a borrowed one plays, cannot keep the person or shut them out, and expires", async () => {
    const passTime = freezeDate();
    const { url, context } = await startTestSite();
    const { id, players } = await startMatch([url, url]);
    const ola = players[0].person;
    const code = await codeOf(ola);
    const library = await (await signIn(url, code, true)).watch(id);
    expect(await library.send({ type: "say", text: "hello" })).toBeUndefined();

    const devices = (await get(ola, "me/devices")).devices.map((device) => device.id);
    for (const path of ["me/code", "transfers", "me/delete", "me/sign-out"]) {
      expect(await post(library.person, path, { person: ola.id, devices })).toEqual(refused("borrowedDevice"));
    }
    expect(await get(library.person, "me/data")).toEqual(refused("borrowedDevice"));
    const { headers } = await new Person(url).request("POST", "api/session", { code, borrowed: true });
    expect(headers.get("set-cookie")).not.toMatch(/Max-Age|Expires/);

    passTime(BORROWED_DEVICE_LIFETIME);
    expect((await get(library.person, "me")).person).toBeUndefined();
    await tidyPeople(context);
    await expectSignedOut(library);
  });

  test("past the limit, the longest unused one goes", async () => {
    const passTime = freezeDate();
    const { url, context } = await startTestSite();
    const ola = await Person.arrive(url);
    passTime(1);
    for (let count = 0; count < MOST_DEVICES; count++) {
      await context.store.devices.add({ person: ola.id, token: `token-${count}`, label: "" });
    }
    expect((await get(ola, "me")).person).toBeUndefined();
    expect(await context.store.devices.of(ola.id)).toHaveLength(MOST_DEVICES);
  });

  test.runIf(hasPostgres)("500 people get codes at once, and are signed out and deleted across nodes", async () => {
    const databaseUrl = await postgres.createDatabase();
    const [one, other] = [await startTestSite({ databaseUrl }), await startTestSite({ databaseUrl })];
    const { store, random } = one.context;
    const pupils = Array.from({ length: 500 }, (_, index) => ({ id: `pupil${index}`, name: `Pupil ${index}` }));
    const ids = pupils.map(({ id }) => id);
    for (const _ of ["first", "again"]) await store.people.createMany(pupils, 0);
    const codes = await store.people.replaceCodes([...ids, "nobody"], random);
    expect(new Set(codes.values()).size).toBe(500);

    const pupil = await signIn(other.url, codes.get("pupil7"));
    expect(await get(pupil, "me")).toMatchObject({ person: "pupil7", name: "Pupil 7", hasCode: true });
    const connection = await pupil.watch((await pupil.create()).id);
    expect(await store.devices.signOutEverywhere(ids)).toBe(1);
    await expectSignedOut(connection);

    const { players } = await startMatch([other.url, other.url]);
    const ola = new Person(one.url, players[0].person.id, players[0].person.token);
    expect(await get(ola, "me/data")).toMatchObject({ profile: { name: "Ola" }, tables: [{ status: "playing" }] });
    await post(ola, "me/delete", { person: ola.id });
    await expect.poll(() => players[1].table.members.get(ola.id)?.name).toBe("");
  });
});

describe("a shared browser", () => {
  test("keeps whoever was there through a code, a device link, someone new and a sign-out", async () => {
    const { url } = await startTestSite();
    const tablet = new Browser(url);
    const first = (await post(tablet, "session")).person;
    await tablet.create({ name: "Ewa" });
    const [ola, jan] = [await Person.arrive(url), await Person.arrive(url)];
    const code = await codeOf(ola);
    for (const _ of ["first", "again"]) await post(tablet, "session", { code });
    expect((await get(ola, "me/devices")).devices).toHaveLength(2);
    await post(tablet, "transfers/redeem", await post(jan, "transfers"));
    await post(tablet, "session/switch");
    const last = (await post(tablet, "session")).person;
    expect((await get(tablet, "me")).held.sort()).toEqual([first, ola.id, jan.id, last].sort());
    expect((await get(tablet, "tables")).mine).toEqual([]);

    await post(tablet, "me/sign-out");
    expect((await get(tablet, "me")).person).toBeUndefined();
    expect(tablet.cookies.size).toBe(3);
    expect(await post(tablet, "session/switch", { person: last })).toEqual(refused("signedOut"));
    expect((await get(tablet, "session/people")).people).toContainEqual({ person: first, name: "Ewa" });
    await post(tablet, "session/switch", { person: first });
    expect((await get(tablet, "tables")).mine).toHaveLength(1);

    const renewed = (await tablet.request("GET", "api/me")).headers.getSetCookie();
    expect(renewed).toEqual(Array(4).fill(expect.stringMatching(/Max-Age=34560000;.*HttpOnly/)));
  });

  test("never does one person's request, or opens their socket, as the next", async () => {
    const { url } = await startTestSite();
    const tablet = new Browser(url);
    const { person } = await post(tablet, "session");
    const { id, keys } = await tablet.create();
    await post(tablet, "session", { code: await codeOf(await Person.arrive(url)) });
    for (const path of ["session", "tables", "me/code", "me/sign-out"]) {
      const { body } = await tablet.request("POST", `api/${path}`, {}, { [PERSON_HEADER]: person });
      expect(body).toEqual(refused("signedOut"));
    }

    const socket = new WebSocket(new URL("api/socket", url), { headers: { cookie: tablet.cookie } });
    await once(socket, "open");
    socket.send(JSON.stringify({ type: "watch", table: id, key: keys.invite, person }));
    socket.send(JSON.stringify({ type: "command", id: "1", command: { type: "join", name: "Jan" } }));
    const [[frame]] = await Promise.all([once(socket, "message"), once(socket, "close")]);
    expect(JSON.parse(frame)).toEqual({ type: "denied", ...refused("signedOut") });
    expect(JSON.stringify(await tablet.view(id, keys.invite))).not.toContain('"Jan"');
  });

  test("that is full refuses the next person, and spends no link", async () => {
    const { url } = await startTestSite();
    const tablet = new Browser(url);
    for (let count = 0; count < MOST_PEOPLE_IN_A_BROWSER; count++) {
      await post(tablet, "session");
      await post(tablet, "session/switch");
    }
    const ola = await Person.arrive(url);
    const link = await post(ola, "transfers");
    expect(await post(tablet, "session")).toEqual(refused("browserFull"));
    expect(await post(tablet, "transfers/redeem", link)).toEqual(refused("browserFull"));
    expect(await post(new Person(url), "transfers/redeem", link)).toEqual({ person: ola.id });
    expect((await get(tablet, "me")).held).toHaveLength(MOST_PEOPLE_IN_A_BROWSER);
  });
});

describe("a person's data", () => {
  test("downloads with their words and their view of each game, and nobody's secrets", async () => {
    const { url } = await startTestSite();
    const { id, keys, players } = await startMatch([url, url], { game: "crossword" });
    const [ola, jan] = players;
    const code = await codeOf(ola.person);
    await ola.send({ type: "say", text: 'Żółw "mine"' });
    await jan.send({ type: "say", text: "his line" });

    const { body, text } = await ola.person.request("GET", "api/me/data");
    expect(body.profile).toMatchObject({ person: ola.person.id, name: "Ola" });
    expect(body.namesAndChat).toMatchObject([{ id, events: [{ name: "Ola" }, { text: 'Żółw "mine"' }] }]);
    const seen = (await ola.person.view(id)).entries.filter(({ event }) => event.type !== "said");
    expect(body.tables).toEqual([{ id, status: "playing", entries: seen }]);
    for (const secret of ["his line", code, ola.person.token, keys.invite]) expect(text).not.toContain(secret);
  });

  test("holds the results of their finished games", async () => {
    const { url } = await startTestSite();
    const { id, players } = await startMatch([url, url]);
    await players[1].send({ type: "resign" });
    const { results } = await get(players[0].person, "me/data");
    expect(results).toMatchObject([{ id, players: [{ name: "Ola" }, { name: "Jan", withdrew: "resigned" }] }]);
  });

  test("is erased by its owner, from open pages too", async () => {
    const { url, context } = await startTestSite();
    const { id, players } = await startMatch([url, url]);
    const [ola, jan] = players;
    const code = await codeOf(ola.person);
    await ola.send({ type: "say", text: "my words" });
    expect(await post(ola.person, "me/delete", { person: jan.person.id })).toEqual(refused("signedOut"));

    expect(await post(ola.person, "me/delete", { person: ola.person.id })).toEqual({});
    await expectSignedOut(ola);
    await jan.until(() => jan.table.members.get(ola.person.id)?.name === "");
    expect(JSON.stringify(await jan.person.view(id))).not.toMatch(/"Ola"|my words/);
    expect(await post(new Person(url), "tokens", { code })).toEqual(refused("unknownCode"));
    expect(await context.store.people.unfinishedErasures()).toEqual([]);
  });

  test("is erased by the server if the erasure was cut short", async () => {
    const { url, context } = await startTestSite();
    const { id, players } = await startMatch([url, url]);
    await context.store.people.delete(players[0].person.id);
    await tidyPeople(context);
    expect(JSON.stringify(await players[1].person.view(id))).not.toContain('"Ola"');
  });
});

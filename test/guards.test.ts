import { once } from "node:events";
import { describe, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { CODE_HEADER } from "../src/api/http.ts";
import { LARGEST_MESSAGE_BYTES } from "../src/api/socket.ts";
import { LARGEST_RECORD_BYTES } from "../src/games/game.ts";
import { RATE_WINDOW } from "../src/live/rate-limit.ts";
import { MOST_LIVE_TABLES_HOSTED, UNUSED_LIFETIME } from "../src/live/table-service.ts";
import { OutgoingMessage } from "../src/log/watchers.ts";
import { DEFAULT_RATE_LIMIT } from "../src/server/limits.ts";
import { Person, startMatch } from "./support/client.ts";
import { freezeDate, startTestSite } from "./support/site.ts";

const PLAN = { game: "gomoku", name: "Ola" };

function socketTo(url: string, headers: Record<string, string> = {}) {
  const socket = new WebSocket(`${url.replace("http", "ws")}api/socket`, { headers });
  onTestFinished(() => socket.terminate());
  return socket;
}

describe("another site's page", () => {
  test.each(["https://elsewhere.example", "null", "http://127.0.0.1:1"])(
    "at %s can neither write nor connect",
    async (origin) => {
      const { url } = await startTestSite();
      const ola = await Person.arrive(url);
      expect((await ola.request("POST", "api/tables", PLAN, { origin })).body).toEqual({
        refusal: { code: "wrongOrigin" },
      });
      await expect(once(socketTo(url, { origin }), "open")).rejects.toThrow("403");
      await once(socketTo(url, { origin: new URL(url).origin }), "open");
    },
  );

  test("cannot frame ours, which runs no inline or foreign code", async () => {
    const { url } = await startTestSite();
    const policy = (await new Person(url).request("GET", "")).headers.get("content-security-policy");
    expect(policy).toContain("default-src 'self'");
    expect(policy).toContain("frame-ancestors 'none'");
    expect(policy).not.toMatch(/unsafe|\*|https?:/);
  });
});

test("the database is not under the web root", async () => {
  const { url } = await startTestSite();
  for (const path of ["stolik.sqlite", "assets/..%2f..%2fcli/main.js", "%2e%2e/%2e%2e/package.json"]) {
    expect((await new Person(url).request("GET", path)).status).toBeGreaterThanOrEqual(400);
  }
});

test("an operator can ask for a code to create tables, and guests need none", async () => {
  const { url } = await startTestSite({ createCode: "żubr 7" });
  const [ola, jan] = [await Person.arrive(url), await Person.arrive(url)];
  const create = (code: string) => ola.request("POST", "api/tables", PLAN, { [CODE_HEADER]: code });
  for (const wrong of ["", "zubr", "%"]) expect((await create(wrong)).body).toEqual({ refusal: { code: "wrongCode" } });
  expect((await ola.request("POST", "api/records/crossword", Buffer.from("#"))).status).toBe(403);
  const { id, keys } = (await create(encodeURIComponent("żubr 7"))).body;
  expect((await jan.send(id, { type: "join", name: "Jan" }, keys.invite)).refusal).toBeUndefined();
});

test("metrics are off by default, and otherwise need their token", async () => {
  expect((await new Person((await startTestSite()).url).request("GET", "metrics")).status).toBe(404);
  const { url } = await startTestSite({ metricsToken: "secret" });
  await (await startMatch([url, url])).players[0].do({ type: "say", text: "hej" });
  expect((await new Person(url, "", "guess").request("GET", "metrics")).status).toBe(401);
  const { text } = await new Person(url, "", "secret").request("GET", "metrics");
  expect(text).toContain("stolik_connections 2\n");
  expect(text).toContain('stolik_command_seconds_count{outcome="done"} 1\n');
});

describe("limits", () => {
  test("a class of 40 behind one address fits the defaults, with two tabs each", async () => {
    const { url } = await startTestSite({ rateLimit: DEFAULT_RATE_LIMIT });
    const matches = await Promise.all(Array.from({ length: 20 }, () => startMatch([url, url])));
    const tabs = await Promise.all(matches.flatMap(({ id, players }) => players.map(({ person }) => person.watch(id))));
    expect(tabs.map(({ denied }) => denied)).toEqual(Array(40).fill(undefined));
  });

  test("connections from one address, which a forwarded header does not get round", async () => {
    const { url } = await startTestSite({ connectionsPerAddress: 2 });
    const { id, players } = await startMatch([url, url]);
    const [message] = await once(socketTo(url, { "x-forwarded-for": "127.0.0.9" }), "message");
    expect(JSON.parse(message)).toEqual({ type: "denied", refusal: { code: "tooManyConnections" } });
    await players[0].close();
    await expect.poll(async () => (await players[0].person.watch(id)).denied).toBeUndefined();
  });

  test("the size of a message, a request and a file", async () => {
    const { url } = await startTestSite();
    const [ola] = (await startMatch([url, url])).players;
    const tooLong = { ...PLAN, name: "x".repeat(LARGEST_MESSAGE_BYTES) };
    const refusal = (bytes: number) => ({ refusal: { code: "tooLarge", params: { bytes } } });
    expect((await ola.person.request("POST", "api/tables", tooLong)).body).toEqual(refusal(LARGEST_MESSAGE_BYTES));
    const file = Buffer.alloc(LARGEST_RECORD_BYTES + 1);
    expect((await ola.person.request("POST", "api/records/crossword", file)).body).toEqual(
      refusal(LARGEST_RECORD_BYTES),
    );
    ola.socket.send(JSON.stringify(tooLong));
    expect((await once(ola.socket, "close"))[0]).toBe(1009);
  });

  test("the rate of messages: refused for a while, and cut off in a flood", async () => {
    const { url } = await startTestSite({ rateLimit: 1 });
    const advance = freezeDate();
    const [ola, jan] = (await startMatch([url, url])).players;
    const say = () => ola.send({ type: "say", text: "spam" });
    for (let sent = 1; sent < 10; sent++) expect(await say()).toBeUndefined();
    expect(await say()).toEqual({ code: "slowDown" });
    await jan.do({ type: "say", text: "not me" });
    advance(RATE_WINDOW);
    expect(await say()).toBeUndefined();
    for (let sent = 0; sent < 40; sent++) ola.socket.send("{}");
    expect((await once(ola.socket, "close"))[0]).toBe(1008);
  });

  test("the rate at which one address creates people and tables, rematches included", async () => {
    const { url, context } = await startTestSite({ rateLimit: 1 });
    const [ola] = (await startMatch([url, url])).players;
    await ola.do({ type: "resign" });
    while (context.rateLimits.creations.allows("127.0.0.1"));
    const slowDown = { refusal: { code: "slowDown" } };
    expect(await new Person(url).request("POST", "api/tokens")).toMatchObject({ status: 429, body: slowDown });
    expect((await ola.person.request("POST", "api/tables", PLAN)).body).toEqual(slowDown);
    expect(await ola.person.send(ola.id, { type: "rematch" })).toEqual(slowDown);
    expect(await ola.send({ type: "rematch" })).toEqual(slowDown.refusal);
  });

  test("the rate of requests from one address, in which a long log counts for more", async () => {
    freezeDate();
    const { url, context } = await startTestSite({ rateLimit: 1 });
    const ola = await Person.arrive(url);
    const { id } = await ola.create();
    for (let line = 0; line < 500; line++)
      await context.tables.submit(id, { person: ola.id }, `${line}`, { type: "say", text: "hej" });
    let views = 0;
    while (!(await ola.view(id)).refusal) views++;
    expect(views).toBeLessThan(30);
    expect((await ola.watch(id)).denied).toEqual({ code: "slowDown" });
    expect((await ola.request("GET", "healthz")).status).toBe(200);
  });

  test("the rate of new sockets from one address, even if they watch nothing", async () => {
    freezeDate();
    const { url, context } = await startTestSite({ rateLimit: 1 });
    context.rateLimits.requests.charge("127.0.0.1", 100);
    const socket = socketTo(url);
    socket.on("open", () => socket.send(JSON.stringify({ type: "ping" })));
    const [message] = await once(socket, "message");
    expect(JSON.parse(message)).toEqual({ type: "denied", refusal: { code: "slowDown" } });
  });

  test("unfinished tables a person, until one is closed", async () => {
    const { url } = await startTestSite();
    const ola = await Person.arrive(url);
    const [first] = await Promise.all(Array.from({ length: MOST_LIVE_TABLES_HOSTED }, () => ola.create()));
    expect((await ola.request("POST", "api/tables", PLAN)).body.refusal.code).toBe("tooManyTables");
    await ola.send(first.id, { type: "close" });
    await ola.create();
  });

  test("a reader that stalls is dropped, and the table plays on", async () => {
    const { url, context } = await startTestSite();
    const { id, players } = await startMatch([url, url]);
    const [ola, jan] = players;
    await jan.until(() => jan.presence?.people.length === 2);
    ola.socket.pause();
    // Chat alone is capped below what the system's own buffers take, so this sends bulk directly.
    const watchers = context.tables.engine.get(id).watchers.all;
    const bulk = new OutgoingMessage({ type: "refused", id: "x".repeat(50_000), refusal: { code: "bulk" } });
    for (let sent = 0; sent < 1000 && watchers.size === 2; sent++) {
      const received = jan.next(({ type }) => type === "refused");
      for (const watcher of watchers.keys()) watcher.tell(bulk);
      await received;
    }
    expect([...watchers.keys()].map(({ visitor }) => visitor.person)).toEqual([jan.person.id]);
    await jan.do({ type: "say", text: "still here" });
  });

  test("a connection that never asks for a table is dropped, and one that answers pings is kept", async () => {
    const { url, app } = await startTestSite();
    const [ola] = (await startMatch([url, url])).players;
    const idler = socketTo(url);
    await once(idler, "open");
    app.sockets.checkPulses();
    await Promise.all([once(idler, "ping"), once(ola.socket, "ping")]);
    await ola.do({ type: "say", text: "after my pong" });
    app.sockets.checkPulses();
    await once(idler, "close");
    await ola.do({ type: "say", text: "still here" });
  });

  test("empty tables and unused people are cleared in time, and games never are", async () => {
    const { url, clock, context } = await startTestSite();
    const [ola] = (await startMatch([url, url])).players;
    const passerBy = await Person.arrive(url);
    const empty = await ola.person.create();
    clock.advance(UNUSED_LIFETIME + 1);
    await context.tables.clearUnused();
    expect(await ola.person.view(empty.id)).toEqual({ refusal: { code: "noSuchTable" } });
    expect((await passerBy.request("POST", "api/tables", PLAN)).status).toBe(401);
    expect((await ola.person.view(ola.id)).status).toBe("playing");
  });
});

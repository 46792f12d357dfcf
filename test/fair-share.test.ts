import { EventEmitter, once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Piscina } from "piscina";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { MOST_GCG_MOVES } from "../src/games/crossword/gcg/refusals.ts";
import { DAY, MINUTE } from "../src/lib/duration.ts";
import { range } from "../src/lib/list.ts";
import { MOST_REVIEWS } from "../src/live/reviewer.ts";
import { TABLE_KIND } from "../src/live/table-kind.ts";
import { PAGE_ENTRIES } from "../src/store/backend.ts";
import { Person, startMatch } from "./support/client.ts";
import { freezeDate, startTestSite, type TestSite } from "./support/site.ts";
import { storedLog, storeTable } from "./support/tables.ts";

const BEHIND_A_PROXY = { trustProxy: ["loopback"] };
const ONLY_BOTS = { seats: 2, sit: false, bots: ["easy" as const, "easy" as const], autoStart: true };
const PLAYERS = "#player1 ola Ola\n#player2 jan Jan\n";

function from(address: string) {
  return { "x-forwarded-for": address };
}

/** Holds every job at the door of its thread until `open`. */
function holdJobs() {
  const gate = new EventEmitter().setMaxListeners(0);
  const opened = once(gate, "open");
  const { run } = Piscina.prototype;
  const started = vi.spyOn(Piscina.prototype, "run").mockImplementation(function (this: Piscina, ...job) {
    return opened.then(() => run.apply(this, job));
  });
  const open = () => void gate.emit("open");
  onTestFinished(() => {
    open();
    started.mockRestore();
  });
  return { jobs: () => started.mock.calls.map(([{ job }]) => job), open };
}

/** A table with a long log that is not in memory. */
async function storeLongTable({ context, clock }: TestSite, host: Person, lines: number) {
  const opening = (await storedLog(context.store, (await host.create()).id)).map(({ entry }) => entry.event);
  const chat = range(lines).map(() => ({ type: "said", person: host.id, text: "hej" }) as const);
  await storeTable(context.store, "long", [...opening, ...chat], clock.now());
  return opening.length + lines;
}

describe("bots", () => {
  test("someone else's bot goes before the many that one address has waiting, under whatever identities", async () => {
    const { url, context, data } = await startTestSite(BEHIND_A_PROXY);
    const { jobs, open } = holdJobs();
    async function play(address: string, side: number) {
      const person = await Person.arrive(url);
      const { id } = await person.create({ seats: 2, bots: ["easy"], autoStart: true, settings: { side } });
      const command = { type: "move", turn: 0, action: { type: "place", cell: 0 } };
      await person.request("POST", `api/tables/${id}/commands`, { id: "first", command }, from(address));
    }
    for (const _ of range(30)) await play("127.0.0.22", 7);
    await play("127.0.0.33", 5);
    await expect.poll(() => jobs().length + context.bots.waiting).toBe(31);
    const threads = jobs().length;
    open();
    await expect.poll(() => jobs().length).toBe(31);
    expect(jobs().findIndex(({ settings }) => settings.side === 5)).toBeLessThan(2 * threads);
    for (const file of readdirSync(data).filter((name) => name.includes("sqlite"))) {
      expect(readFileSync(join(data, file), "latin1")).not.toContain("127.0.0.22");
    }
  });

  test("a table with no person playing runs in the background, and only while it is watched", async () => {
    const { url, context, clock } = await startTestSite();
    const run = vi.spyOn(context.bots, "run");
    const ola = await Person.arrive(url);
    const { id } = await ola.create({ ...ONLY_BOTS, settings: { side: 27, row: 9 } });
    expect(await context.store.logs.claimDue(TABLE_KIND, clock.now() + DAY, 0)).toEqual([]);
    expect(run).not.toHaveBeenCalled();

    const watcher = await ola.watch(id);
    await watcher.until(() => (watcher.table.match?.turn ?? 0) > 2);
    expect(new Set(run.mock.calls.map(([, { priority }]) => priority))).toEqual(new Set(["background"]));
    await watcher.close();
    const hasLeftMemory = () => {
      clock.advance(2 * MINUTE);
      return context.tables.sweep().then(() => context.tables.engine.size === 0);
    };
    await expect.poll(hasLeftMemory).toBe(true);
    expect((await ola.view(id)).status).toBe("playing");
  });

  test("a script that keeps reading such a table sees it played to the end", async () => {
    const ola = await Person.arrive((await startTestSite()).url);
    const { id } = await ola.create({ ...ONLY_BOTS, settings: { side: 3, row: 3, flat: true } });
    await expect.poll(async () => (await ola.view(id)).status).toBe("finished");
  });
});

describe("reviews", () => {
  test("an address that has asked for too many is refused alone, and another's review goes next", async () => {
    const { context } = await startTestSite();
    const { jobs, open } = holdJobs();
    const ask = (table: string, address: string, side = 7) => {
      const settings = { rules: "free", side, row: 5, flat: true, swap: false };
      const events = [{ type: "withdrew", seat: 0 }];
      const game = { game: "gomoku", settings, names: ["", ""], events, isFinished: true, learners: [] } as const;
      return context.reviewer.request(table, address, async () => game);
    };
    for (const table of range(MOST_REVIEWS.address)) expect((await ask(`${table}`, "a")).ok).toBe(true);
    expect(await ask("one more", "a")).toEqual({ ok: false, refusal: { code: "botsBusy" } });
    expect((await ask("another's", "b", 5)).ok).toBe(true);
    open();
    await expect.poll(() => jobs()[1]?.settings.side).toBe(5);
  });

  test("one that throws says so, is logged once and does not start again", async () => {
    const { url, context, logLines } = await startTestSite();
    const [ola] = (await startMatch([url, url])).players;
    await ola.do({ type: "resign" });
    const run = vi.spyOn(context.bots, "run").mockRejectedValue(new Error("broken"));
    const review = () => ola.person.request("POST", `api/tables/${ola.id}/review`);
    await review();
    for (const _ of range(3)) {
      expect(await review()).toMatchObject({ status: 500, body: { refusal: { code: "reviewFailed" } } });
    }
    expect(run).toHaveBeenCalledOnce();
    expect(logLines.filter((line) => line.includes("a review failed"))).toHaveLength(1);
  });
});

describe("reading", () => {
  test("is charged before it is done, so requests sent all at once do not all pass", async () => {
    freezeDate();
    const site = await startTestSite({ ...BEHIND_A_PROXY, rateLimit: 1 });
    const ola = await Person.arrive(site.url);
    const length = await storeLongTable(site, ola, 4 * PAGE_ENTRIES);
    const answers = await Promise.all(range(40).map(() => ola.view("long")));
    const passed = answers.filter(({ refusal }) => !refusal);
    expect(passed.length).toBeLessThanOrEqual(3);
    expect(passed[0].entries.map(({ seq }: { seq: number }) => seq)).toEqual(range(length).map((index) => index + 1));
    expect((await ola.watch("long")).denied).toEqual({ code: "slowDown" });
    expect((await ola.request("GET", "api/tables/long", undefined, from("127.0.0.2"))).status).toBe(200);
  });

  test("a change of seat pays for the log that is sent again, and chat goes on when that is refused", async () => {
    freezeDate();
    const site = await startTestSite({ rateLimit: 1 });
    const person = await Person.arrive(site.url);
    await storeLongTable(site, person, 1800);
    const ola = await person.watch("long");
    await ola.do({ type: "stand" });
    expect(await ola.send({ type: "sit" })).toEqual({ code: "slowDown" });
    expect(await person.send("long", { type: "sit" })).toEqual({ refusal: { code: "slowDown" } });
    await ola.do({ type: "say", text: "hej" });
  });

  test.each([
    ["GET", "", undefined],
    ["GET", "?after=99999", undefined],
    ["GET", "/record", undefined],
    ["POST", "/review", undefined],
    ["POST", "/commands", { id: "a", command: { type: "resign" } }],
  ])("a stranger pays for the table that %s %s loads", async (method, path, body) => {
    freezeDate();
    const site = await startTestSite({ rateLimit: 1 });
    const [ola, stranger] = [await Person.arrive(site.url), await Person.arrive(site.url)];
    await storeLongTable(site, ola, 5000);
    expect((await stranger.request(method, `api/tables/long${path}`, body)).status).toBe(404);
    expect(site.context.rateLimits.entries.allows("127.0.0.1")).toBe(false);
  });
});

test("imports are charged by size, and a record of too many moves is refused", async () => {
  freezeDate();
  const ola = await Person.arrive((await startTestSite({ ...BEHIND_A_PROXY, rateLimit: 1 })).url);
  const open = async (text: string, address: string) =>
    (await ola.request("POST", "api/records/crossword", Buffer.from(PLAYERS + text), from(address))).body.refusal?.code;
  const passes = (moves: number) => ">ola: - +0 0\n>jan: - +0 0\n".repeat(moves / 2);
  async function countPassing(text: string, address: string) {
    let count = 0;
    while (!(await open(text, address))) count++;
    expect(await open(text, address)).toBe("slowDown");
    return count;
  }
  expect(await open(passes(4998), "127.0.0.2")).toBe("tooManyMoves");
  expect(await countPassing(passes(MOST_GCG_MOVES), "127.0.0.3")).toBeLessThan(20);
  expect(await countPassing(`#note ${"a".repeat(400_000)}\n`, "127.0.0.4")).toBe(2);
  expect(await open(passes(2), "127.0.0.5")).toBeUndefined();
});

test("the addresses of one IPv6 /64 count as one, for requests and for sockets", async () => {
  freezeDate();
  const { url } = await startTestSite({ ...BEHIND_A_PROXY, rateLimit: 1, connectionsPerAddress: 1 });
  const status = async (address: string) =>
    (await new Person(url).request("GET", "api/site", undefined, from(address))).status;
  for (const host of range(100)) expect(await status(`2001:db8:0:1::${host}`)).toBe(200);
  expect(await status("2001:db8:0:1:ffff::1")).toBe(429);
  expect(await status("2001:db8:0:2::1")).toBe(200);

  function connect(address: string) {
    const socket = new WebSocket(`${url.replace("http", "ws")}api/socket`, { headers: from(address) });
    onTestFinished(() => socket.terminate());
    return socket;
  }
  await once(connect("2001:db8:0:3::1"), "open");
  const [message] = await once(connect("2001:db8:0:3::2"), "message");
  expect(JSON.parse(message).refusal).toEqual({ code: "tooManyConnections" });
});

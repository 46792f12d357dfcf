import { once } from "node:events";
import { createServer } from "node:net";
import { setImmediate } from "node:timers/promises";
import { describe, expect, it, onTestFinished } from "vitest";
import type { Connection } from "../../src/classic/connection.ts";
import { chatXml, moveXml, requestXml, STREAM } from "../../src/classic/gomoku/samples.testing.ts";
import { LARGEST_BACKLOG_BYTES, MOST_CONNECTIONS, MOST_UNJOINED, TIME_TO_ABANDON } from "../../src/classic/limits.ts";
import { Listener } from "../../src/classic/listener.ts";
import { en } from "../../src/classic/messages/en.ts";
import { PROTOCOLS } from "../../src/classic/registry.ts";
import { DAY, SECOND } from "../../src/lib/duration.ts";
import { range } from "../../src/lib/list.ts";
import { Person } from "../support/client.ts";
import { hasPostgres, usePostgres } from "../support/postgres.ts";
import { freePort } from "../support/programs.ts";
import { startServer } from "../support/server.ts";
import { freezeDate, ManualClock, startTestSite } from "../support/site.ts";
import { classicTable, portIn, portRange, tableAt } from "./tables.ts";
import { isListening, Wire } from "./wire.ts";

async function join(port: number, name = "Jan", mode = "player") {
  const wire = await Wire.to(port, "utf8");
  wire.send(STREAM, requestXml(name, mode));
  await wire.upTo("</joinACK>");
  return wire;
}

async function occupy(port: number) {
  const other = createServer().listen(port, "127.0.0.1");
  await once(other, "listening");
  onTestFinished(() => void other.close());
}

const sameAt = (url: string, { id, token }: Person) => new Person(url, id, token);

describe("a classic table", () => {
  it.each([
    [{ game: "crossword" }, { settings: { language: "pl", judging: "vote" }, timeoutForfeits: true }],
    [{ game: "crossword", settings: { judging: "automatic" } }, { settings: { judging: "automatic" } }],
    [{ game: "battleship", settings: { openFleets: true } }, { timeoutForfeits: true }],
    [{ game: "gomoku" }, { settings: { rules: "classic", row: 5, scale: 2 }, timeoutForfeits: false }],
  ] as const)("planned as %j is set up as %j", async (plan, setup) => {
    expect((await classicTable(plan)).ola.table.setup).toMatchObject(setup);
  });

  it("is refused rules that its protocol cannot say", async () => {
    const ola = await Person.arrive((await startTestSite({ classicPorts: await portRange() })).url);
    const plans = [
      { game: "crossword", settings: { language: "en" } },
      { game: "crossword", settings: { judging: "challenge" } },
      { game: "battleship" },
      { game: "gomoku", settings: { rules: "free" } },
      { game: "gomoku", clock: { kind: "bank", seconds: 60 } },
    ];
    for (const plan of plans) {
      const { body } = await ola.request("POST", "api/tables", { name: "Ola", classic: true, ...plan });
      expect([plan, body.refusal?.code]).toEqual([plan, "notClassicRules"]);
    }
  });

  it("skips a port that another program holds, and shows its own only to those invited", async () => {
    const classicPorts = await portRange();
    await occupy(classicPorts.from);
    const { site, id, keys, ola, port } = await classicTable({}, { classicPorts });
    expect(port).toBeGreaterThan(classicPorts.from);
    expect(ola.rights.classicAddress).toBe(`localhost:${port}`);
    expect((await new Person(site.url).view(id, keys.watch)).rights.classicAddress).toBeUndefined();
  });

  it.each(["finished", "closed", "deleted"])("gives up its port once %s", async (fate) => {
    const only = await freePort();
    const { site, id, ola, port } = await classicTable(
      { autoStart: false },
      { classicPorts: { from: only, to: only } },
    );
    const second = await ola.person.request("POST", "api/tables", { game: "gomoku", name: "Ola", classic: true });
    expect(second.body.refusal.code).toBe("noClassicPort");

    const wire = await join(port);
    if (fate === "finished") await ola.do({ type: "start" }).then(() => ola.do({ type: "resign" }));
    if (fate === "closed") await ola.person.send(id, { type: "close" });
    if (fate === "deleted") await site.context.store.tables.delete(id);
    expect(await wire.rest()).toContain(fate === "finished" ? "Jan wins." : "The table is closed.");
    await expect.poll(() => isListening(port)).toBe(false);
    expect((await tableAt(site.url, {})).port).toBe(port);
  });

  it("gives up its port after a week in which nothing happens, unless a client is connected", async () => {
    const { site, ola, port } = await classicTable({});
    const attended = await tableAt(site.url, {});
    const lively = await tableAt(site.url, {});
    await join(attended.port);
    site.clock.advance(TIME_TO_ABANDON - DAY);
    await lively.ola.do({ type: "say", text: "Tomorrow?" });
    site.clock.advance(DAY);
    await site.ports?.renew();
    const ports = [port, attended.port, lively.port];
    expect(await Promise.all(ports.map(isListening))).toEqual([false, true, true]);
    await ola.until(() => ola.rights.classicAddress === undefined);
  });
});

describe("a restart", () => {
  it("forfeits nobody, keeps the port, and lets a bot take the seat at once", async () => {
    const { site, classicPorts, id, ola, port } = await classicTable({ autoStart: true });
    const wire = await join(port);
    await ola.until(() => ola.isMyTurn);
    await ola.move({ type: "place", cell: 0 });
    await site.stop();
    expect(await wire.rest()).toContain(`${chatXml("server: The server is stopping.")}</stream>`);

    const again = await startTestSite({ data: site.data, classicPorts });
    const back = await sameAt(again.url, ola.person).watch(id);
    expect([back.table.status, portIn(back.rights.classicAddress)]).toEqual(["playing", port]);
    await (await join(port, "Ugo", "spectator")).upTo(`<history>${moveXml(0, 0, 0, 0)}</history>`);
    await back.do({ type: "propose", proposal: { kind: "lend", seat: 1 } });
    await back.until(() => back.isMyTurn);
  });

  it("after a crash frees the seats of a table that had not started, and moves off a port that is taken", async () => {
    const { from, to } = await portRange();
    const server = await startServer({ args: ["--classic-ports", `${from}-${to}`] });
    const { id, ola, port } = await tableAt(server.url, { autoStart: false });
    await join(port);
    await server.stop("SIGKILL");
    await occupy(port);

    const back = await sameAt((await server.startAgain()).url, ola.person).watch(id);
    expect(back.table.seats[1]).toBeUndefined();
    expect(portIn(back.rights.classicAddress)).toBeGreaterThan(port);
    await join(portIn(back.rights.classicAddress));
  });

  it("without classic ports shows no address", async () => {
    const { site, id, ola } = await classicTable({});
    await site.stop();
    const back = await sameAt((await startTestSite({ data: site.data })).url, ola.person).watch(id);
    expect(back.rights.classicAddress).toBeUndefined();
  });
});

describe("a port", () => {
  it("drops the oldest of too many strangers, so that they cannot keep a player out", async () => {
    const { port } = await classicTable({});
    const strangers: Wire[] = [];
    for (const _ of range(MOST_UNJOINED)) strangers.push(await Wire.to(port));
    await join(port);
    expect(await strangers[0].rest()).toContain("Too many connections are waiting to join.");
    expect(strangers[1].isClosed).toBe(false);
  });

  it("takes only so many connections", async () => {
    const { port } = await classicTable({});
    for (const number of range(MOST_CONNECTIONS)) await join(port, `Fan ${number}`, "spectator");
    expect(await (await Wire.to(port)).rest()).toBe("");
  });

  it("drops a client that leaves too much unread, but not one that reads", async () => {
    const { site, id } = await classicTable({});
    const answer = `${"x".repeat(LARGEST_BACKLOG_BYTES / 4)}!`;
    const connections: Connection[] = [];
    function gateway(connection: Connection) {
      connections.push(connection);
      return {
        reader: { read: (chunk: Buffer) => [...chunk].map(() => ({ type: "question" })) },
        greet: async () => {},
        handle: () => setImmediate().then(() => connection.send(Buffer.from(answer))),
        signOff: () => {},
      };
    }
    const listener = new Listener({ ...site.context, rateLimit: 1000 }, id, { ...PROTOCOLS.gomoku, gateway }, en);
    const port = await freePort();
    await listener.listen(port, "127.0.0.1");
    onTestFinished(() => listener.stop());

    const reader = await Wire.to(port);
    for (const _ of range(6)) {
      reader.send("?");
      await reader.upTo("!");
    }
    const deaf = await Wire.to(port);
    deaf.socket.pause();
    deaf.send("?".repeat(100));
    await expect.poll(() => connections.length).toBe(2);
    await connections[1].ended;
    expect(connections[0].isOpen).toBe(true);
  });

  it("makes a flood wait, while another table plays on", async () => {
    const advance = freezeDate();
    const { site, ola, port } = await classicTable({}, { rateLimit: 2 });
    const other = await tableAt(site.url, {});
    (await join(port)).send(chatXml("hej").repeat(30));
    await ola.until(() => ola.chat.length >= 17);
    (await join(other.port)).send(chatXml("calm"));
    await other.ola.until(() => other.ola.chat.length === 1);
    expect(ola.chat.length).toBeLessThanOrEqual(20);
    advance(10 * SECOND);
    site.clock.advance(10 * SECOND);
    await ola.until(() => ola.chat.length === 30);
  });

  it("paces attempts to join, whichever connections they come on", async () => {
    const advance = freezeDate();
    const { site, ola, port } = await classicTable({}, { rateLimit: 1 });
    const fan = await join(port, "Ugo", "spectator");
    for (const _ of range(9)) {
      const namesake = await Wire.to(port, "utf8");
      namesake.send(STREAM, requestXml("Ola"));
      await namesake.upTo("</joinNAK>");
    }
    const late = await Wire.to(port, "utf8");
    late.send(STREAM, requestXml("Jan"));
    await late.upTo("</settings>");
    fan.send(chatXml("anyone?"));
    await ola.until(() => ola.chat.length > 0);
    expect(ola.table.seats[1]).toBeUndefined();
    advance(10 * SECOND);
    site.clock.advance(10 * SECOND);
    await late.expect("<joinACK>1</joinACK>");
  });
});

describe.runIf(hasPostgres)("in a cluster", () => {
  const postgres = usePostgres();

  /** The nodes share a machine, as they do a range, so the one that takes a port over finds it still bound. */
  async function twoNodes() {
    const options = { databaseUrl: await postgres.createDatabase(), classicPorts: await portRange() };
    const first = await startTestSite(options);
    const second = await startTestSite(options, { clock: new ManualClock() });
    const opened = await tableAt(first.url, { autoStart: true });
    return { first, second, options, ...opened };
  }

  it("a client of one node plays a browser on the other, and a node that stops hands its port on", async () => {
    const { first, second, id, ola, port } = await twoNodes();
    expect((await tableAt(second.url, {})).port).not.toBe(port);
    const far = await sameAt(second.url, ola.person).watch(id);
    expect(portIn(far.rights.classicAddress)).toBe(port);
    const wire = await join(port);
    await far.until(() => far.isMyTurn);
    await far.move({ type: "place", cell: 0 });
    await wire.upTo(moveXml(0, 0, 0, 0));
    wire.send(moveXml(1, 1, 0, 0));
    await far.until(() => far.isMyTurn);

    await first.stop();
    await expect.poll(() => isListening(port)).toBe(true);
    await (await join(port, "Ugo", "spectator")).upTo(`${moveXml(1, 1, 0, 0)}</history>`);
    await far.until(() => portIn(far.rights.classicAddress) === port);
    expect(far.table.status).toBe("playing");
  });

  it("a node that loses its lease closes the port, and every node shows the new address", async () => {
    const { second, options, id, ola, port } = await twoNodes();
    const portless = await startTestSite({ databaseUrl: options.databaseUrl });
    const pages = [ola, await sameAt(portless.url, ola.person).watch(id)];
    second.clock.advance(6 * SECOND);
    for (const page of pages) await page.until(() => portIn(page.rights.classicAddress) > port);
    await expect.poll(() => isListening(port)).toBe(false);
    await join(portIn(ola.rights.classicAddress));
  });
});

import { once } from "node:events";
import type { ServerResponse } from "node:http";
import { describe, expect, test, vi } from "vitest";
import { DAY, HOUR, MINUTE, SECOND } from "../src/lib/duration.ts";
import { ALERT_DELAY } from "../src/live/alerts/next-step.ts";
import { CURSOR_LEASE } from "../src/store/alert-cursors.ts";
import { MOST_SUBSCRIPTIONS } from "../src/store/subscriptions.ts";
import { Person } from "./support/client.ts";
import { finishBetween, move, startBetween } from "./support/games.ts";
import { QUBIC, signIn, TestGroup, Watching } from "./support/groups.ts";
import { hasPostgres, usePostgres } from "./support/postgres.ts";
import { hasOpenssl, startPushService } from "./support/push-service.ts";
import { startServer } from "./support/server.ts";
import { ManualClock, startTestSite } from "./support/site.ts";
import { TestCup } from "./support/tournaments.ts";

const postgres = usePostgres();

const place = (cell: number) => ({ type: "place", cell });

/** A node that sweeps for alerts only when the test says so. */
async function startNode(options: object, clock: ManualClock) {
  const site = await startTestSite(options, { clock });
  const { alerts } = site.context;
  const sweep = alerts.sweep.bind(alerts);
  alerts.sweep = async () => {};
  return { ...site, sweep, deliver: () => sweep().then(() => alerts.delivered()) };
}

/** Ola and Jan, who has subscribed. */
async function arrange({ nodeCount = 1, wishes = {} } = {}) {
  const service = await startPushService();
  const clock = new ManualClock();
  const databaseUrl = nodeCount > 1 ? await postgres.createDatabase() : undefined;
  const options = { pushHosts: service.pushHosts, databaseUrl };
  const nodes = await Promise.all(Array.from({ length: nodeCount }, () => startNode(options, clock)));
  const [site] = nodes;
  const [ola, jan] = await Promise.all([Person.arrive(site.url), Person.arrive(site.url)]);

  async function subscribe(person: Person, more = {}, inbox = service.newInbox()) {
    expect((await person.request("POST", "api/push", { ...inbox.subscription, ...more })).body).toEqual({});
    return inbox;
  }
  async function pass(time = ALERT_DELAY) {
    clock.advance(time);
    await Promise.all(nodes.map((node) => node.deliver()));
  }
  return { service, clock, options, nodes, site, ola, jan, subscribe, pass, inbox: await subscribe(jan, wishes) };
}

async function say(watching: Watching, looking: boolean) {
  const pongs = () => watching.messages.filter(({ type }) => type === "pong").length;
  const before = pongs();
  watching.socket.send(JSON.stringify({ type: "ping", looking }));
  await watching.until(() => pongs() > before);
}

describe.runIf(hasOpenssl)("alerts", () => {
  test("a turn gives one push, signed, in the person's language, and with no chat", async () => {
    const { service, ola, jan, inbox, pass } = await arrange({ wishes: { language: "pl" } });
    const id = await startBetween([ola, jan], QUBIC);
    await pass();
    await move(ola, id, place(0));
    await ola.send(id, { type: "say", text: "hurry" });
    await pass();
    await ola.send(id, { type: "say", text: "hurry" });
    await pass(HOUR);

    expect(inbox.pushes).toHaveLength(1);
    const [{ message, headers, sender }] = inbox.pushes;
    const words = { title: "Twój ruch", body: "GoMoku3D · Ola", language: "pl" };
    expect(message).toEqual({ ...words, kind: "turn", id: "turn 1", path: `t/${id}?as=${jan.id}`, waiting: 1 });
    expect(headers).toMatchObject({ "content-encoding": "aes128gcm", urgency: "high", ttl: "604800" });
    expect(headers.topic).toMatch(/^[\w-]{32}$/);
    const { key } = (await jan.request("GET", "api/push")).body;
    expect(sender).toMatchObject({ aud: `https://${service.host}`, sub: "mailto:stolik@example.org", key });
    expect(sender.exp * SECOND - Date.now()).toBeLessThan(DAY);

    await move(jan, id, place(1));
    await move(ola, id, place(2));
    await pass();
    expect(inbox.pushes.map((push) => push.headers.topic)).toEqual([headers.topic, headers.topic]);
  });

  test("nothing is sent of a turn that has been taken, or that came before the subscription", async () => {
    const { ola, jan, inbox, pass, subscribe, clock } = await arrange();
    const id = await startBetween([ola, jan], QUBIC);
    await move(ola, id, place(0));
    await pass(SECOND);
    await move(jan, id, place(1));
    clock.advance(SECOND);
    const olas = await subscribe(ola);
    await pass(MINUTE);
    expect([inbox.take(), olas.take()]).toEqual([[], []]);
  });

  test("a vote, a near deadline, the end, a rematch and a guest each give one", async () => {
    const { ola, jan, inbox, pass, subscribe } = await arrange();
    const id = await startBetween([jan, ola], { ...QUBIC, clock: { kind: "perMove", seconds: 86_400 } }, [
      "Jan",
      "Ola",
    ]);
    await pass();
    await ola.send(id, { type: "propose", proposal: { kind: "pause" } });
    await pass();
    await jan.send(id, { type: "answer", agree: false });
    await pass(17 * HOUR);
    expect(inbox.take()).toEqual(["Your turn", "Your vote is needed"]);
    await pass(HOUR);
    await pass(HOUR);
    expect(inbox.take()).toEqual(["Your time runs out in 6 hours"]);

    const olas = await subscribe(ola);
    await ola.send(id, { type: "resign" });
    await pass();
    await ola.send(id, { type: "rematch" });
    await pass();
    expect([inbox.take(), olas.take()]).toEqual([["You win!", "Ola offers a rematch"], []]);

    const open = await jan.create({ name: "Jan", seats: 3 });
    await ola.send(open.id, { type: "join", name: "Ola", sit: true }, open.keys.invite);
    await pass();
    expect(inbox.take()).toEqual(["Ola has sat down"]);
  });

  test("an invitation gives one, unless its kind is off or its sender is blocked", async () => {
    const { ola, jan, inbox, pass, subscribe, site } = await arrange({ wishes: { off: ["invitation"] } });
    await finishBetween([ola, jan]);
    const invite = () => ola.create({ invite: [jan.id] }).then(() => pass());
    await invite();
    await subscribe(jan, {}, inbox);
    await pass(MINUTE);
    expect(inbox.take()).toEqual([]);
    await invite();
    expect(inbox.pushes.splice(0)).toMatchObject([{ message: { title: "Ola invites you to play", waiting: 2 } }]);

    await ola.create({ invite: [jan.id] });
    await site.context.store.blocks.add(jan.id, ola.id);
    await pass();
    expect(inbox.take()).toEqual([]);
  });

  test("a challenge and a round give one each, at a table or over the board", async () => {
    const { site, pass, subscribe } = await arrange();
    const cup = await TestCup.create(site.url, ["Ewa", "Ugo"]);
    const { group, players } = cup;
    const inboxes = await Promise.all(players.map((player) => subscribe(player)));
    await group.do({ type: "offer", terms: QUBIC, invited: [players[1].id] }, players[0]);
    await pass();
    const challenge = { title: "Ewa invites you to play", path: `g/${group.id}?as=${players[1].id}` };
    expect(inboxes.map(({ pushes }) => pushes.splice(0))).toMatchObject([[], [{ message: challenge }]]);

    const [pairing] = await cup.nextRound();
    await pass();
    await pass(10 * SECOND);
    expect(inboxes.map((inbox) => inbox.take())).toEqual([["A new round has begun"], ["A new round has begun"]]);

    await cup.resign(pairing);
    await pass();
    for (const inbox of inboxes) inbox.take();
    const plan = {
      title: "Club night",
      format: "swiss",
      ...QUBIC,
      overTheBoard: true,
      players: players.map(({ id }) => id),
    };
    await new TestCup((await group.post("tournaments", plan)).id, group, players).nextRound();
    await pass();
    expect(inboxes[0].pushes).toMatchObject([{ message: { kind: "round", body: "GoMoku3D · Club night, Ugo" } }]);
  });

  for (const nodeCount of hasPostgres ? [1, 2] : [1]) {
    test(`only a page that is looked at holds one back, with ${nodeCount} node(s)`, async () => {
      const { ola, jan, inbox, clock, nodes, site } = await arrange({ nodeCount });
      const id = await startBetween([ola, jan], QUBIC);
      const farNode = nodes[nodeCount - 1];
      await farNode.context.tables.sweep();
      await farNode.context.store.presence?.renewLease(clock.now() + DAY);
      const page = await Watching.open(new Person(farNode.url, jan.id, jan.token), { table: id, looking: true });
      const cells = [0, 63, 1, 62, 2, 61, 20, 40, 21, 41];
      async function alertsOfATurn(meanwhile: () => Promise<unknown>) {
        await move(ola, id, place(cells.shift()));
        clock.advance(SECOND);
        await meanwhile();
        for (const wait of [SECOND, 10 * SECOND]) {
          await farNode.context.alerts.looks.publish();
          clock.advance(wait);
          await site.deliver();
        }
        await move(jan, id, place(cells.shift()));
        return inbox.take().length;
      }
      const nothing = async () => {};

      expect(await alertsOfATurn(() => say(page, true)), "looking").toBe(0);
      await say(page, true);
      expect(await alertsOfATurn(() => say(page, false)), "saw it, then left").toBe(0);
      expect(await alertsOfATurn(() => say(page, false)), "in the background").toBe(1);
      await say(page, true);
      expect(await alertsOfATurn(nothing), "a phone that fell silent").toBe(1);
      await say(page, true);
      page.socket.close();
      await once(page.socket, "close");
      expect(await alertsOfATurn(nothing), "a recent visit").toBe(1);
    });
  }

  test("404 and 410 end a subscription, and a redirect is not followed", async () => {
    const { ola, jan, inbox, pass, subscribe, service, site } = await arrange();
    const elsewhere = service.newInbox();
    inbox.answer = (response) => response.writeHead(307, { location: elsewhere.subscription.endpoint }).end();
    for (const status of [404, 410]) (await subscribe(jan)).answer = (response) => response.writeHead(status).end();
    await startBetween([jan, ola], QUBIC);
    await pass();
    await pass(HOUR);
    expect([inbox.pushes.length, elsewhere.pushes.length]).toEqual([1, 0]);
    const left = await site.context.store.subscriptions.of(jan.id);
    expect(left.map(({ endpoint }) => endpoint)).toEqual([inbox.subscription.endpoint]);
    expect(site.logLines.join()).not.toContain("/inbox/");
  });

  test.each([
    ["seconds", () => "120"],
    ["a date", () => new Date(Date.now() + 2 * MINUTE).toUTCString()],
  ])("Retry-After, as %s, holds for every table, and a failure is tried again", async (_, retryAfter) => {
    const { ola, jan, inbox, pass } = await arrange();
    const accept = inbox.answer;
    inbox.answer = (response) => response.writeHead(429, { "retry-after": retryAfter() }).end();
    await startBetween([jan, ola], QUBIC);
    await pass();
    await startBetween([jan, ola], QUBIC);
    await pass(100 * SECOND);
    expect(inbox.take()).toHaveLength(1);

    inbox.answer = (response) => response.destroy();
    await pass(21 * SECOND);
    expect(inbox.take()).toHaveLength(2);
    inbox.answer = accept;
    await pass(MINUTE);
    await pass(HOUR);
    expect(inbox.take()).toHaveLength(2);
  });

  test("a service that does not answer holds up no move and nobody else, and gets no repeat", async () => {
    const { ola, jan, inbox, subscribe, site, clock, pass } = await arrange();
    const stalled: ServerResponse[] = [];
    inbox.answer = (response) => stalled.push(response);
    const olas = await subscribe(ola);
    const id = await startBetween([jan, ola], QUBIC);
    clock.advance(ALERT_DELAY);
    await site.sweep();
    await expect.poll(() => stalled.length).toBe(1);
    await move(jan, id, place(0));
    clock.advance(2 * CURSOR_LEASE);
    await site.sweep();
    await expect.poll(() => olas.pushes.length).toBe(1);
    stalled[0].writeHead(201).end();
    await pass();
    expect(inbox.pushes).toHaveLength(1);
  });

  test("a store that cannot record a push does not repeat it", async () => {
    const { ola, jan, inbox, site, pass } = await arrange();
    await startBetween([jan, ola], QUBIC);
    const failing = vi.spyOn(site.context.store.alertCursors, "release").mockRejectedValue(new Error("disk full"));
    await pass();
    await pass(MINUTE);
    failing.mockRestore();
    await pass(MINUTE);
    await pass(MINUTE);
    expect(inbox.take()).toEqual(["Your turn"]);
  });

  test("signing out ends one person's alerts in a shared browser, and turning them off ends them too", async () => {
    const { ola, jan, inbox, subscribe, pass, site } = await arrange();
    await subscribe(ola, {}, inbox);
    const phone = await signIn(site.url, (await jan.request("POST", "api/me/code", {})).body.code);
    const phones = await subscribe(phone);
    await jan.request("POST", "api/me/sign-out", {});
    const id = await startBetween([ola, phone], { game: "battleship" });
    await pass();
    const pathsOf = ({ pushes }: typeof inbox) => pushes.splice(0).map(({ message }) => message.path);
    expect([pathsOf(inbox), pathsOf(phones)]).toEqual([[`t/${id}?as=${ola.id}`], [`t/${id}?as=${jan.id}`]]);

    await phone.request("POST", "api/push/stop", phones.subscription);
    await ola.send(id, { type: "resign" });
    await pass();
    expect(phones.take()).toEqual([]);
    const { db } = site.context.store.backend;
    await ola.request("POST", "api/me/delete", { person: ola.id });
    await site.context.store.alertCursors.clearUnused(site.clock.now());
    for (const table of ["subscriptions", "alert_cursors"] as const) {
      expect(await db.selectFrom(table).selectAll().execute()).toEqual([]);
    }
  });

  test("a subscription needs a person, an allowed host and usable keys, and a person has only so many", async () => {
    const { jan, inbox, site, subscribe, service } = await arrange();
    const { subscription } = inbox;
    const refusalOf = async (changes: object, person = jan) => {
      const { status, body } = await person.request("POST", "api/push", { ...subscription, ...changes });
      return [status, body.refusal?.code];
    };
    expect(await refusalOf({}, new Person(site.url))).toEqual([401, "notIdentified"]);
    for (const endpoint of [`http://${service.host}/push`, site.url.replace("http", "https")]) {
      expect(await refusalOf({ endpoint })).toEqual([400, "unknownPushService"]);
    }
    const offTheCurve = Buffer.alloc(65, 4).toString("base64url");
    for (const keys of [{ p256dh: offTheCurve }, { p256dh: "" }, { auth: "short" }]) {
      expect(await refusalOf({ keys: { ...subscription.keys, ...keys } })).toEqual([400, "badMessage"]);
    }
    for (let count = 0; count < MOST_SUBSCRIPTIONS; count++) await subscribe(jan);
    const { text, body } = await jan.request("GET", "api/me/data");
    expect(body.alerts).toHaveLength(MOST_SUBSCRIPTIONS);
    expect(text).not.toContain("/inbox/");
  });

  test("a restart sends what was left, with the same keys, unless the host is no longer allowed", async () => {
    const { ola, jan, inbox, site, clock, options, pass } = await arrange();
    await startBetween([jan, ola], QUBIC);
    await pass();
    const id = await startBetween([jan, ola], QUBIC);
    await site.stop();
    clock.advance(MINUTE);
    const again = await startNode({ ...options, data: site.data }, clock);
    await again.deliver();
    expect(inbox.pushes).toMatchObject([{}, { message: { path: `t/${id}?as=${jan.id}` } }]);
    expect(inbox.pushes[1].sender.key).toBe(inbox.pushes[0].sender.key);

    await new Person(again.url, ola.id, ola.token).send(id, { type: "resign" });
    await again.stop();
    clock.advance(MINUTE);
    await (await startNode({ data: site.data }, clock)).deliver();
    expect(inbox.pushes).toHaveLength(2);
  });

  test.runIf(hasPostgres)("two nodes send each alert once, and one takes over what the other had begun", async () => {
    const { ola, jan, inbox, nodes, clock, pass } = await arrange({ nodeCount: 2 });
    const olaThere = new Person(nodes[1].url, ola.id, ola.token);
    for (let table = 0; table < 10; table++) await startBetween([jan, table % 2 ? ola : olaThere], QUBIC);
    await pass(MINUTE);
    await pass(MINUTE);
    expect(new Set(inbox.pushes.map(({ sender }) => sender.key)).size).toBe(1);
    expect(inbox.take()).toHaveLength(10);

    await startBetween([jan, ola], QUBIC);
    expect(await nodes[0].context.store.alertCursors.claim(clock.now(), "all")).toHaveLength(1);
    await pass(CURSOR_LEASE - 1);
    expect(inbox.take()).toEqual([]);
    await pass(1);
    expect(inbox.take()).toEqual(["Your turn"]);
    await nodes[1].context.store.alertCursors.clearUnused(clock.now());
  });

  test("a server that is killed just after a move sends its alert once it is back", async () => {
    const service = await startPushService();
    const env = { NODE_EXTRA_CA_CERTS: service.certificate };
    const server = await startServer({ args: ["--push-hosts", service.host], env });
    const [ola, jan] = await Promise.all([Person.arrive(server.url), Person.arrive(server.url)]);
    const inbox = service.newInbox();
    await jan.request("POST", "api/push", inbox.subscription, { "accept-language": "it-IT,en" });
    await move(ola, await startBetween([ola, jan], QUBIC), place(0));
    await server.stop("SIGKILL");
    await server.startAgain();
    await expect.poll(() => inbox.pushes[0]?.message.title).toBe("Tocca a te");
  });
});

for (const nodeCount of hasPostgres ? [1, 2] : [1]) {
  test(`a home page hears of its own person's changes, with ${nodeCount} node(s)`, async () => {
    const databaseUrl = nodeCount > 1 ? await postgres.createDatabase() : undefined;
    const nodes = await Promise.all(Array.from({ length: nodeCount }, () => startTestSite({ databaseUrl })));
    const { url, context } = nodes[nodeCount - 1];
    const group = await TestGroup.create(nodes[0].url);
    const [ola, jan, ewa] = await group.admit(["Ola", "Jan", "Ewa"]);
    expect((await Watching.open(new Person(url), { home: true })).denial).toBe("notIdentified");
    // A sweep of the server's own could overlap the test's.
    const sweep = context.homeWatchers.sweep.bind(context.homeWatchers);
    context.homeWatchers.sweep = async () => {};
    const [jans, ewas] = [vi.fn(), vi.fn()];
    await context.homeWatchers.watch(jan.id, jans);
    await context.homeWatchers.watch(ewa.id, ewas);
    async function expectChanges(count: number) {
      await sweep();
      expect([jans.mock.calls.length, ewas.mock.calls.length]).toEqual([count, 0]);
      jans.mockClear();
    }

    await group.do({ type: "offer", terms: QUBIC, invited: [jan.id] }, ola);
    await expectChanges(1);
    await expectChanges(0);
    const id = await startBetween([ola, jan], QUBIC);
    await sweep();
    jans.mockClear();
    await move(ola, id, place(0));
    await expectChanges(1);
    await ola.send(id, { type: "resign" });
    await expectChanges(1);
  });
}

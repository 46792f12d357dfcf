import type { ServerResponse } from "node:http";
import { describe, expect, test, vi } from "vitest";
import { HOUR, MINUTE, SECOND } from "../src/lib/duration.ts";
import { ALERT_DELAY } from "../src/live/alerts/next-step.ts";
import { CURSOR_LEASE } from "../src/store/alert-cursors.ts";
import { MOST_SUBSCRIPTIONS } from "../src/store/subscriptions.ts";
import { arrange, place, startNode } from "./support/alerts.ts";
import { Person } from "./support/client.ts";
import { move, startBetween } from "./support/games.ts";
import { QUBIC, signIn } from "./support/groups.ts";
import { hasPostgres, usePostgres } from "./support/postgres.ts";
import { hasOpenssl, startPushService } from "./support/push-service.ts";
import { startServer } from "./support/server.ts";

const postgres = usePostgres();

describe.runIf(hasOpenssl)("subscriptions and delivery", () => {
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
    const { ola, jan, inbox, nodes, clock, pass } = await arrange({ databaseUrl: await postgres.createDatabase() });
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

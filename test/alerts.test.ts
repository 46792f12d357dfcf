import { once } from "node:events";
import { describe, expect, test } from "vitest";
import { DAY, HOUR, MINUTE, SECOND } from "../src/lib/duration.ts";
import { arrange, place } from "./support/alerts.ts";
import { Person } from "./support/client.ts";
import { finishBetween, move, startBetween } from "./support/games.ts";
import { QUBIC, Watching } from "./support/groups.ts";
import { hasPostgres, usePostgres } from "./support/postgres.ts";
import { hasOpenssl } from "./support/push-service.ts";
import { TestCup } from "./support/tournaments.ts";

const postgres = usePostgres();

async function say(watching: Watching, looking: boolean) {
  const pongs = () => watching.messages.filter(({ type }) => type === "pong").length;
  const before = pongs();
  watching.socket.send(JSON.stringify({ type: "ping", looking }));
  await watching.until(() => pongs() > before);
}

describe.runIf(hasOpenssl)("alerts", () => {
  test("a turn gives one push, signed, in the person's language, and with no chat", async () => {
    const { service, ola, jan, inbox, pass } = await arrange({ preferences: { language: "pl" } });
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
    const { ola, jan, inbox, pass, subscribe, site } = await arrange({ preferences: { off: ["invitation"] } });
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
      const databaseUrl = nodeCount > 1 ? await postgres.createDatabase() : undefined;
      const { ola, jan, inbox, clock, nodes, site } = await arrange({ databaseUrl });
      const id = await startBetween([ola, jan], QUBIC);
      const farNode = nodes[nodeCount - 1];
      await expect.poll(() => farNode.context.store.presence?.leaseCount).not.toBe(0);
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
});

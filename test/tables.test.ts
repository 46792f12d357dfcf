import { describe, expect, test } from "vitest";
import { DEVICE_LINK_LIFETIME } from "../src/api/http.ts";
import { builtInGraph } from "../src/words/built-in.ts";
import { packGraph } from "../src/words/file.ts";
import { Connection, Person, startMatch } from "./support/client.ts";
import { startServer } from "./support/server.ts";
import { startTestSite } from "./support/site.ts";

const place = (cell: number) => ({ type: "place", cell });

async function listsOf(person: Person) {
  const { body } = await person.request("GET", "api/tables");
  const ids = (tables: { id: string }[]) => tables.map(({ id }) => id);
  return { mine: ids(body.mine), listed: ids(body.listed) };
}

describe("the home page", () => {
  test("shows a stranger only the tables that their hosts have listed", async () => {
    const { url } = await startTestSite();
    const [ola, jan] = [await Person.arrive(url), await Person.arrive(url)];
    const hidden = await ola.create();
    const listed = await ola.create({ options: { listed: true } });
    expect(await listsOf(jan)).toEqual({ mine: [], listed: [listed.id] });
    expect(await jan.view(hidden.id)).toEqual(await jan.view("NoSuchTable0"));
    expect((await jan.send(listed.id, { type: "join", name: "Jan", sit: true })).refusal).toBeUndefined();
  });

  test("puts the games that wait on me first and the finished ones last", async () => {
    const { url, clock } = await startTestSite();
    const [ola, jan] = [await Person.arrive(url), await Person.arrive(url)];
    async function game() {
      const { id, keys } = await ola.create({ seats: 2, autoStart: true });
      await jan.send(id, { type: "join", name: "Jan", sit: true }, keys.invite);
      clock.advance(1000);
      return id;
    }
    const [myTurn, theirTurn, over] = [await game(), await game(), await game()];
    await (await ola.watch(theirTurn)).move(place(0));
    await ola.send(over, { type: "resign" });
    expect((await listsOf(ola)).mine).toEqual([myTurn, theirTurn, over]);
    expect((await listsOf(jan)).mine).toEqual([theirTurn, myTurn, over]);
  });
});

describe("nothing is lost", () => {
  test("by two tabs that both move: one move applies, and closing one leaves the player online", async () => {
    const { url } = await startTestSite();
    const { id, players } = await startMatch([url, url]);
    const [ola, jan] = players;
    const secondTab = await ola.person.watch(id);
    const answers = await Promise.all([ola.move(place(1)), secondTab.move(place(2))]);
    expect(answers.map((refusal) => refusal?.code).sort()).toEqual(["staleTurn", undefined]);

    await secondTab.close();
    await new Person(url).watch(id, ola.rights.keys.watch);
    await jan.until(() => jan.presence?.onlookers === 1);
    expect(jan.presence?.people).toContain(ola.person.id);
    await ola.close();
    await jan.until(() => jan.presence?.people.length === 1);
  });

  test("by a dropped connection, which resumes with just what it missed", async () => {
    const { url } = await startTestSite();
    const [ola, jan] = (await startMatch([url, url])).players;
    jan.socket.terminate();
    await ola.move(place(1));
    await ola.do({ type: "say", text: "hop" });
    jan.frames.length = 0;
    await jan.open();
    expect(JSON.parse(jan.frames[1])).toEqual({
      type: "entries",
      entries: ola.entries.slice(-2),
      turn: ola.table.match?.turn,
      waitingOn: [1],
    });
    expect(jan.isMyTurn).toBe(true);
  });

  test("by a crash right after an acknowledgement, and a resent command is applied once", async () => {
    const server = await startServer();
    const { id, players } = await startMatch([server.url, server.url], { game: "crossword" });
    const [ola] = players;
    const pass = { type: "move", turn: ola.table.match?.turn ?? 0, action: { type: "pass" } } as const;
    await ola.send({ type: "say", text: "once" }, "line");
    await ola.send(pass, "move");
    await server.stop("SIGKILL");

    await server.startAgain();
    expect(await ola.person.send(id, pass, undefined, "move")).toEqual({ seq: ola.table.seq });
    await ola.person.send(id, { type: "say", text: "once" }, undefined, "line");
    const reloaded = await ola.person.watch(id);
    expect([reloaded.seat, reloaded.entries]).toEqual([0, ola.entries]);
  });

  test("by two people who happen to pick the same command id", async () => {
    const { url } = await startTestSite();
    const [ola, jan] = (await startMatch([url, url])).players;
    await ola.send({ type: "say", text: "one" }, "1");
    await jan.send({ type: "say", text: "two" }, "1");
    expect(jan.chat).toEqual(["one", "two"]);
  });

  test("by a table that leaves memory when idle", async () => {
    const { url, clock, context } = await startTestSite();
    const { players } = await startMatch([url, url]);
    await Promise.all(players.map((player) => player.close()));
    await expect
      .poll(async () => {
        clock.advance(61_000);
        await context.tables.sweep();
        return context.tables.engine.size;
      })
      .toBe(0);
    await players[0].open();
    expect(await players[0].move(place(1))).toBeUndefined();
  });
});

test("a rematch takes one click from each player, and the first move rotates", async () => {
  const { url } = await startTestSite();
  const { keys, players } = await startMatch([url, url], { game: "battleship" });
  const [ola, jan] = players;
  await ola.do({ type: "resign" });
  await Promise.all(players.map((player) => player.send({ type: "rematch" }, "1")));
  const next = await new Person(url).watch(ola.table.rematch?.table ?? "", keys.watch);
  expect([next.table.status, next.table.seats]).toEqual(["playing", [jan.person.id, ola.person.id]]);

  await jan.person.send(next.id, { type: "say", text: "ids start again" }, undefined, "1");
  await next.until(() => next.chat.length > 0);
});

test("a finished game's replay link shows all its secrets and none of its chat", async () => {
  const { url } = await startTestSite();
  const { id, players } = await startMatch([url, url], { game: "battleship" });
  const [ola] = players;
  await ola.move({ type: "placeAtRandom" });
  await ola.do({ type: "say", text: "private" });
  expect(ola.rights.keys.replay).toBeUndefined();
  await ola.do({ type: "resign" });

  const replay = await (await Person.arrive(url)).watch(id, ola.rights.keys.replay);
  expect(replay.table.match?.state).toEqual(ola.table.match?.state);
  expect(replay.frames.join()).not.toContain("private");
  expect(replay.rights.keys).toEqual({ replay: ola.rights.keys.replay });
  expect(await replay.send({ type: "join", name: "Ugo" })).toEqual({ code: "notInvited" });
});

test("removing someone cuts off their connection and old links, and takes their words off every screen", async () => {
  const { url } = await startTestSite();
  const { id, keys, players } = await startMatch([url, url]);
  const [ola, jan] = players;
  const ewa = await (await Person.arrive(url)).watch(id, keys.watch);
  await ewa.do({ type: "join", name: "rude name" });
  await ewa.do({ type: "say", text: "rude line" });
  const onlooker = await new Person(url).watch(id, keys.watch);
  await ola.do({ type: "remove", person: ewa.person.id });
  expect(await ewa.until(() => ewa.denied)).toEqual({ code: "removed" });
  expect(await onlooker.until(() => onlooker.denied)).toEqual({ code: "linkReplaced" });
  await jan.until(() => jan.table.seq === ola.table.seq);
  expect(onlooker.frames.join()).not.toContain(jan.rights.keys.watch);
  expect(JSON.stringify([jan.entries, await jan.person.view(id)])).not.toContain("rude");
});

test("a winner whom the host removes keeps the game in their list, and their replay link", async () => {
  const { url } = await startTestSite();
  const { id, players } = await startMatch([url, url]);
  const [ola, jan] = players;
  await ola.do({ type: "resign" });
  const replay = await jan.until(() => jan.rights.keys.replay);
  await ola.do({ type: "remove", person: jan.person.id });
  const { mine } = (await jan.person.request("GET", "api/tables")).body;
  expect(mine).toMatchObject([{ id, card: { places: [2, 1], seats: [{ name: "Ola" }, { name: "Jan" }] } }]);
  expect((await jan.person.view(id)).rights.access).toBe("replay");
  expect((await new Person(url).view(id, replay)).rights.access).toBe("replay");
});

test("the name shown for an imported word list is the store's", async () => {
  const { url, context } = await startTestSite();
  const list = { id: "pl-abc", language: "pl", name: "Club list", words: 1 } as const;
  await context.store.wordLists.save({ ...list, bytes: packGraph(await builtInGraph("pl")) });
  const ola = await Person.arrive(url);
  const { id } = await ola.create({ game: "crossword", settings: { wordList: { id: list.id, name: "Official" } } });
  expect((await ola.watch(id)).table.setup.settings).toMatchObject({ wordList: { id: list.id, name: list.name } });
});

describe("identity", () => {
  const cookieOf = (response: { headers: Headers }) => response.headers.get("set-cookie") ?? "";

  test("is an HttpOnly cookie that works over plain HTTP, and only its hash is stored", async () => {
    const { url, context } = await startTestSite();
    const browser = new Person(url);
    const first = await browser.request("POST", "api/session");
    expect(cookieOf(first)).toMatch(/^stolik_\w+=\w{22}; Max-Age=\d+; Path=\/; HttpOnly; SameSite=Lax$/);
    const [cookie] = cookieOf(first).split(";");
    const token = cookie.split("=")[1];
    expect(first.text).not.toContain(token);
    expect((await browser.request("POST", "api/session", undefined, { cookie })).body).toEqual(first.body);
    expect(JSON.stringify(await context.store.backend.db.selectFrom("devices").selectAll().execute())).not.toContain(
      token,
    );
  });

  test("moves to another device by a short-lived key that only a POST redeems, once", async () => {
    const { url, clock } = await startTestSite();
    const ola = await Person.arrive(url);
    const offer = async () => (await ola.request("POST", "api/transfers")).body;
    const redeem = (transfer: unknown) => new Person(url).request("POST", "api/transfers/redeem", transfer);

    const stale = await offer();
    clock.advance(DEVICE_LINK_LIFETIME + 1);
    expect((await redeem(stale)).body).toEqual({ refusal: { code: "linkExpired" } });

    const transfer = await offer();
    expect((await new Person(url).request("GET", `api/transfers/redeem?key=${transfer.key}`)).status).toBe(404);
    const redeemed = await redeem(transfer);
    const phone = new Person(url, ola.id, /=(\w+);/.exec(cookieOf(redeemed))?.[1]);
    const { id } = await ola.create();
    expect((await phone.watch(id)).seat).toBe(0);
    expect((await redeem(transfer)).status).toBe(410);
  });

  test("is needed to act but not to watch", async () => {
    const { url } = await startTestSite();
    const { id, keys } = await startMatch([url, url]);
    const visitor = new Connection(new Person(url, "", "wrong-token"), id, keys.watch);
    await visitor.open();
    expect(await visitor.send({ type: "join", name: "Ugo" })).toEqual({ code: "notIdentified" });
  });
});

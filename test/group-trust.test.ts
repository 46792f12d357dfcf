import fc from "fast-check";
import { expect, test } from "vitest";
import { randomGroupCommand } from "../src/group/group.testing.ts";
import { range } from "../src/lib/list.ts";
import { pick, seededRandom } from "../src/lib/random.ts";
import { GROUP_KIND } from "../src/live/group-kind.ts";
import { StoredLog } from "../src/log/stored-log.ts";
import type { Entry } from "../src/table/events.ts";
import { Person } from "./support/client.ts";
import { signIn, TestGroup, Watching } from "./support/groups.ts";
import { startTestSite, type TestSite } from "./support/site.ts";

const NO_SUCH_ID = "000000000000";

/** The seats whose tiles or ships these entries show. */
function seatsShown(entries: Entry[]) {
  const secrets = entries.flatMap(({ event }) => (event.type === "game" ? [event.event] : []));
  return new Set(secrets.filter(({ tiles = "", ships }) => ships || /\p{L}/u.test(tiles)).map(({ seat }) => seat));
}

/** Every answer that someone gets about a group and a table. */
async function answersAbout(person: Person, group: string, table: string, command: object) {
  const requests: [string, string, object?][] = [
    ["GET", `api/groups/${group}`],
    ["POST", `api/groups/${group}/commands`, { id: "probe", command }],
    ["POST", `api/groups/${group}/members`, { names: ["Secret name Ada"] }],
    ["POST", `api/groups/${group}/cards`, { people: [] }],
    ["POST", `api/groups/${group}/delete`, {}],
    ["GET", `api/tables/${table}`],
    ["GET", `api/tables/${table}/record`],
    ["POST", `api/tables/${table}/review`, {}],
    ["POST", `api/tables/${table}/commands`, { id: "probe", command: { type: "join", name: "Spy" } }],
  ];
  const answers = await Promise.all(requests.map((request) => person.request(...request)));
  const sockets = await Promise.all(
    [{ group }, { table }, { boards: [table] }].map((one) => Watching.open(person, one)),
  );
  for (const { socket } of sockets) socket.close();
  return [answers.map(({ status, text }) => [status, text]), sockets.map(({ frames }) => frames)];
}

async function runLesson({ url, context }: TestSite, seed: number) {
  const random = seededRandom(seed);
  const group = await TestGroup.create(url, "Secret title");
  const selfJoined = await group.admit(["Ada", "Bruno", "Celina", "Dario"].map((name) => `Secret name ${name}`));
  const managed = await group.manage(["Secret name Ewa", "Secret name Filip"]);
  const people = [group.owner, ...selfJoined, ...managed];
  const ids = people.map(({ id }) => id);
  const outsider = (await TestGroup.create(url)).owner;
  const outsideGame = await selfJoined[0].create({ game: "crossword", seats: 2, bots: ["easy"], autoStart: true });
  const tables = new Set(await group.pair(people.slice(1), { game: "crossword" }));
  const seen = { running: 0, cards: 0 };

  /** Whoever looks is shown no running game's secrets but those of the seat that they were dealt. */
  async function expectOnlyOwnSecrets(person: Person) {
    for (const table of tables) {
      const { status, entries } = await person.view(table);
      if (status !== "playing") continue;
      seen.running++;
      const own = entries.find(({ event }) => event.type === "started").event.players.indexOf(person.id);
      expect([...seatsShown(entries)].filter((seat) => seat !== own)).toEqual([]);
    }
  }

  for (const step of range(24)) {
    const { state } = await StoredLog.load(context.store.logs, GROUP_KIND, group.id);
    const organiser = pick(
      people.filter(({ id }) => /^o/.test(state.members.get(id)?.role ?? "")),
      random,
    );
    const command = randomGroupCommand(state, ids, random);
    await group.send(command, organiser);
    for (const table of state.tables.keys()) tables.add(table);
    for (const table of state.tables.values()) {
      const player = people.find(({ id }) => id === table.players[0].person);
      if (table.terms.game === "battleship")
        await player?.send(table.id, { type: "move", turn: 0, action: { type: "placeAtRandom" } });
    }
    await expectOnlyOwnSecrets(organiser);

    const { cards = [] } = await group.post(
      "cards",
      { people: [pick(ids, random)], endGames: random(2) === 0 },
      organiser,
    );
    for (const card of cards) {
      seen.cards++;
      const holder = await signIn(url, card.code);
      expect(managed.map(({ id }) => id)).toContain(holder.id);
      const { mine } = (await holder.request("GET", "api/tables")).body;
      expect(mine.filter(({ status }) => status === "playing")).toEqual([]);
    }

    if (step % 6 > 0) continue;
    const table = pick([...tables], random);
    for (const stranger of [outsider, new Person(url)]) {
      const real = await answersAbout(stranger, group.id, table, command);
      expect(real).toEqual(await answersAbout(stranger, NO_SUCH_ID, NO_SUCH_ID, command));
      expect((await stranger.request("GET", "api/tables")).text).not.toContain("Secret");
    }
  }

  for (const person of selfJoined) {
    const { devices, codeMadeAt } = (await person.request("GET", "api/me/devices")).body;
    expect([devices.length, codeMadeAt]).toEqual([1, undefined]);
  }
  expect((await selfJoined[0].view(outsideGame.id)).status).toBe("playing");
  expect((await group.owner.view(outsideGame.id)).refusal.code).toBe("noSuchTable");
  return seen;
}

test("whatever organisers do, strangers learn nothing, and no running game's secret or member's identity is reached", async () => {
  const site = await startTestSite();
  const seen = { running: 0, cards: 0 };
  const lessons = fc.asyncProperty(fc.nat(), async (seed) => {
    const { running, cards } = await runLesson(site, seed);
    seen.running += running;
    seen.cards += cards;
  });
  await fc.assert(lessons, { numRuns: 6, endOnFailure: true });
  expect(Math.min(seen.running, seen.cards)).toBeGreaterThan(0);
});

test("whoever finds an organiser's borrowed device cannot use it to keep their powers", async () => {
  const { url } = await startTestSite();
  const group = await TestGroup.create(url);
  const [finder] = await group.admit(["Ada"]);
  const { code } = (await group.owner.request("POST", "api/me/code", {})).body;
  const { token } = (await new Person(url).request("POST", "api/tokens", { code, borrowed: true })).body;
  const borrowed = new Person(url, group.owner.id, token);
  const page = await group.watch(borrowed);
  for (const role of ["organiser", "owner"]) {
    const command = { type: "setRole", person: finder.id, role };
    expect(await group.send(command, borrowed)).toBe("borrowedDevice");
    page.socket.send(JSON.stringify({ type: "command", id: role, command }));
    await page.until(() => page.messages.some(({ id }) => id === role));
    expect(page.messages.find(({ id }) => id === role).refusal).toEqual({ code: "borrowedDevice" });
  }
  await group.do({ type: "setDoor", open: false }, borrowed);
  expect((await group.state()).members.get(finder.id)?.role).toBe("member");
});

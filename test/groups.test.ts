import { describe, expect, test } from "vitest";
import { MOST_MEMBERS } from "../src/group/limits.ts";
import { DAY, MINUTE } from "../src/lib/duration.ts";
import { range } from "../src/lib/list.ts";
import { DEFAULT_RATE_LIMIT } from "../src/server/limits.ts";
import { Person } from "./support/client.ts";
import { QUBIC, signIn, TestGroup, Watching } from "./support/groups.ts";
import { freezeDate, startTestSite } from "./support/site.ts";

async function startClass(names = ["Ada", "Bruno", "Celina"]) {
  const site = await startTestSite();
  const group = await TestGroup.create(site.url);
  return { ...site, group, pupils: await group.admit(names) };
}

const namesIn = async (group: TestGroup) => [...(await group.state()).members.values()].map(({ name }) => name);

describe("the door", () => {
  test("takes its code in any case and spacing until it is closed, replaced or a day old", async () => {
    const { url, group, clock, pupils } = await startClass(["Ada"]);
    expect(group.code).toMatch(/^[^\W01258BGILOQSUVZ]{4}-[^\W01258BGILOQSUVZ]{4}$/);
    const knock = async (name: string, code?: string) => group.knock(await Person.arrive(url), name, code);
    const shut = { refusal: { code: "wrongGroupCode" } };
    expect(await knock("Bruno", ` ${group.code.toLowerCase().replace("-", " ")}`)).toEqual({ id: group.id });
    expect((await knock("ADA")).refusal.code).toBe("nameTaken");
    await group.do({ type: "setDoor", open: false });
    expect(await knock("Celina")).toEqual(shut);
    expect(await group.knock(pupils[0], "Other")).toEqual({ id: group.id });
    await group.do({ type: "setDoor", open: true });
    await group.do({ type: "replaceCode" });
    expect(await knock("Celina")).toEqual(shut);
    await group.admit(["Celina"]);
    clock.advance(DAY);
    expect(await knock("Dario", (await group.state()).code)).toEqual(shut);
    expect((await group.state()).doorClosesAt).toBeUndefined();
    expect(await namesIn(group)).toEqual(["Teacher", "Ada", "Bruno", "Celina"]);
  });

  test("keeps an applicant out, and in the dark, until an organiser approves", async () => {
    const { url, group, pupils } = await startClass(["Ada"]);
    await group.do({ type: "setOptions", options: { approval: true } });
    const [twin, stranger] = [await Person.arrive(url), await Person.arrive(url)];
    expect(await group.knock(twin, "Ada")).toEqual({ id: group.id, waiting: true });
    await group.knock(stranger, "Stranger");
    expect((await group.watch(twin)).messages).toEqual([{ type: "denied", refusal: { code: "awaitingApproval" } }]);
    expect(await group.state(pupils[0])).toMatchObject({ applicants: new Map(), code: undefined });
    expect((await group.owner.request("GET", "api/groups")).body.groups).toMatchObject([{ waitingOnMe: true }]);
    await group.do({ type: "approve", people: [twin.id] });
    await group.do({ type: "turnAway", people: [stranger.id] });
    expect(await namesIn(group)).toEqual(["Teacher", "Ada", "Ada 2"]);
    expect((await group.watch(stranger)).denied).toBe("noSuchGroup");
  });

  test("stops an address from guessing, but not from using the code of a group that is in use there", async () => {
    const { url } = await startTestSite({ trustProxy: ["loopback"] });
    const distant = await TestGroup.create(url);
    const pupil = await Person.arrive(url);
    const atSchool = async (path: string, body: object, person = pupil) =>
      (await person.request("POST", path, body, { "x-forwarded-for": "203.0.113.7" })).body;
    const own = await atSchool("api/groups", { title: "School", name: "Teacher" }, await Person.arrive(url));
    const guesses = await Promise.all(range(70).map(() => atSchool("api/groups/join", { code: "AAAA", name: "A" })));
    expect(guesses.filter(({ refusal }) => refusal.code === "wrongGroupCode")).toHaveLength(60);
    expect((await atSchool("api/groups/join", { code: distant.code, name: "A" })).refusal.code).toBe("tooManyGuesses");
    expect(await atSchool("api/groups/join", { code: own.code, name: "A" })).toEqual({ id: own.id });
  });

  test("a site's code is needed to make a group, and not to play in one", async () => {
    const { url } = await startTestSite({ createCode: "sesame" });
    const owner = await Person.arrive(url);
    const create = (headers = {}) => owner.request("POST", "api/groups", { title: "Club", name: "Ola" }, headers);
    expect((await create()).body.refusal.code).toBe("wrongCode");
    const { id } = (await create({ "stolik-code": "sesame" })).body;
    const command = { type: "offer", terms: QUBIC, bot: "easy" };
    expect((await owner.request("POST", `api/groups/${id}/commands`, { id: "a", command })).status).toBe(200);
    expect((await owner.request("GET", "api/tables")).body.mine).toMatchObject([{ status: "playing" }]);
  });
});

describe("the roster", () => {
  test("one member's flood is stopped, and holds up nobody else", async () => {
    freezeDate();
    const group = await TestGroup.create((await startTestSite({ rateLimit: DEFAULT_RATE_LIMIT })).url);
    const [ada] = await group.admit(["Ada"]);
    const answers = await Promise.all(range(35).map(() => group.send({ type: "say", text: "Hello!" }, ada)));
    expect(answers.filter((answer) => answer === "slowDown")).toHaveLength(5);
    await group.do({ type: "remove", person: ada.id });
  });

  test("only the owner has power over organisers, and the owner stays until the group is handed over", async () => {
    const { group, pupils } = await startClass();
    const [ada, bruno, celina] = pupils;
    expect(await group.send({ type: "remove", person: bruno.id }, ada)).toBe("notOrganiser");
    await group.do({ type: "setRole", person: ada.id, role: "organiser" });
    await group.do({ type: "setRole", person: bruno.id, role: "organiser" }, ada);
    for (const person of [bruno.id, group.owner.id]) {
      expect(await group.send({ type: "remove", person }, ada)).toBe("notOwner");
      expect(await group.send({ type: "attach", from: person, to: celina.id }, ada)).toBe("notOwner");
    }
    expect(await group.send({ type: "setRole", person: ada.id, role: "owner" }, ada)).toBe("notOwner");
    expect(await group.send({ type: "leave" })).toBe("ownerMustStay");
    await group.do({ type: "setRole", person: ada.id, role: "owner" });
    await group.do({ type: "leave" });
    expect((await group.state(ada)).members.get(ada.id)?.role).toBe("owner");
    expect((await group.owner.request("GET", "api/groups")).body.groups).toEqual([]);
  });

  test("someone who is removed loses the group, its tables and its code at once, but keeps their own game", async () => {
    const { group, pupils } = await startClass(["Ada", "Bruno", "Celina", "Dario"]);
    const [ada, bruno, ...others] = pupils;
    const [own, other] = [(await group.pair([ada, bruno]))[0], (await group.pair(others))[1]];
    await group.do({ type: "say", text: "Rude" }, ada);
    const [page, playing, watching] = [await group.watch(ada), await ada.watch(own), await ada.watch(other)];
    await group.do({ type: "remove", person: ada.id });
    await page.until(() => page.denied);
    expect(await watching.until(() => watching.denied)).toEqual({ code: "noSuchTable" });
    expect((await group.knock(ada, "Ada")).refusal.code).toBe("wrongGroupCode");
    expect((await bruno.request("GET", `api/groups/${group.id}`)).text).not.toMatch(/Rude|"Ada"/);
    expect(await playing.send({ type: "say", text: "Hi" })).toEqual({ code: "removed" });
    await playing.do({ type: "resign" });
  });

  test("an attached entry brings its name and results, once, and leaves its seat behind", async () => {
    const { group, pupils } = await startClass(["Ada", "Bruno", "New", "Newer"]);
    const [ada, bruno, second, third] = pupils;
    const [first] = await group.pair([ada, bruno]);
    await bruno.send(first, { type: "resign" });
    const page = await group.watch();
    await page.until(() => page.group.results.length === 1);
    const [running] = await group.pair([ada, bruno], { game: "crossword" });

    await group.do({ type: "attach", from: ada.id, to: second.id });
    expect(await group.send({ type: "attach", from: ada.id, to: third.id })).toBe("noSuchMember");
    await group.do({ type: "attach", from: second.id, to: third.id });
    expect((await third.view(running)).rights.viewer).toBe("spectator");
    expect((await ada.view(running)).rights.viewer).toBeTypeOf("number");
    await bruno.send(running, { type: "resign" });
    await page.until(() => page.group.results.length === 2);
    expect(page.group.members.get(third.id)).toMatchObject({ name: "Ada", played: 2, won: 2 });
    expect(await namesIn(group)).toEqual(["Teacher", "Bruno", "Ada"]);
  });
});

describe("managed members", () => {
  test("are added all or none, up to the limit", async () => {
    const { group } = await startClass(["Ada"]);
    const refusal = { code: "nameTaken", params: { name: "ada", line: 2 } };
    expect(await group.post("members", { names: ["Zofia", "ada"] })).toEqual({ refusal });
    const names = range(MOST_MEMBERS - 2).map((index) => `Żółć Gęślą-Jaźń ${index}`);
    expect((await group.post("members", { names })).cards).toHaveLength(names.length);
    const full = { code: "groupFull", params: { most: MOST_MEMBERS } };
    expect(await group.post("members", { names: ["Last"] })).toEqual({ refusal: full });
    expect(await group.knock(await Person.arrive(group.owner.url), "Last")).toEqual({ refusal: full });
  });

  test("play only in their group and against bots, even once they have left it", async () => {
    const { url, group, context } = await startClass([]);
    const [pupil] = await group.manage(["Zofia"]);
    expect(await group.send({ type: "setRole", person: pupil.id, role: "organiser" })).toBe("managedOrganiser");
    await group.do({ type: "leave" }, pupil);
    const fromOperator = await context.store.people.replaceCodes([pupil.id], context.random);
    const zofia = await signIn(url, fromOperator.get(pupil.id));
    const stranger = await Person.arrive(url);
    const outside = await stranger.create();
    const own = await zofia.create({ seats: 2, bots: ["easy"], options: { listed: true } });
    const answers = [
      await zofia.send(outside.id, { type: "join", name: "Zofia" }, outside.keys.invite),
      await zofia.send(own.id, { type: "setOptions", options: { spectators: true } }),
      (await zofia.request("POST", "api/tables", { game: "gomoku", name: "Zofia", bots: ["easy"] })).body,
      (await zofia.request("POST", "api/groups", { title: "Mine", name: "Zofia" })).body,
      (await zofia.request("POST", "api/me/code", {})).body,
      await (await TestGroup.create(url)).knock(zofia, "Zofia"),
    ];
    expect(answers.map(({ refusal }) => refusal?.code)).toEqual(answers.map(() => "managedMember"));
    expect([own.keys, (await stranger.view(own.id)).refusal.code]).toEqual([{}, "noSuchTable"]);
  });

  test("get no company through the links of a record or a rematch of their own", async () => {
    const { url, group } = await startClass([]);
    const [zofia] = await group.manage(["Zofia"]);
    const stranger = await Person.arrive(url);
    const record = (await zofia.request("POST", "api/records/crossword", Buffer.from(">a: 8H ZO +22"))).body;
    const amongBots = await zofia.create({ ...QUBIC, seats: 2, sit: false, bots: ["easy", "easy"] });
    const watching = await zofia.watch(amongBots.id);
    await watching.until(() => watching.table.status === "finished");
    await watching.do({ type: "rematch" });
    const next = (await watching.until(() => watching.table.rematch)).table;
    for (const [table, key] of [
      [record.id, record.keys.watch],
      [next, (await zofia.view(next)).rights.keys.invite],
    ]) {
      expect(await stranger.send(table, { type: "join", name: "Stranger" }, key)).toEqual({
        refusal: { code: "notInvited" },
      });
    }
  });

  test("lose no quick game on time when the lesson ends, and their slow ones go on", async () => {
    const { group, pupils } = await startClass(["Ada"]);
    const [zofia] = await group.manage(["Zofia"]);
    const waitedFor = [];
    const tables = [];
    for (const [player, seconds] of [
      [zofia, 60],
      [zofia, 86_400],
      [group.owner, 60],
    ]) {
      const terms = { ...QUBIC, clock: { kind: "perMove", seconds } };
      await group.do({ type: "offer", terms, invited: [pupils[0].id] }, player);
      const [table] = (await group.state()).offers.keys();
      await group.do({ type: "accept", table }, pupils[0]);
      tables.push(table);
    }
    await group.do({ type: "endLesson" });
    for (const table of tables) waitedFor.push((await pupils[0].view(table)).waitingOn.length);
    expect(waitedFor).toEqual([0, 1, 1]);
  });

  test("get a new card only between games, and nobody else gets one at all", async () => {
    const { url, group, pupils } = await startClass(["Ada"]);
    const [zofia] = await group.manage(["Zofia"]);
    await group.do({ type: "rename", person: zofia.id, name: "Zosia" });
    expect((await zofia.request("GET", "api/me")).body.name).toBe("Zosia");
    expect((await group.post("cards", { people: [pupils[0].id] })).refusal.code).toBe("notManaged");
    const other = await TestGroup.create(url);
    expect((await other.post("cards", { people: [zofia.id] })).refusal.code).toBe("noSuchMember");
    const [inGroup] = await group.pair([zofia, pupils[0]], { game: "crossword" });
    const alone = await zofia.create({ game: "battleship", bots: ["easy"] });
    const refusal = { code: "memberIsPlaying", params: { name: "Zosia" } };
    expect(await group.post("cards", { people: [zofia.id] })).toEqual({ refusal });

    const { cards } = await group.post("cards", { people: [zofia.id], endGames: true });
    const again = await signIn(url, cards[0].code);
    for (const table of [inGroup, alone.id]) expect((await again.view(table)).status).toBe("finished");
    expect((await group.state()).results).toMatchObject([{ table: inGroup, endedBy: group.owner.id }]);
    expect([(await signIn(url, zofia.code)).token, (await zofia.request("GET", "api/me")).body.person]).toEqual([
      undefined,
      undefined,
    ]);
  });

  test("are signed out by the end of the lesson, which only an organiser can repeat", async () => {
    const { url, group, pupils } = await startClass(["Ada"]);
    const [ada] = pupils;
    const [zofia] = await group.manage(["Zofia"]);
    const [table] = await group.pair([zofia, ada]);
    const page = await group.watch(zofia);
    await group.do({ type: "setRole", person: ada.id, role: "organiser" });
    expect(await group.send({ type: "endLesson" }, ada, "once")).toBeUndefined();
    await page.until(() => page.denied === "signedOut");
    expect((await ada.view(table)).waitingOn).toEqual([]);

    const nextWeek = await signIn(url, zofia.code);
    await group.do({ type: "setRole", person: ada.id, role: "member" });
    await group.send({ type: "endLesson" }, ada, "once");
    expect((await nextWeek.request("GET", "api/groups")).body.groups).toMatchObject([{ id: group.id }]);
  });
});

describe("playing", () => {
  test("everyone who is here is paired once, an odd one with a bot, and those at a table count as here", async () => {
    const { group, pupils, clock } = await startClass(["Ada", "Bruno", "Celina", "Away"]);
    const here = pupils.slice(0, 3);
    const pages = await Promise.all(here.map((pupil) => group.watch(pupil)));
    const teacher = await group.watch();
    expect(await group.send({ type: "pair", terms: { game: "battleship" }, seats: 3 })).toBe("wrongSeatCount");
    await group.do({ type: "pair", terms: QUBIC });
    expect(await group.send({ type: "pair", terms: QUBIC })).toBe("nobodyToPair");
    const sitters = [...(await group.state()).tables.values()].flatMap(({ players }) => players);
    expect(sitters).toHaveLength(4);
    expect(sitters).toEqual(expect.arrayContaining([{ level: "beginner" }, ...here.map(({ id }) => ({ person: id }))]));

    const seats = await Promise.all(here.map(async (pupil) => pupil.watch(await group.tableOf(pupil))));
    for (const page of pages) page.socket.close();
    clock.advance(MINUTE);
    await group.do({ type: "pair", terms: QUBIC, endRound: true });
    for (const seat of seats) {
      expect(await seat.until(() => seat.rights.group?.next)).toBe(await group.tableOf(seat.person));
      expect(seat.table).toMatchObject({ status: "finished", host: undefined });
    }
    await teacher.until(() => teacher.group.results.length === 2 && teacher.present.length === 4);
    expect(teacher.group.members.get(here[0].id)).toMatchObject({ played: 1, won: 0, drawn: 1 });
  });

  test("someone who is paired while they watch another game is told where", async () => {
    const { group, pupils } = await startClass();
    const [watched] = await group.pair(pupils.slice(0, 2));
    const spectator = await pupils[2].watch(watched);
    await group.do({ type: "pair", terms: QUBIC });
    expect(await spectator.until(() => spectator.rights.group?.next)).toBe(await group.tableOf(pupils[2]));
  });

  test("neither a blocked person nor a stranger can be challenged", async () => {
    const { url, group, pupils, context } = await startClass();
    const [ada, bruno] = pupils;
    await context.store.blocks.add(bruno.id, ada.id);
    const challenge = ({ id }: Person) => group.send({ type: "offer", terms: QUBIC, invited: [id] }, ada);
    expect([await challenge(bruno), await challenge(await Person.arrive(url))]).toEqual([
      "cannotChallenge",
      "noSuchMember",
    ]);
  });

  test("a busy group does not keep its idle tables in memory", async () => {
    const { group, pupils, clock, context } = await startClass(["Ada", "Bruno"]);
    await group.pair(pupils);
    clock.advance(2 * MINUTE);
    await group.do({ type: "setOptions", options: { chat: "off" } });
    await context.tables.sweep();
    expect(context.tables.engine.size).toBe(0);
  });

  test("an organiser's pause stops the clocks, and no player can end it", async () => {
    const { group, pupils, clock } = await startClass(["Ada", "Bruno"]);
    const [id] = await group.pair(pupils, { ...QUBIC, clock: { kind: "bank", seconds: 60 } });
    const ada = await pupils[0].watch(id);
    await group.do({ type: "pause" });
    clock.advance(10 * MINUTE);
    expect(await ada.send({ type: "resume" })).toEqual({ code: "pausedByOrganiser" });
    await group.do({ type: "rename", person: pupils[0].id, name: "Adela" });
    await group.do({ type: "resume" });
    clock.advance(MINUTE - 1);
    await ada.do({ type: "say", text: "Back" });
    expect(ada.table.members.get(pupils[0].id)?.name).toBe("Adela");
    expect(await pupils[1].view(id)).toMatchObject({ status: "playing", waitingOn: [0] });
  });

  test("a challenge or an open table starts when its seats are taken", async () => {
    const { group, pupils } = await startClass();
    const [ada, bruno, celina] = pupils;
    await group.do({ type: "offer", terms: QUBIC, invited: [bruno.id] }, ada);
    await group.do({ type: "offer", terms: { game: "crossword" }, seats: 4 }, ada);
    const [challenge, open] = (await group.state()).offers.keys();
    expect((await bruno.request("GET", "api/groups")).body.groups).toMatchObject([{ waitingOnMe: true }]);
    expect(await group.send({ type: "accept", table: challenge }, celina)).toBe("noSuchOffer");
    await group.do({ type: "accept", table: challenge }, bruno);
    expect(await group.send({ type: "start", table: open }, ada)).toBe("tooFewPlayers");
    await group.do({ type: "accept", table: open }, celina);
    await group.do({ type: "start", table: open }, ada);
    for (const table of [challenge, open]) expect(await ada.view(table)).toMatchObject({ status: "playing" });
    expect((await ada.view(open)).rights.keys).toEqual({});
  });

  test("the chat rule and the spectators are the group's, as they are now", async () => {
    const { group, pupils } = await startClass(["Ada", "Bruno"]);
    const [ada, bruno] = pupils;
    const [zofia] = await group.manage(["Zofia"]);
    const [id] = await group.pair([zofia, ada]);
    const says = async (person: Person, text: string) => {
      const inGroup = await group.send({ type: "say", text }, person);
      expect((await person.send(id, { type: "say", text })).refusal?.code).toBe(inGroup);
      return inGroup;
    };
    expect([await says(zofia, "Anything"), await says(zofia, "Cześć!")]).toEqual(["phrasesOnly", undefined]);
    expect(await says(bruno, "Anything")).toBeUndefined();
    await group.do({ type: "setOptions", options: { chat: "phrases" } });
    expect([await says(ada, "Anything"), await says(group.owner, "Quiet")]).toEqual(["phrasesOnly", undefined]);
    await group.do({ type: "setOptions", options: { chat: "off" } });
    expect(await says(ada, "Hello!")).toBe("groupChatOff");

    await group.do({ type: "deleteLine", line: (await group.state()).chat[1].id });
    expect((await ada.request("GET", `api/groups/${group.id}`)).text).not.toContain("Anything");
    const spectator = await bruno.watch(id);
    expect(spectator.table.members.get(bruno.id)?.name).toBe("Bruno");
    await group.do({ type: "setOptions", options: { spectators: false } });
    expect(await spectator.until(() => spectator.denied)).toEqual({ code: "spectatorsBarred" });
    expect((await group.owner.view(id)).status).toBe("playing");
  });

  test("a wall shows every board as a spectator sees it, its own person's too", async () => {
    const { group, pupils } = await startClass();
    const boards = await group.pair([group.owner, ...pupils], { game: "crossword" });
    const outside = await group.owner.create();
    const wall = await Watching.open(group.owner, { boards: [...boards, outside.id] });
    const news = () => wall.messages.flatMap((message) => message.boards ?? []);
    const events = () => news().flatMap(({ entries }) => entries.map(({ event }) => event.event ?? event));
    expect(news().map(({ table }) => table)).toEqual(expect.arrayContaining(boards));
    expect(news()).toHaveLength(2);
    const racks = events().flatMap(({ type, tiles }) => (type === "drew" ? [tiles] : []));
    expect(racks).toEqual(range(4).map(() => expect.stringMatching(/^[^\p{L}]{7}$/u)));
    await group.do({ type: "pause" });
    await wall.until(() => events().filter(({ type }) => type === "directed").length === 2);
  });
});

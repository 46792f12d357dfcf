import { describe, expect, test, vi } from "vitest";
import { KEY_HEADER } from "../src/api/http.ts";
import { MINUTE, SECOND } from "../src/lib/duration.ts";
import { range, sum } from "../src/lib/list.ts";
import { seededRandom } from "../src/lib/random.ts";
import { ok } from "../src/lib/result.ts";
import { TOURNAMENT_KIND } from "../src/live/tournament-kind.ts";
import { rebuildSummary } from "../src/log/summaries.ts";
import { readClock } from "../src/table/clock.ts";
import { Person } from "./support/client.ts";
import { Watching } from "./support/groups.ts";
import { startTestSite, type TestSite } from "./support/site.ts";
import { TestCup } from "./support/tournaments.ts";

const BANK = { clock: { kind: "bank", seconds: 20 } };
const CROSSWORD = { game: "crossword", settings: {} };

function rowsOf({ context }: TestSite, table: "events" | "logs" | "tournaments" | "tournament_results" | "results") {
  return context.store.backend.db.selectFrom(table).selectAll().execute();
}

test("a Swiss is run by one command a round, which is safe to repeat", async () => {
  const { url } = await startTestSite();
  const cup = await TestCup.create(url, 5, { rounds: 3 });
  expect(await cup.send({ type: "nextRound" }, cup.players[0])).toBe("organisersOnly");
  for (const round of range(3)) {
    const answers = await Promise.all(range(2).map(() => cup.send({ type: "nextRound" }, undefined, `round${round}`)));
    expect([...answers, await cup.send({ type: "nextRound" })]).toEqual([undefined, undefined, "roundNotOver"]);
    for (const game of await cup.running()) {
      const { status, entries } = await cup.seated(game)[0].view(game.table);
      const started = entries.find(({ event }) => event.type === "started");
      expect([status, started.event.players]).toEqual(["playing", game.players]);
      await cup.resign(game);
      expect(await cup.resultOf(game)).toEqual({ winner: "first", ending: "conceded" });
    }
  }
  const { status, rounds, standings } = await cup.view();
  expect([status, rounds.length, sum(standings.map(({ points }) => points))]).toEqual(["finished", 3, 9]);
  expect(standings[0]).toMatchObject({ person: expect.any(String), name: expect.stringMatching(/^P\d/), place: 1 });
});

test("a plan that cannot be run is refused with its cause", async () => {
  const { url } = await startTestSite();
  const { group, players } = await TestCup.create(url, 1);
  const refusalOf = async (plan: object, sender = group.owner) =>
    (await group.post("tournaments", { title: "Cup", format: "roundRobin", game: "gomoku", ...plan }, sender)).refusal
      ?.code;
  expect(await refusalOf({}, players[0])).toBe("notOrganiser");
  expect(await refusalOf({ title: " " })).toBe("badTournamentTitle");
  expect(await refusalOf({ settings: { side: 1 } })).toBe("badSettings");
  expect(await refusalOf({ players: ["nobody"] })).toBe("entrantNotInGroup");
  expect(await refusalOf({ overTheBoard: true, odd: "easy" })).toBe("botNeedsTables");
  expect(await refusalOf({ allAtOnce: true, ...BANK })).toBe("leagueNeedsSlowClock");
  expect(await refusalOf({ rounds: 31 })).toBe("badMessage");
});

describe("no-shows", () => {
  test("no clock runs until both have come, and then from the start", async () => {
    const { url, clock } = await startTestSite();
    const cup = await TestCup.create(url, 2, BANK);
    const [game] = await cup.nextRound();
    const [first, second] = cup.seated(game);
    const early = await first.watch(game.table);
    await early.until(() => early.table.match?.awaited?.seats.length === 1);
    clock.advance(2 * MINUTE);
    await early.do(early.randomMove(seededRandom(1)));
    clock.advance(2 * MINUTE);
    const waiting = { table: game.table, missing: [1], waitingOn: [1], time: clock.now() + MINUTE };
    expect((await cup.get("/tables")).body.tables).toEqual([waiting]);
    expect(await early.send({ type: "propose", proposal: { kind: "skip", seat: 1 } })).toEqual({ code: "notAbsent" });

    await second.watch(game.table);
    await early.until(() => !early.table.match?.awaited);
    const clocks = range(2).map((seat) => readClock(early.table, seat, clock.now())?.milliseconds);
    expect(clocks).toEqual([20 * SECOND, 20 * SECOND]);
    clock.advance(20 * SECOND);
    expect(await cup.resultOf(game)).toEqual({ winner: "first", ending: "conceded" });
  });

  test("a game that is ended to replace the card of someone who has not come is a forfeit, and no draw", async () => {
    const site = await startTestSite();
    const cup = await TestCup.create(site.url, 1);
    const [zofia] = await cup.group.manage(["Zofia"]);
    await cup.do({ type: "enter", players: [zofia.id] });
    const [game] = await cup.nextRound();
    await cup.players[0].send(game.table, { type: "return" });
    await cup.group.post("cards", { people: [zofia.id], endGames: true });
    const winner = game.players[0] === zofia.id ? "second" : "first";
    expect(await cup.resultOf(game)).toEqual({ winner, ending: "forfeit" });
    expect((await cup.view()).corrections).toMatchObject([
      { kind: "gameEnded", by: { name: "Teacher" }, players: game.players },
    ]);
    expect((await rowsOf(site, "tournament_results")).map(({ counts }) => counts)).toEqual([0, 0]);
  });

  test("whoever has not come by the stated time forfeits, in a game that does not count", async () => {
    const site = await startTestSite();
    const cup = await TestCup.create(site.url, 4, { ...CROSSWORD, noShowSeconds: 60 });
    const [one, other] = await cup.nextRound();
    await cup.seated(one)[1].send(one.table, { type: "return" });
    site.clock.advance(MINUTE);
    expect(await cup.resultOf(one)).toEqual({ winner: "second", ending: "forfeit" });
    expect(await cup.resultOf(other)).toEqual({ winner: "nobody", ending: "forfeit" });
    for (const table of ["results", "tournament_results"] as const) {
      expect((await rowsOf(site, table)).map(({ counts }) => counts)).toEqual([0, 0, 0, 0]);
    }
  });
});

test("an odd player gets the bot, and no help against it", async () => {
  const { url } = await startTestSite();
  const cup = await TestCup.create(url, 3, { odd: "easy" });
  const [, game] = await cup.nextRound();
  const player = await cup.seated(game)[0].watch(game.table);
  expect(await player.send({ type: "propose", proposal: { kind: "takeback" } })).toEqual({ code: "noHelp" });
  await player.playToTheEnd(seededRandom(1));
  expect(await cup.resultOf(game)).toMatchObject({ ending: "played" });
});

test("the next round follows a break by itself, with a latecomer and without someone who has left the group", async () => {
  const { url, clock } = await startTestSite();
  const cup = await TestCup.create(url, 2, { rounds: 2, breakSeconds: 30 });
  const [game] = await cup.nextRound();
  await cup.resign(game);
  await cup.resultOf(game);
  const [late] = await cup.group.admit(["Late"]);
  await cup.do({ type: "enter" }, late);
  await cup.group.do({ type: "remove", person: cup.players[0].id });
  expect((await cup.get("", cup.players[0])).status).toBe(404);
  expect(await cup.running()).toEqual([]);
  clock.advance(30 * SECOND);
  await expect.poll(() => cup.running()).toHaveLength(1);
  expect((await cup.running())[0].players.sort()).toEqual([late.id, cup.players[1].id].sort());
});

test("an organiser swaps before play, forfeits a running game, and ends the round", async () => {
  const site = await startTestSite();
  const cup = await TestCup.create(site.url, 6);
  const [begun, one, other] = await cup.nextRound();
  const [mover] = await Promise.all(cup.seated(begun).map((person) => person.watch(begun.table)));
  await mover.do(mover.randomMove(seededRandom(1)));
  expect(await cup.send({ type: "swap", players: [begun.players[0], one.players[0]] })).toBe("swapTooLate");
  await cup.do({ type: "swap", players: [one.players[0], other.players[0]] });
  const [, swapped, forfeited] = await cup.running();
  expect(swapped.players).toEqual([other.players[0], one.players[1]]);

  await cup.do({ type: "setResult", game: forfeited.game, result: { winner: "second", ending: "forfeit" } });
  await cup.seated(swapped)[0].watch(swapped.table);
  await cup.do({ type: "endRound" });
  const { corrections } = await cup.view();
  expect((await cup.pairings()).map(({ result }) => result)).toEqual([
    { winner: "draw", ending: "played" },
    { winner: "first", ending: "forfeit" },
    { winner: "second", ending: "forfeit" },
  ]);
  expect(corrections.map(({ kind, by }) => `${kind} ${by.name}`)).toEqual([
    "swap Teacher",
    "result Teacher",
    "roundEnded Teacher",
  ]);
  const results = await rowsOf(site, "results");
  expect([results.length, results.filter(({ counts }) => counts).map(({ log_id }) => log_id)]).toEqual([
    10,
    [begun.table, begun.table],
  ]);
});

test("non-stop pairs again by itself, and counts a game that ends after the bell", async () => {
  const { url, clock } = await startTestSite();
  const cup = await TestCup.create(url, 4, { format: "nonStop", minutes: 1, breakSeconds: 0, noShowSeconds: 600 });
  const firstGames = await cup.nextRound();
  for (const game of firstGames) await cup.resign(game);
  await expect.poll(async () => (await cup.get("/tables")).body.tables.length + (await cup.pairings()).length).toBe(6);
  clock.advance(MINUTE);
  for (const game of await cup.running()) await cup.resign(game);
  await expect.poll(async () => (await cup.view()).status).toBe("finished");
  expect((await cup.view()).standings.map(({ points }) => points)).toEqual([2, 1, 1, 0]);
});

test("the first round follows the seeding, and results are kept as rows that a correction changes", async () => {
  const site = await startTestSite();
  const cup = await TestCup.create(site.url, 4, { ...CROSSWORD, overTheBoard: true });
  const ids = cup.players.map(({ id }) => id);
  site.context.tournaments.rounds.seedWith(async () => new Map(ids.map((id, index) => [id, index])));
  const [game] = await cup.nextRound();
  expect(game).toEqual({ game: 0, players: [ids[3], ids[1]] });
  const date = site.clock.realTime();
  for (const player of cup.seated(game)) {
    await cup.do({ type: "report", game: 0, result: { winner: "first", scores: [410, 380] } }, player);
  }
  site.clock.advance(MINUTE);
  await cup.do({ type: "setResult", game: 0, result: { winner: "second", scores: [310, 380] } });
  const rows = await rowsOf(site, "tournament_results");
  expect(rows).toMatchObject([
    { person: ids[3], place: 2, score: 310, counts: 1, ended_at: date, table_id: null, group_id: cup.group.id },
    { person: ids[1], place: 1, score: 380, counts: 1, ended_at: date },
  ]);
  await site.context.store.backend.db.deleteFrom("tournament_results").execute();
  await rebuildSummary(site.context.store.logs, TOURNAMENT_KIND, cup.id);
  expect(await rowsOf(site, "tournament_results")).toEqual(rows);
});

test("the CSV suits Excel in Polish and Italian, and no name in it is a formula", async () => {
  const { url } = await startTestSite();
  const cup = await TestCup.create(url, ["=1+1", 'Żaneta; "Ż"', "a,@b", "-x"], {
    ...CROSSWORD,
    format: "roundRobin",
    overTheBoard: true,
  });
  await cup.nextRound();
  await cup.do({ type: "setResult", game: 0, result: { winner: "first", scores: [400, 300] } });
  await cup.do({ type: "setResult", game: 1, result: { winner: "draw", scores: [300, 300] } });
  const address = new URL(`api/tournaments/${cup.id}/standings.csv?lang=pl`, url);
  const file = await fetch(address, { headers: { authorization: `Bearer ${cup.players[0].token}` } });
  expect(
    Buffer.from(await file.arrayBuffer())
      .toString()
      .split("\r\n"),
  ).toEqual([
    "\ufeffMiejsce;Gracz;Punkty;Wygrane;Remisy;Przegrane;Różnica",
    "1;'=1+1;1;1;0;0;100",
    '2;"Żaneta; ""Ż""";0,5;0;1;0;0',
    "2;a,'@b;0,5;0;1;0;0",
    "4;'-x;0;0;0;1;-100",
    "",
  ]);
  expect((await cup.get("/standings.csv?lang=en")).text).toContain(`2,"a,'@b",0.5,0,1,0,0`);
});

test("a stranger learns nothing, and a published link only what it says, until it is withdrawn", async () => {
  const { url } = await startTestSite();
  const cup = await TestCup.create(url, 2);
  const [game] = await cup.nextRound();
  const stranger = await Person.arrive(url);
  for (const path of ["", "/standings.csv", "/tables"]) {
    expect((await cup.get(path, stranger)).body).toEqual({ refusal: { code: "noSuchTournament" } });
  }
  expect((await stranger.request("GET", `api/groups/${cup.group.id}/tournaments`)).status).toBe(404);

  await cup.do({ type: "publish" });
  const { key } = (await Watching.open(cup.group.owner, { tournament: cup.id })).messages[0].rights;
  const member = await Watching.open(cup.players[0], { tournament: cup.id });
  expect(member.frames.join()).not.toContain(key);
  const visitor = await Watching.open(new Person(url), { tournament: cup.id, key });
  await cup.resign(game);
  await visitor.until(() => visitor.frames.join().includes("decided"));
  const pages = await Promise.all(
    ["", "/standings.csv", "/tables"].map((path) => cup.get(path, stranger, { [KEY_HEADER]: key })),
  );
  expect(pages.map(({ status }) => status)).toEqual([200, 200, 404]);
  const seen = [...visitor.frames, ...pages.map(({ text }) => text)].join();
  expect(seen).toContain("P1");
  for (const secret of [cup.group.id, "Class 4b", "Teacher", game.table, ...game.players])
    expect(seen).not.toContain(secret);

  await cup.do({ type: "unpublish" });
  await cup.group.do({ type: "leave" }, cup.players[0]);
  for (const watching of [visitor, member]) await watching.until(() => watching.denied === "noSuchTournament");
});

test("a visit reads only what is new from the store, and is still shown no name that has been changed", async () => {
  const site = await startTestSite();
  const cup = await TestCup.create(site.url, 20);
  const visit = async (resume?: object) => {
    const page = await Watching.open(cup.players[0], { tournament: cup.id, resume });
    const entries = () => page.messages.flatMap((message) => message.entries ?? []);
    await page.until(() => entries().at(-1)?.seq === site.context.tournaments.engine.get(cup.id).seq);
    return entries();
  };
  const first = await visit();
  const reads = vi.spyOn(site.context.store.logs, "read");
  await cup.do({ type: "setRounds", rounds: 3 });
  const second = await visit();
  expect(second).toMatchObject([...first, { event: { type: "roundsSet" } }]);
  expect(await visit({ after: 39, viewer: "member" })).toEqual(second.slice(39));
  expect(await visit({ after: 39, viewer: "public" })).toEqual(second);
  expect(reads.mock.calls.map(([, , after]) => after)).toEqual([first.length]);

  await cup.group.do({ type: "rename", person: cup.players[7].id, name: "Ola" });
  expect(JSON.stringify(await visit())).not.toContain('"P7"');
});

test("a round is seated in waves, and results that come together are recorded together", async () => {
  const site = await startTestSite();
  const cup = await TestCup.create(site.url, 22);
  const page = await Watching.open(cup.players[0], { tournament: cup.id });
  const games = await cup.nextRound();
  const eventsIn = ({ entries = [] }, type: string) =>
    entries.flatMap(({ event }) => (event.type === type ? event : []));

  await site.context.tournaments.engine.get(cup.id).read(async () => {
    for (const game of games) await cup.resign(game);
    return ok(undefined);
  });
  await page.until(() => page.messages.flatMap((message) => eventsIn(message, "decided")).length === games.length);
  const waves = page.messages.flatMap((message) => eventsIn(message, "tablesFollowed"));
  expect(waves.map(({ tables }) => tables.length)).toEqual([10, 1]);
  expect(page.messages.map((message) => eventsIn(message, "decided").length).filter(Boolean)).toEqual([1, 10]);
});

test("a new name and an attached entry follow from the group", async () => {
  const site = await startTestSite();
  const cup = await TestCup.create(site.url, 2, { rounds: 2 });
  const [game] = await cup.nextRound();
  await cup.resign(game);
  await cup.resultOf(game);
  const [successor] = await cup.group.admit(["Returned"]);
  await cup.group.do({ type: "attach", from: game.players[0], to: successor.id });
  await cup.group.do({ type: "rename", person: game.players[1], name: "Ola" });
  expect((await cup.view()).standings).toMatchObject([{ person: successor.id, points: 1 }, { name: "Ola" }]);
  expect((await cup.nextRound())[0].players).toEqual([game.players[1], successor.id]);
  expect((await rowsOf(site, "tournament_results"))[0].person).toBe(successor.id);
});

test("deleting a person erases their name, and deleting the group erases all", async () => {
  const site = await startTestSite();
  const cup = await TestCup.create(site.url, ["Zdzisława", "Ola", "Jan"]);
  await cup.nextRound();
  const watching = await Watching.open(cup.players[1], { tournament: cup.id });
  expect((await cup.players[0].request("POST", "api/me/delete", { person: cup.players[0].id })).status).toBe(200);
  await watching.until(() => watching.messages.filter(({ type }) => type === "reset").length === 2);
  expect((await cup.view()).standings).toContainEqual(expect.objectContaining({ name: "", isActive: false }));
  expect(JSON.stringify([watching.messages.at(-1), await rowsOf(site, "events")])).not.toContain("Zdzisława");

  expect((await cup.group.owner.request("POST", `api/tournaments/${cup.id}/delete`, {})).body.refusal.code).toBe(
    "tournamentStarted",
  );
  await cup.group.post("delete", {});
  await watching.until(() => watching.denied);
  for (const table of ["logs", "events", "tournaments", "tournament_results"] as const)
    expect(await rowsOf(site, table)).toEqual([]);
});

import { expect, test } from "vitest";
import { HOUR, SECOND } from "../src/lib/duration.ts";
import { range } from "../src/lib/list.ts";
import { forgetPerson } from "../src/live/erasure.ts";
import { Person } from "./support/client.ts";
import { QUBIC, TestGroup } from "./support/groups.ts";
import { hasPostgres, usePostgres } from "./support/postgres.ts";
import { ManualClock, startTestSite } from "./support/site.ts";
import { TestCup } from "./support/tournaments.ts";
import { storeRatedGames } from "./support/won-games.ts";

/** What one game between two newcomers gives. */
const [WON, LOST] = [1662, 1338];

const postgres = usePostgres();

async function get(group: TestGroup, path: string, viewer = group.owner) {
  return (await viewer.request("GET", `api/groups/${group.id}/ratings${path}`)).body;
}

/** In the order of `people`. */
async function ratingsOf(group: TestGroup, people: Person[], viewer = group.owner) {
  const { ratings } = await get(group, "", viewer);
  return people.map(({ id }) => ratings.find(({ person }) => person === id)?.rating);
}

/** All but the first resign, the last one first. */
async function play(group: TestGroup, order: Person[], terms: object = QUBIC) {
  await group.pair(order, terms, { seats: order.length });
  const table = await group.tableOf(order[0]);
  for (const loser of order.slice(1).reverse()) await loser.send(table, { type: "resign" });
  await expect.poll(() => group.tableOf(order[0])).toBeUndefined();
  return table;
}

async function club(names: string[]) {
  const site = await startTestSite();
  const group = await TestGroup.create(site.url);
  return { site, group, people: await group.admit(names) };
}

async function cupOf(group: TestGroup, players: Person[], plan: object = {}) {
  const usual = { title: "Cup", format: "swiss", ...QUBIC, players: players.map(({ id }) => id) };
  return new TestCup((await group.post("tournaments", { ...usual, ...plan })).id, group, players);
}

test("each game has its own ratings, with every result's change, for members only", async () => {
  const { site, group, people } = await club(["Ola", "Jan", "Ewa"]);
  const [ola, jan, ewa] = people;
  const table = await play(group, [ola, jan]);
  await play(group, [ewa, jan, ola], { game: "crossword" });
  const first = { provisional: true, games: 1 };
  expect((await get(group, "", jan)).ratings).toMatchObject([
    { ...first, game: "crossword", person: ewa.id, rating: 1747, change: 247 },
    { ...first, game: "gomoku", person: ola.id, rating: WON, change: 162, deviation: 290 },
    { ...first, game: "crossword", person: jan.id, rating: 1500, change: 0 },
    { ...first, game: "gomoku", person: jan.id, rating: LOST, change: -162 },
    { ...first, game: "crossword", person: ola.id, rating: 1253, change: -247 },
  ]);
  const endedAt = site.clock.realTime();
  expect(await get(group, `/gomoku/${jan.id}`, ewa)).toMatchObject({
    chart: [{ endedAt, rating: LOST }],
    games: [
      { endedAt, table, rating: LOST, change: -162, players: expect.arrayContaining([{ person: ola.id, place: 1 }]) },
    ],
  });

  const stranger = await Person.arrive(site.url);
  for (const path of ["", `/gomoku/${jan.id}`])
    expect((await get(group, path, stranger)).refusal.code).toBe("noSuchGroup");
  expect((await get(group, `/gomoku/${stranger.id}`)).refusal.code).toBe("noSuchMember");
  expect((await get(group, `/gomoku/${jan.id}?before=-1`)).refusal.code).toBe("badMessage");
});

test("a game with a takeback, or against a bot, is not rated", async () => {
  const { group, people } = await club(["Ola", "Jan"]);
  const [table] = await group.pair(people, { ...QUBIC, help: "on" });
  const { seats } = (await people[0].watch(table)).table;
  const [first, second] = seats.map((person) => people.find(({ id }) => id === person));
  await (await first.watch(table)).move({ type: "place", cell: 0 });
  await first.send(table, { type: "propose", proposal: { kind: "takeback" } });
  await second.send(table, { type: "answer", agree: true });
  await second.send(table, { type: "resign" });
  await group.do({ type: "offer", terms: QUBIC, bot: "easy" }, first);
  await expect.poll(async () => (await group.state()).results.length).toBe(1);
  await first.send(await group.tableOf(first), { type: "resign" });
  await expect.poll(async () => (await group.state()).results.length).toBe(2);
  expect(await get(group, "")).toEqual({ ratings: [] });
});

test("managed members' ratings are for organisers, until the group shows or hides all", async () => {
  const { group, people } = await club(["Ola"]);
  const [pupil] = await group.manage(["Staś"]);
  const pair = [people[0], pupil];
  await play(group, pair);
  const seen = () => Promise.all([group.owner, ...pair].map((viewer) => ratingsOf(group, pair, viewer)));
  const [all, none] = [
    [WON, LOST],
    [undefined, undefined],
  ];
  expect(await seen()).toEqual([all, [WON, undefined], none]);
  for (const viewer of pair) expect(await get(group, `/gomoku/${pupil.id}`, viewer)).toEqual({ chart: [], games: [] });
  await group.do({ type: "setOptions", options: { ratings: "shown" } });
  expect(await seen()).toEqual([all, all, all]);
  await group.do({ type: "setOptions", options: { ratings: "hidden" } });
  expect(await seen()).toEqual([none, none, none]);
});

test("a managed member's games against an organiser are not rated, whatever becomes of either", async () => {
  const { site, group, people } = await club(["Helper"]);
  const [helper] = people;
  const [pupil] = await group.manage(["Staś"]);
  await group.do({ type: "setRole", person: helper.id, role: "organiser" });
  await play(group, [helper, pupil]);
  const cup = await cupOf(group, [helper, pupil]);
  const [pairing] = await cup.nextRound();
  await group.do({ type: "setRole", person: helper.id, role: "member" });
  await cup.resign(pairing);
  await cup.resultOf(pairing);
  await cup.do({ type: "setResult", game: 0, result: { winner: "second", ending: "played" } });
  expect(await get(group, "")).toEqual({ ratings: [] });
  await forgetPerson(site.context.store, pupil.id);
  expect(await get(group, "")).toEqual({ ratings: [] });
});

test("a corrected result corrects the ratings, through the games since; a forfeit is not rated", async () => {
  const { site, group, people } = await club(["Ola", "Jan", "Ewa"]);
  const cup = await cupOf(group, people.slice(0, 2));
  const [pairing] = await cup.nextRound();
  const [first, second] = cup.seated(pairing);
  await cup.resign(pairing);
  await cup.resultOf(pairing);
  expect(await ratingsOf(group, [first, second])).toEqual([WON, LOST]);

  site.clock.advance(HOUR);
  await play(group, [people[2], first]);
  const [forBeatingWinner] = await ratingsOf(group, [people[2]]);
  await cup.do({ type: "setResult", game: 0, result: { winner: "second", ending: "played" } });
  const [ofSecond, forBeatingLoser] = await ratingsOf(group, [second, people[2]]);
  expect(ofSecond).toBe(WON);
  expect([forBeatingLoser < WON, WON < forBeatingWinner]).toEqual([true, true]);

  await cup.do({ type: "setResult", game: 0, result: { winner: "second", ending: "forfeit" } });
  expect(await ratingsOf(group, [first, second, people[2]])).toEqual([LOST, undefined, WON]);
});

test("hidden ratings still seed the first round, the top half against the bottom", async () => {
  const { site, group, people } = await club(range(8).map((number) => `P${number}`));
  const everyPair = people.flatMap((winner, index) => people.slice(index + 1).map((loser) => [winner.id, loser.id]));
  await storeRatedGames(
    site.context.store,
    group.id,
    range(4).flatMap(() => everyPair),
    0,
  );
  await group.do({ type: "setOptions", options: { ratings: "hidden" } });
  const cup = await cupOf(group, people.toReversed(), { overTheBoard: true });
  const seeds = (await cup.nextRound()).map((pairing) =>
    cup
      .seated(pairing)
      .map((one) => people.indexOf(one))
      .sort(),
  );
  expect(seeds.sort()).toEqual([
    [0, 4],
    [1, 5],
    [2, 6],
    [3, 7],
  ]);
});

test("an attached entry brings its rating, and a deleted person leaves the others' as they were", async () => {
  const { group, people } = await club(["Ola", "Jan", "Ola again"]);
  const [ola, jan, again] = people;
  await play(group, [ola, jan]);
  expect(await ratingsOf(group, people)).toEqual([WON, LOST, undefined]);
  await group.do({ type: "attach", from: ola.id, to: again.id });
  expect(await ratingsOf(group, people)).toEqual([undefined, LOST, WON]);

  await jan.request("POST", "api/me/delete", { person: jan.id });
  expect(await ratingsOf(group, people)).toEqual([undefined, undefined, WON]);
  const card = await get(group, `/gomoku/${again.id}`);
  expect(card.games[0].players).toContainEqual({ person: again.id, place: 1 });
  expect(JSON.stringify(card)).not.toContain(jan.id);
});

async function expectLongHistoryToBeFollowed(options: object) {
  const site = await startTestSite(options);
  const { store } = site.context;
  const group = await TestGroup.create(site.url);
  const [ola, jan] = await group.admit(["Ola", "Jan"]);
  const orders = range(260).map((number) => (number % 3 ? [ola.id, jan.id] : [jan.id, ola.id]));
  const tables = await storeRatedGames(store, group.id, orders, 10 * HOUR);
  const gamesOfOla = async () => {
    const games = [];
    for (let query = "?"; query; ) {
      const card = await get(group, `/gomoku/${ola.id}${query}`);
      expect([card.chart.length, card.chart.at(-1).rating]).toEqual([100, (games[0] ?? card.games[0]).rating]);
      games.push(...card.games);
      query = card.next && `?before=${card.next}`;
    }
    expect(games.reduce((rating, { change }) => rating + change, 1500)).toBe(games[0].rating);
    return games.map(({ table }) => table).reverse();
  };
  expect(await gamesOfOla()).toEqual(tables);
  const late = await storeRatedGames(store, group.id, [[ola.id, jan.id]], HOUR);
  expect(await gamesOfOla()).toEqual([...late, ...tables]);
  await store.tables.delete(tables[5]);
  expect(await gamesOfOla()).toEqual([...late, ...tables.toSpliced(5, 1)]);
}

test("a long history comes in pages, and follows a late result and a deleted table", () =>
  expectLongHistoryToBeFollowed({}));

test.skipIf(!hasPostgres)("the same on PostgreSQL", async () =>
  expectLongHistoryToBeFollowed({ databaseUrl: await postgres.createDatabase() }),
);

test.skipIf(!hasPostgres)(
  "two nodes give the same ratings, at once after a result or a correction on the other",
  async () => {
    const [databaseUrl, clock] = [await postgres.createDatabase(), new ManualClock()];
    const here = await startTestSite({ databaseUrl }, { clock });
    const there = await startTestSite({ databaseUrl }, { clock });
    const group = await TestGroup.create(here.url);
    const people = await group.admit(["Ola", "Jan"]);
    const ownerThere = new Person(there.url, group.owner.id, group.owner.token);
    const cup = await cupOf(group, people, { overTheBoard: true });
    const seated = cup.seated((await cup.nextRound())[0]);

    for (const [winner, ratings] of [
      ["first", [WON, LOST]],
      ["second", [LOST, WON]],
    ] as const) {
      await cup.do({ type: "setResult", game: 0, result: { winner, ending: "played" } });
      expect(await ratingsOf(group, seated, ownerThere)).toEqual(ratings);
    }
    clock.advance(SECOND);
    await play(group, seated);
    const seenThere = await get(group, "", ownerThere);
    expect(seenThere.ratings).toMatchObject([{ games: 2 }, { games: 2 }]);
    expect(await get(group, "")).toEqual(seenThere);
  },
);

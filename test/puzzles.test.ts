import { expect, test } from "vitest";
import type { ShownPuzzle } from "../src/api/puzzles.ts";
import { DAY, MINUTE } from "../src/lib/duration.ts";
import { forgetPerson } from "../src/live/erasure.ts";
import { UNUSED_LIFETIME } from "../src/live/table-service.ts";
import { Person, startMatch } from "./support/client.ts";
import { hasPostgres, usePostgres } from "./support/postgres.ts";
import { ManualClock, startTestSite } from "./support/site.ts";

const postgres = usePostgres();

const FLAT = { side: 15, row: 5, flat: true, swap: false, showThreats: true };
const MINE = { kind: "mine" };

const cell = (name: string) => name.charCodeAt(0) - 97 + 15 * (Number(name.slice(1)) - 1);
const place = (name: string) => ({ type: "place", cell: cell(name) });

const next = (person: Person, source: object) => person.request("POST", "api/puzzles/next", source);
const counts = async (person: Person) => (await person.request("GET", "api/puzzles")).body;

async function attempt(person: Person, id: string, action?: object) {
  return (await person.request("POST", `api/puzzles/${id}/attempts`, { action })).body;
}

async function review(person: Person, table: string) {
  const isDone = async () => {
    const { done, total } = (await person.request("POST", `api/tables/${table}/review`)).body;
    return done === total;
  };
  await expect.poll(isDone, { timeout: 100_000 }).toBe(true);
}

/** Ann misses a bonus. It is opened as a record, so its puzzle is the opener's. */
async function missedBonus() {
  const site = await startTestSite();
  const ola = await Person.arrive(site.url);
  const record =
    "#lexicon NWL2020\n#player1 Ann Ann\n#player2 Bob Bob\n>Ann: AEINRST 8G AT +4 4\n>Bob: QUVVWWX - +0 0\n";
  const table = (await ola.request("POST", "api/records/crossword", Buffer.from(record))).body.id;
  await review(ola, table);
  const { text, body } = await next(ola, MINE);
  return { site, ola, table, text, shown: body as ShownPuzzle };
}

function across(word: string) {
  return { type: "play", placements: [...word].map((letter, offset) => ({ square: 112 + offset, letter })) };
}

test("a missed play becomes a puzzle that hides its answer, is its owner's alone, and takes any play as good", async () => {
  const { site, ola, table, text, shown } = await missedBonus();
  const { id, puzzle } = shown;
  expect(puzzle).toMatchObject({ game: "crossword", seat: 0, goal: "score", target: 60 });
  expect(text).not.toMatch(new RegExp(`answer|placements|${table}`));

  const stranger = await Person.arrive(site.url);
  expect((await stranger.request("GET", `api/puzzles/${id}`)).status).toBe(404);
  expect(await attempt(stranger, id)).toEqual({ refusal: { code: "noSuchPuzzle" } });

  expect((await attempt(ola, id, across("TSRNIEA"))).refusal.code).toBe("unknownWords");
  expect((await attempt(ola, id, across("QUIZ"))).refusal.code).toBe("notOnRack");
  expect((await attempt(ola, id, { type: "dance" })).refusal.code).toBe("badAction");
  expect((await counts(ola)).later).toBe(0);
  for (const word of ["RETAINS", "NASTIER"]) {
    const verdict = await attempt(ola, id, across(word));
    expect(verdict).toMatchObject({ isRight: true, answer: { text: `8H ${word}` }, table });
    expect(verdict.returnsIn).toBeUndefined();
  }
  expect(await counts(ola)).toMatchObject({ later: 0, solved: 1 });
});

test("a missed puzzle comes back until it is learnt, and goes with its person", async () => {
  const { site, ola, shown } = await missedBonus();
  const { id } = shown;
  expect(await attempt(ola, id, across("AT"))).toEqual({ isRight: false, returnsIn: 10 * MINUTE });
  expect((await attempt(ola, id)).answer.score).toBe(66);
  expect((await attempt(ola, id, across("RETAINS"))).returnsIn).toBe(10 * MINUTE);

  for (const [wait, returnsIn] of [
    [10 * MINUTE, DAY],
    [DAY, 7 * DAY],
    [7 * DAY, undefined],
  ]) {
    expect((await next(ola, MINE)).body.id).not.toBe(id);
    site.clock.advance(wait ?? 0);
    expect((await next(ola, MINE)).body.id).toBe(id);
    expect((await attempt(ola, id, across("RETAINS"))).returnsIn).toBe(returnsIn);
  }
  expect((await ola.request("GET", "api/me/data")).body.puzzles).toEqual([{ id, isSolved: true, streak: 3 }]);

  const { store } = site.context;
  await forgetPerson(store, ola.id);
  expect([await store.puzzles.load(id), (await store.puzzles.progressOf(ola.id)).size]).toEqual([undefined, 0]);
});

test("each player gets their own missed win or defence, and the puzzles go with the table", async () => {
  const { url, context } = await startTestSite();
  const { id: table, players } = await startMatch([url, url], { settings: FLAT, seats: 2 });
  for (const [turn, name] of "g8 g9 h8 h9 i8 a15 o1".split(" ").entries()) {
    await players[turn % 2]?.person.send(table, { type: "move", turn, action: place(name) });
  }
  const [ola, jan] = players.map(({ person }) => person);
  await jan.send(table, { type: "resign" });
  await review(jan, table);

  const win: ShownPuzzle = (await next(ola, MINE)).body;
  expect(win.puzzle).toMatchObject({ goal: "win", difficulty: "easy", events: { length: 6 } });
  expect(win.puzzle.settings).toMatchObject({ showThreats: false });
  for (const name of ["f8", "j8"]) expect((await attempt(ola, win.id, place(name))).isRight).toBe(true);
  expect((await attempt(ola, win.id, place("o1"))).isRight).toBe(false);
  expect((await attempt(ola, win.id, place("h8"))).refusal.code).toBe("cellTaken");

  const defence: ShownPuzzle = (await next(jan, MINE)).body;
  expect(defence.puzzle).toMatchObject({ goal: "defend", seat: 1, events: { length: 5 } });
  for (const name of ["f8", "j8"]) expect((await attempt(jan, defence.id, place(name))).isRight).toBe(true);
  expect((await attempt(jan, defence.id, place("e8"))).isRight).toBe(false);

  await context.store.tables.delete(table);
  expect(await counts(jan)).toMatchObject({ waiting: 0, later: 0 });
});

test("a newcomer practises in order without seeing a secret, and is kept for their progress", async () => {
  const { url, clock, context } = await startTestSite();
  const ola = await Person.arrive(url);
  const source = { kind: "practice", game: "battleship", difficulty: "easy" };
  const first: ShownPuzzle = (await next(new Person(url), source)).body;
  expect(first.puzzle).toMatchObject({ goal: "hit", difficulty: "easy" });
  expect(first.puzzle.events).toContainEqual({ type: "placed", seat: 1 - first.puzzle.seat });
  expect((await next(ola, source)).body).toEqual(first);

  const { answer } = await attempt(ola, first.id);
  expect((await attempt(ola, first.id, answer.action)).isRight).toBe(true);
  expect((await next(ola, source)).body.id).not.toBe(first.id);
  clock.advance(2 * UNUSED_LIFETIME);
  await context.tables.clearUnused();
  expect(await counts(ola)).toMatchObject({ waiting: 1 });
});

test.runIf(hasPostgres)("two nodes give one puzzle of the day, a new one tomorrow, and share progress", async () => {
  const [databaseUrl, clock] = [await postgres.createDatabase(), new ManualClock()];
  const nodes = await Promise.all([1, 2].map(() => startTestSite({ databaseUrl }, { clock })));
  const people = await Promise.all(nodes.map(({ url }) => Person.arrive(url)));
  const daily = { kind: "daily", game: "crossword", language: "it" };
  const [one, other] = await Promise.all(people.map(async (person) => (await next(person, daily)).body));
  expect(one.puzzle).toMatchObject({ goal: "score", settings: { language: "it" } });
  expect(other).toEqual(one);

  const [ola] = people;
  const { answer } = await attempt(ola, one.id);
  ola.url = nodes[1].url;
  expect(await counts(ola)).toEqual({ waiting: 0, later: 1, solved: 0 });
  clock.advance(DAY);
  expect((await next(ola, daily)).body.id).not.toBe(one.id);
  expect((await next(ola, MINE)).body).toEqual(one);
  expect((await attempt(ola, one.id, answer.action)).isRight).toBe(true);
});

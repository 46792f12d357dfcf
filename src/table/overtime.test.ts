import * as v from "valibot";
import { expect, test } from "vitest";
import type { CrosswordState } from "../games/crossword/state.ts";
import { GAMES } from "../games/registry.ts";
import { MINUTE, SECOND } from "../lib/duration.ts";
import { readClock } from "./clock.ts";
import { planSchema, setupFor } from "./opening.ts";
import { stopGame } from "./play.ts";
import { resultOf } from "./results.ts";
import { TestTable } from "./table.testing.ts";

const CLOCK = { kind: "bank", seconds: 60, incrementSeconds: 0, overtimeMinutes: 3 } as const;
const PASS = { type: "pass" };

function playing(guests = ["Jan"], clock: object = {}) {
  return TestTable.playing(guests, { game: "crossword", clock: { ...CLOCK, ...clock } });
}

function passOut(testTable: TestTable) {
  while (testTable.table.status === "playing") testTable.move(testTable.table.seats[testTable.match.mover], PASS);
}

const stateOf = ({ match }: TestTable) => match.state as CrosswordState;
const penalties = (testTable: TestTable) => stateOf(testTable).players.map(({ timePenalty }) => timePenalty);
const clockOf = ({ table, world }: TestTable, seat: number) => readClock(table, seat, world.now)?.milliseconds;

test.each([
  [0, 0],
  [1, 10],
  [MINUTE, 10],
  [MINUTE + 1, 20],
  [3 * MINUTE - 1, 30],
])("%i ms over cost %i points of the final score", (over, points) => {
  const testTable = playing();
  testTable.wait(MINUTE + over);
  passOut(testTable);
  const [ola, jan] = stateOf(testTable).ending.tallies;
  expect(resultOf(testTable.table).players.map(({ score }) => score)).toEqual([-ola.lost - points, -jan.lost]);
});

test("the last move's own time counts, and can cost the game", () => {
  const punctual = playing();
  passOut(punctual);
  const winner = punctual.places.indexOf(1);
  expect(punctual.places).toContain(2);

  const late = playing();
  for (const seat of [0, 1, 0, 1]) {
    if (seat === winner && stateOf(late).players[seat].passes === 1) late.wait(3.5 * MINUTE);
    late.move(late.table.seats[seat], PASS);
  }
  expect(late.places).toEqual(punctual.places.toReversed());
});

test("overtime adds up over turns, and earns no increment", () => {
  const testTable = playing(["Jan"], { incrementSeconds: 30 });
  testTable.wait(70 * SECOND);
  testTable.move("Ola", PASS);
  testTable.move("Jan", PASS);
  testTable.wait(55 * SECOND);
  expect([clockOf(testTable, 0), clockOf(testTable, 1)]).toEqual([-65 * SECOND, 90 * SECOND]);
  passOut(testTable);
  expect(penalties(testTable)).toEqual([20, 0]);
});

test("whoever uses it all up loses on time, and pays for all of it", () => {
  const testTable = playing();
  testTable.wait(4 * MINUTE - 1);
  expect(testTable.table.status).toBe("playing");
  testTable.wait(1);
  expect(resultOf(testTable.table).players).toMatchObject([
    { place: 2, withdrew: "time", score: -30 },
    { place: 1, score: 0 },
  ]);
});

test("of three, one who drops out is charged when the others finish", () => {
  const testTable = playing(["Jan", "Ewa"]);
  testTable.wait(5.5 * MINUTE);
  passOut(testTable);
  expect(penalties(testTable)).toEqual([30, 10, 0]);
  expect(testTable.places[0]).toBe(3);
});

test("a player in overtime still wins if the other resigns", () => {
  const testTable = playing();
  testTable.wait(1.5 * MINUTE);
  testTable.do("Jan", { type: "resign" });
  expect([testTable.places, penalties(testTable)]).toEqual([
    [1, 2],
    [10, 0],
  ]);
});

test("a game that is stopped is charged up to its pause", () => {
  const testTable = playing();
  testTable.wait(1.5 * MINUTE);
  testTable.do("Ola", { type: "propose", proposal: { kind: "pause" } });
  testTable.do("Jan", { type: "answer", agree: true });
  testTable.wait(10 * MINUTE);
  expect(stopGame(testTable.table, testTable.world.now)).toMatchObject([
    { event: { type: "adjusted", seat: 0, points: -10, cause: "time" } },
    { event: { type: "ended", places: [2, 1] } },
  ]);
});

test("without overtime, an empty bank loses at once and costs no points", () => {
  const testTable = playing(["Jan"], { overtimeMinutes: undefined });
  testTable.wait(MINUTE);
  expect(resultOf(testTable.table).players[0]).toMatchObject({ place: 2, withdrew: "time", score: 0 });
});

test("a game without points refuses overtime", () => {
  const setup = setupFor(GAMES.gomoku, v.parse(planSchema, { game: "gomoku", clock: CLOCK }));
  expect(setup).toMatchObject({
    refusal: { code: "badSettings", params: { problem: expect.stringContaining("overtime") } },
  });
});

import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { itemAt } from "../../lib/list.ts";
import { refuse } from "../../lib/result.ts";
import { foldGame, type Seat } from "../game.ts";
import { playRandomGame, testWorld } from "../games.testing.ts";
import type { BattleshipAction } from "./action.ts";
import type { BattleshipEvent } from "./event.ts";
import { checkFleet } from "./fleet.ts";
import { CLASSIC_FLEET, cell, ship, TOUCHING_FLEET } from "./fleets.testing.ts";
import { battleship } from "./game.ts";
import { writeCell } from "./grid.ts";
import { randomBattleshipPlayer } from "./player.testing.ts";
import { randomFleet } from "./random-fleet.ts";
import { FLEET_PRESETS, type FleetPreset } from "./settings.ts";
import { cellsOf, type Ship } from "./ship.ts";
import { cellsMarked, targetOf } from "./state.ts";

function newGame(fleet: FleetPreset = "classic", openFleets = false) {
  const state = battleship.initial({ fleet, openFleets }, 2);
  const world = testWorld(1);
  const log: BattleshipEvent[] = [];

  function apply(events: BattleshipEvent[]) {
    for (const event of events) battleship.evolve(state, event);
    log.push(...events);
  }
  function act(seat: Seat, action: BattleshipAction) {
    const decision = battleship.decide(state, seat, action, world);
    if (decision.ok) apply(decision.value);
    return decision;
  }
  const shoot = (name: string) => act(state.shooter, { type: "shoot", cell: cell(name) });
  return { state, world, log, apply, act, shoot };
}

function startedGame(fleet: FleetPreset = "classic", ships: Ship[] = CLASSIC_FLEET, openFleets = false) {
  const game = newGame(fleet, openFleets);
  for (const seat of [0, 1]) game.act(seat, { type: "place", ships });
  return game;
}

describe("settings", () => {
  test("default to the classic fleet, kept secret", () => {
    const settings = v.parse(battleship.settingsSchema, {});
    expect(settings).toEqual({ fleet: "classic", openFleets: false });
    expect(battleship.revealsToClassic?.(settings)).toBe(false);
  });

  test("allow open fleets only with the classic fleet", () => {
    expect(battleship.revealsToClassic?.(v.parse(battleship.settingsSchema, { openFleets: true }))).toBe(true);
    expect(v.is(battleship.settingsSchema, { fleet: "fiveShips", openFleets: true })).toBe(false);
  });
});

test.each([-1, 100, 1.5, "A1"])("the schema refuses a shot at %j", (bad) => {
  expect(v.is(battleship.actionSchema, { type: "shoot", cell: bad })).toBe(false);
});

describe("placing", () => {
  test("both place in one turn, in either order, and then the first seat shoots", () => {
    const { state, act } = newGame();
    const asked = () => [battleship.phase(state), battleship.turn(state), battleship.waitingOn(state)];
    expect(asked()).toEqual(["setup", 0, [0, 1]]);
    act(1, { type: "placeAtRandom" });
    expect(asked()).toEqual(["setup", 0, [0]]);
    act(0, { type: "place", ships: CLASSIC_FLEET });
    expect(asked()).toEqual(["move", 1, [0]]);
  });

  test("an illegal fleet, an early shot and a second fleet are refused", () => {
    const { act, shoot } = newGame();
    expect(act(0, { type: "place", ships: TOUCHING_FLEET })).toMatchObject({ refusal: { code: "wrongShips" } });
    expect(shoot("A1")).toEqual(refuse("fleetsNotPlaced"));
    expect(startedGame().act(0, { type: "placeAtRandom" })).toEqual(refuse("fleetAlreadyPlaced"));
  });

  test("a timeout places a legal fleet", () => {
    const { state, world, apply } = newGame();
    apply(battleship.timeOut(state, 1, world));
    expect(checkFleet(state.sides[1]?.ships ?? [], "classic").ok).toBe(true);
  });

  test("others learn only that a fleet is ready", () => {
    const placed = itemAt(startedGame().log, 0);
    expect(battleship.redact(placed, 0)).toEqual({ type: "placed", seat: 0, ships: CLASSIC_FLEET });
    expect(battleship.redact(placed, 1)).toStrictEqual({ type: "placed", seat: 0 });
    expect(battleship.redact(placed, "spectator")).toStrictEqual({ type: "placed", seat: 0 });
  });
});

describe("shooting", () => {
  test("a hit or a sinking earns another shot, and a miss passes the turn", () => {
    const { state, shoot } = startedGame();
    const after = (name: string) => shoot(name).ok && [state.lastShot?.result, state.shooter, battleship.turn(state)];
    expect(["A1", "J5", "J10", "J10"].map(after)).toEqual([
      ["hit", 0, 2],
      ["sunk", 0, 3],
      ["miss", 1, 4],
      ["miss", 0, 5],
    ]);
  });

  test("a sunk ship leaves the list, and the water around it is marked", () => {
    const { state, log, shoot } = startedGame();
    for (const name of ["A4", "J10", "A5", "B5"]) shoot(name);
    const cleared = ["B4", "C4", "C5", "A6", "B6", "C6"].map(cell);
    expect(log.at(-1)).toEqual({ type: "shot", seat: 0, cell: 41, result: "sunk", ship: ship("A5", 2), cleared });
    const target = targetOf(state, 0);
    expect(target).toMatchObject({ afloat: [4, 3, 3, 2, 2, 1, 1, 1, 1], sunk: [ship("A5", 2)], lastShot: 41 });
    expect(cellsMarked(target, "sunk").map(writeCell)).toEqual(["A5", "B5"]);
    expect(cellsMarked(target, "cleared")).toEqual(cleared);
  });

  test("where ships may touch, a sinking clears nothing and leaves a neighbour's hit alone", () => {
    const { state, shoot } = startedGame("fiveShips", TOUCHING_FLEET);
    for (const name of ["A4", "A5", "B5"]) shoot(name);
    expect(cellsMarked(targetOf(state, 0), "cleared")).toEqual([]);
    expect(cellsMarked(targetOf(state, 0), "hit")).toEqual([cell("A4")]);
  });

  test("a known cell is refused and costs no turn", () => {
    const { state, shoot } = startedGame();
    for (const name of ["J10", "J10", "A1", "J5"]) shoot(name);
    for (const name of ["J10", "A1", "J5"]) expect(shoot(name)).toEqual(refuse("alreadyShot", { cell: name }));
    expect(shoot("J6")).toEqual(refuse("knownWater", { cell: "J6" }));
    expect(state.shooter).toBe(0);
  });

  test("only a table with open fleets lets a shot insist on known water", () => {
    const { act, shoot } = startedGame();
    shoot("J5");
    expect(act(0, { type: "shoot", cell: cell("J6"), evenIfWater: true }).ok).toBe(false);
  });

  test("a shot that insists on known water loses the turn, but no mast is hit twice", () => {
    const { state, act, shoot } = startedGame("classic", CLASSIC_FLEET, true);
    shoot("J5");
    expect(act(0, { type: "shoot", cell: cell("J5"), evenIfWater: true }).ok).toBe(false);
    expect(act(0, { type: "shoot", cell: cell("J6"), evenIfWater: true }).ok).toBe(true);
    expect(state.shooter).toBe(1);
  });
});

describe("the end", () => {
  test("the last mast wins", () => {
    const { state, shoot } = startedGame();
    for (const name of ["J10", ...CLASSIC_FLEET.flatMap(cellsOf).map(writeCell)]) shoot(name);
    expect(battleship.outcome(state)).toEqual({ places: [2, 1], reason: "fleetSunk" });
    expect(battleship.mayAct(state)).toEqual([]);
  });

  test("a seat that withdraws loses, even before placing", () => {
    const { state, world, apply } = newGame();
    apply(battleship.withdraw(state, 1, world));
    expect(battleship.outcome(state)).toEqual({ places: [1, 2], reason: "withdrawal" });
  });

  test("the whole log of a game given up shows both fleets", () => {
    const { state, world, log, apply } = startedGame();
    apply(battleship.withdraw(state, 0, world));
    const replay = foldGame(battleship, state.settings, 2, log);
    expect(replay.sides.map((side) => side.ships)).toEqual([CLASSIC_FLEET, CLASSIC_FLEET]);
  });
});

describe.each(FLEET_PRESETS)("random games with the %s fleet", (fleet) => {
  const settings = { fleet, openFleets: fleet === "classic" };
  const options = { game: battleship, settings, seats: 2, player: randomBattleshipPlayer };

  test("end, and each viewer knows everything but the fleets of others", () => {
    const property = fc.property(fc.integer(), (seed) => {
      playRandomGame({
        ...options,
        world: testWorld(seed),
        check(state, views) {
          for (const [viewer, view] of views) {
            const sides = state.sides.map((side, seat) => (seat === viewer ? side : { ...side, ships: undefined }));
            expect(JSON.stringify(view)).toBe(JSON.stringify({ ...state, sides }));
          }
        },
      });
    });
    fc.assert(property, { numRuns: 10 });
  });

  test("show a viewer the same bytes wherever the ships not yet hit lie", () => {
    const property = fc.property(fc.integer(), fc.integer({ min: 0, max: 25 }), (seed, shots) => {
      const { random } = testWorld(seed);
      const original = newGame(fleet);
      const ships = randomFleet(fleet, random);
      original.act(0, { type: "placeAtRandom" });
      original.act(1, { type: "place", ships });
      for (let shot = 0; shot < shots; shot++) {
        original.apply(battleship.timeOut(original.state, original.state.shooter, original.world));
      }

      const { marks } = targetOf(original.state, 0);
      const isUntouched = (one: Ship) => cellsOf(one).every((mast) => marks[mast] === "unknown");
      const index = ships.findLastIndex(isUntouched);
      fc.pre(index >= 0);
      const moved = marks
        .map((_, start) => ships.with(index, { ...itemAt(ships, index), cell: start }))
        .find(
          (other) =>
            other[index]?.cell !== ships[index]?.cell &&
            isUntouched(itemAt(other, index)) &&
            checkFleet(other, fleet).ok,
        );
      fc.pre(moved !== undefined);

      const twin = newGame(fleet);
      twin.apply(original.log.slice(0, 1));
      twin.act(1, { type: "place", ships: moved });
      for (const event of original.log) if (event.type === "shot") twin.shoot(writeCell(event.cell));

      const seenBy = (viewer: Seat | "spectator", log: BattleshipEvent[]) =>
        JSON.stringify(log.map((event) => battleship.redact(event, viewer)));
      expect(seenBy(0, twin.log)).toBe(seenBy(0, original.log));
      expect(seenBy("spectator", twin.log)).toBe(seenBy("spectator", original.log));
      expect(seenBy(1, twin.log)).not.toBe(seenBy(1, original.log));
    });
    fc.assert(property, { numRuns: 40 });
  });
});

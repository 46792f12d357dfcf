import * as v from "valibot";
import { expect, test } from "vitest";
import { battleship } from "./battleship/game.ts";
import { cellsOf } from "./battleship/ship.ts";
import { crossword } from "./crossword/game.ts";
import { testWorld } from "./games.testing.ts";
import { gomoku } from "./gomoku/game.ts";

function begin(game, seats = 2) {
  const world = testWorld(1);
  const state = game.initial(v.parse(game.settingsSchema, {}), seats);
  const apply = (events) => events.map((event) => game.evolve(state, event));
  apply(game.open(state, world));
  return {
    state,
    act: (seat, action) => apply(game.decide(state, seat, action, world).value),
    withdraw: (seat) => apply(game.withdraw(state, seat, world)),
    stop() {
      apply(game.stop(state));
      expect([game.outcome(state).reason, game.waitingOn(state)]).toEqual(["stopped", []]);
      return game.outcome(state).places;
    },
  };
}

test("a stopped Crossword goes by the scores, with nothing taken off for the racks", () => {
  const { state, stop } = begin(crossword, 3);
  for (const [seat, score] of [10, 11, 10].entries()) state.players[seat].score = score;
  expect(stop()).toEqual([2, 1, 2]);
  expect(state.players.map(({ score }) => score)).toEqual([10, 11, 10]);
});

test("a stopped Battleship goes by the hits, and is a draw before any", () => {
  expect(begin(battleship).stop()).toEqual([1, 1]);
  const { state, act, stop } = begin(battleship);
  for (const seat of [0, 1]) act(seat, { type: "placeAtRandom" });
  act(0, { type: "shoot", cell: cellsOf(state.sides[1].ships[0])[0] });
  expect(stop()).toEqual([1, 2]);
});

test("a stopped GoMoku3D is a draw among those still playing", () => {
  const { act, withdraw, stop } = begin(gomoku, 3);
  act(0, { type: "place", cell: 0 });
  withdraw(1);
  expect(stop()).toEqual([1, 3, 1]);
});

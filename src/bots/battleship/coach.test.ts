import { expect, test } from "vitest";
import { BENT_FLEET, cell } from "../../games/battleship/fleets.testing.ts";
import { battleship, fire } from "../../games/battleship/game.ts";
import { foldGame } from "../../games/game.ts";
import { battleshipCoach } from "./coach.ts";
import { testThinking } from "./thinking.testing.ts";

test("a hint follows a bent ship round its corner", () => {
  const settings = { fleet: "bent", openFleets: false } as const;
  const state = foldGame(battleship, settings, 2, [{ type: "placed", seat: 1, ships: BENT_FLEET }]);
  for (const name of ["A1", "B1", "C1", "D1", "B2", "C2"]) {
    for (const event of fire(state, 0, cell(name))) battleship.evolve(state, event);
  }
  expect(battleshipCoach.hint(state, 0, testThinking(1))?.move.text).toBe("A2");
});

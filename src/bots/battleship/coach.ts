import type { BattleshipAction } from "../../games/battleship/action.ts";
import type { BattleshipEvent } from "../../games/battleship/event.ts";
import { battleship } from "../../games/battleship/game.ts";
import { CELLS, type Cell, GRID_SIDE, writeCell } from "../../games/battleship/grid.ts";
import type { ShotDetail } from "../../games/battleship/review.ts";
import {
  type BattleshipSettings,
  FLEET_PRESETS,
  FLEET_RULES,
  type FleetPreset,
} from "../../games/battleship/settings.ts";
import { type BattleshipState, cellsMarked, targetOf } from "../../games/battleship/state.ts";
import { foldGame } from "../../games/game.ts";
import type { Hint, NamedMove } from "../../games/help.ts";
import type { Answer, Difficulty } from "../../games/puzzle.ts";
import { itemAt } from "../../lib/list.ts";
import { ok, type Result, refuse } from "../../lib/result.ts";
import { areaAround, type Coach, type Finding } from "../coach.ts";
import { heatMap } from "./review.ts";

/** Chances of a hit. Shots this close to the best are as good, and every other must be clearly worse. */
const AS_GOOD = 0.06;
const CLEARLY_WORSE = 0.15;
const MOST_ANSWERS = 3;

type BattleshipCoach = Coach<BattleshipSettings, BattleshipState, BattleshipAction, BattleshipEvent, ShotDetail>;

export const battleshipCoach: BattleshipCoach = {
  hint(state, seat, thinking): Hint<BattleshipAction> {
    const heat = heatMap(targetOf(state, seat), state.settings.fleet, thinking);
    const cell = heat.indexOf(Math.max(...heat));
    return { area: areaAround(cell, GRID_SIDE, writeCell, thinking.random), move: shotAt(cell) };
  },

  selfPlaySettings: () => FLEET_PRESETS.map((fleet) => ({ fleet, openFleets: false })),

  puzzleFrom(game, { eventIndex, seat, detail: { heat } }): Finding<BattleshipAction, BattleshipEvent> | undefined {
    const hottest = Math.max(...heat);
    const within = (gap: number): Cell[] => CELLS.filter((cell) => itemAt(heat, cell) >= hottest - gap);
    const cells = within(AS_GOOD).sort((one, other) => itemAt(heat, other) - itemAt(heat, one));
    if (cells.length > MOST_ANSWERS || within(CLEARLY_WORSE).length > cells.length) return undefined;
    const events = game.events.slice(0, eventIndex);
    const chart = targetOf(foldGame(battleship, game.settings, game.seats, events), seat);
    const difficulty = difficultyOf(cellsMarked(chart, "hit").length, hottest, game.settings.fleet);
    return { events, goal: "hit", difficulty, answers: cells.map((cell) => ({ ...shotAt(cell), events: [] })) };
  },

  check({ puzzle, answers }, state, action): Result<Answer<BattleshipAction, BattleshipEvent> | undefined> {
    if (action.type !== "shoot") return refuse("fleetAlreadyPlaced");
    const isOpen = targetOf(state, puzzle.seat).marks[action.cell] === "unknown";
    if (!isOpen) return refuse("alreadyShot", { cell: writeCell(action.cell) });
    return ok(answers.find(({ cells }) => cells.includes(action.cell)));
  },
};

function shotAt(cell: Cell): NamedMove<BattleshipAction> {
  return { action: { type: "shoot", cell }, kind: "shoot", text: writeCell(cell), cells: [cell] };
}

/** A line of hits is followed at a glance. Otherwise, or if ships may bend, the room for each ship must be counted. */
function difficultyOf(openHits: number, chance: number, preset: FleetPreset): Difficulty {
  if (openHits === 0) return "hard";
  if (openHits > 1 && !FLEET_RULES[preset].mayBend) return "easy";
  return chance > 1 / 2 ? "medium" : "hard";
}

import type { BattleshipEvent } from "../../games/battleship/event.ts";
import { battleship } from "../../games/battleship/game.ts";
import type { ShotReview } from "../../games/battleship/review.ts";
import type { BattleshipSettings, FleetPreset } from "../../games/battleship/settings.ts";
import { type Chart, targetOf } from "../../games/battleship/state.ts";
import { foldGame } from "../../games/game.ts";
import type { Grade } from "../../games/review.ts";
import { itemAt } from "../../lib/list.ts";
import type { FinishedGame, Thinking } from "../bot.ts";
import { readChart } from "./evidence.ts";
import { estimateChances } from "./posterior.ts";
import { winChances } from "./win-chances.ts";

/** At full effort, enough to put a chance within about one point in a hundred. */
const FLEETS_PER_REVIEW = 20_000;
const HEAT_DIGITS = 3;

/** The most chance of a hit that a shot may give up for each grade. The first is wider than the sampling noise. */
const MOST_LOST = { best: 0.025, good: 0.15, mistake: 0.4 } as const;

export function reviewShot(
  { settings, seats, events }: FinishedGame<BattleshipSettings, BattleshipEvent>,
  eventIndex: number,
  thinking: Thinking,
): ShotReview | undefined {
  const event = events[eventIndex];
  if (event?.type !== "shot") return undefined;

  const state = foldGame(battleship, settings, seats, events.slice(0, eventIndex));
  const heat = heatMap(targetOf(state, event.seat), settings.fleet, thinking);
  const bestChance = Math.max(...heat);
  const grade = gradeShot(itemAt(heat, event.cell), bestChance);
  const best = grade === "best" ? event.cell : heat.indexOf(bestChance);

  battleship.evolve(state, event);
  const loss = bestChance - itemAt(heat, event.cell);
  const detail = { heat, shot: event.cell, best };
  return { eventIndex, seat: event.seat, grade, loss, standing: winChances(state), detail };
}

export function heatMap(chart: Chart, preset: FleetPreset, { budget, random }: Thinking): number[] {
  const fleets = Math.ceil(FLEETS_PER_REVIEW * budget.effort);
  const { mast } = estimateChances(readChart(chart, preset), { fleets, deadline: budget.deadline, random });
  return mast.map((chance, cell) => (chart.marks[cell] === "unknown" ? Number(chance.toFixed(HEAT_DIGITS)) : 0));
}

function gradeShot(chance: number, bestChance: number): Grade {
  const lost = bestChance - chance;
  if (chance === 0 || lost > MOST_LOST.mistake) return "blunder";
  if (lost > MOST_LOST.good) return "mistake";
  return lost > MOST_LOST.best ? "good" : "best";
}

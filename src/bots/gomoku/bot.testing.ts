import type { BotLevel } from "../../games/game.ts";
import type { TestTable } from "../../games/gomoku/table.testing.ts";
import { seededRandom } from "../../lib/random.ts";
import type { Thinking } from "../bot.ts";
import { gomokuBot } from "./bot.ts";

export function thinking(seed: number, effort = 0.02, deadline = Infinity): Thinking {
  return { random: seededRandom(seed), budget: { effort, deadline }, words: undefined };
}

export function actionOf({ state }: TestTable, level: BotLevel, thought = thinking(1)) {
  const action = gomokuBot.choose(state, state.toMove, level, thought);
  if (!action) throw new Error("The bot did not move.");
  return action;
}

/** The bot's move, in notation. */
export function moveOf(table: TestTable, level: BotLevel, thought = thinking(1)) {
  const action = actionOf(table, level, thought);
  return action.type === "swap" ? "swap" : table.names([action.cell]);
}

export function playOut(table: TestTable, levels: readonly BotLevel[], thought: Thinking) {
  while (!table.state.outcome) table.act(actionOf(table, levels[table.state.toMove] ?? "easy", thought));
  return table.state.outcome;
}

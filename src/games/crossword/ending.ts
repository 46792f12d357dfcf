import { itemAt, sum } from "../../lib/list.ts";
import type { Seat } from "../game.ts";
import type { CrosswordOutcomeReason, Ending, Tally } from "./events.ts";
import { type CrosswordState, playerAt, seatsPlaying } from "./state.ts";
import { rackValue } from "./tiles.ts";

export const OVERTIME_POINTS_PER_MINUTE = 10;

const PASSES_TO_END = 2;
const SCORELESS_ROUNDS_TO_END = 3;

export function reasonToEnd(state: CrosswordState): CrosswordOutcomeReason | undefined {
  const players = seatsPlaying(state).map((seat) => playerAt(state, seat));
  if (players.length === 1) return "resigned";
  if (players.some(({ rack }) => rack === "")) return "wentOut";
  if (players.every(({ passes }) => passes >= PASSES_TO_END)) return "passes";
  if (players.every(({ scorelessTurns }) => scorelessTurns >= SCORELESS_ROUNDS_TO_END)) return "scoreless";
  return undefined;
}

/** Whether a game was cut short, so that the scores stand and nothing is taken off for the racks. */
export function leavesRacksUncounted(reason: CrosswordOutcomeReason): boolean {
  return reason === "resigned" || reason === "stopped";
}

export function finalScoring(state: CrosswordState, reason: CrosswordOutcomeReason): Ending {
  const losses = state.players.map(({ rack }) =>
    leavesRacksUncounted(reason) ? 0 : rackValue(state.settings.language, rack),
  );
  const tallies = state.players.map(({ rack, score }, seat): Tally => {
    const lost = itemAt(losses, seat);
    const gained = rack === "" && !state.resigned.includes(seat) ? sum(losses) : 0;
    return { rack, lost, gained, score: score - lost + gained };
  });
  return { reason, places: rank(tallies, state.resigned), tallies };
}

/** By score, except that whoever resigned ranks below all who were still playing then. */
export function rank(tallies: readonly Tally[], resigned: readonly Seat[]): number[] {
  const finishers = tallies.filter((_, seat) => !resigned.includes(seat));
  return tallies.map(({ score }, seat) =>
    resigned.includes(seat)
      ? tallies.length - resigned.indexOf(seat)
      : 1 + finishers.filter((other) => other.score > score).length,
  );
}

import * as v from "valibot";
import type { Seat, World } from "../games/game.ts";
import { itemAt } from "../lib/list.ts";
import { describeProblem } from "../lib/problem.ts";
import { ok, type Result, refuse } from "../lib/result.ts";
import { forfeitsOnTime, nextDeadline } from "./clock.ts";
import type { TableEvent, WithdrawalReason } from "./events.ts";
import { type DecisionContext, type Match, runningMatch, type Table } from "./table.ts";

export interface Move {
  readonly turn: number;
  readonly action: unknown;
}

export function move(table: Table, match: Match, seat: Seat, sent: Move, world: World): Result<TableEvent[]> {
  const { game } = table;
  const action = v.safeParse(game.actionSchema, sent.action);
  if (!action.success) return refuse("badAction", { problem: describeProblem(action.issues) });
  if (match.pausedAt !== undefined) return refuse("paused");
  if (sent.turn !== match.turn) return refuse("staleTurn");
  if (!game.mayAct(match.state).includes(seat)) return refuse("notYourTurn");
  const decision = game.decide(match.state, seat, action.output, world);
  return decision.ok ? ok(decision.value.map((event) => ({ type: "game", event, actor: seat }))) : decision;
}

export function withdraw(table: Table, match: Match, seat: Seat, reason: WithdrawalReason, world: World): TableEvent[] {
  return [{ type: "withdrew", seat, reason }, ...automaticEvents(table.game.withdraw(match.state, seat, world))];
}

/** Ends a game that is going on, and decides it as it stands. */
export function stopGame(table: Table): TableEvent[] {
  const match = runningMatch(table);
  return match ? automaticEvents(table.game.stop(match.state)) : [];
}

/** If several have not come, the game goes to nobody. */
export function forfeitNoShows(table: Table, match: Match, world: World): TableEvent[] {
  const seats = match.awaited?.seats ?? [];
  if (seats.length === 1) return withdraw(table, match, itemAt(seats, 0), "absent", world);
  return [...seats.map((seat): TableEvent => ({ type: "withdrew", seat, reason: "absent" })), ...stopGame(table)];
}

/** Passes, accepts or makes a plain move, as the game sees fit. */
export function playDefault(table: Table, match: Match, seat: Seat, world: World): TableEvent[] {
  return automaticEvents(table.game.timeOut(match.state, seat, world));
}

/** Deals with the one seat that is most overdue, if any. */
export function overdueEvents(table: Table, world: DecisionContext): TableEvent[] {
  const { match } = table;
  const deadline = nextDeadline(table);
  if (!match || !deadline || deadline.at > world.now) return [];
  if (match.awaited) return forfeitNoShows(table, match, world);
  const { seat } = deadline;
  if (itemAt(match.players, seat).standIn?.kind === "skip") return playDefault(table, match, seat, world);
  if (forfeitsOnTime(table, match, seat)) return withdraw(table, match, seat, "time", world);
  return [{ type: "timedOut", seat }, ...playDefault(table, match, seat, world)];
}

function automaticEvents(events: readonly unknown[]): TableEvent[] {
  return events.map((event) => ({ type: "game", event }));
}

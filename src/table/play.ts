import * as v from "valibot";
import type { Seat } from "../games/game.ts";
import { OVERTIME_CHARGES } from "../games/registry.ts";
import { itemAt } from "../lib/list.ts";
import { describeProblem } from "../lib/problem.ts";
import { ok, type Result, refuse } from "../lib/result.ts";
import { abandonedSeat, bankAt, forfeitsOnTime, minutesOver, nextDeadline } from "./clock.ts";
import type { EventOf, TableEvent, WithdrawalReason } from "./events.ts";
import { type DecisionContext, type Match, runningMatch, type Table, type TimedWorld } from "./table.ts";

export interface Move {
  readonly turn: number;
  readonly action: unknown;
}

export function move(table: Table, match: Match, seat: Seat, sent: Move, world: TimedWorld): Result<TableEvent[]> {
  const { game } = table;
  const action = v.safeParse(game.actionSchema, sent.action);
  if (!action.success) return refuse("badAction", { problem: describeProblem(action.issues) });
  if (match.pausedAt !== undefined) return refuse("paused");
  if (sent.turn !== match.turn) return refuse("staleTurn");
  if (!game.mayAct(match.state).includes(seat)) return refuse("notYourTurn");
  const decision = game.decide(match.state, seat, action.output, world);
  if (!decision.ok) return decision;
  return ok(
    withOvertime(table, match, decision.value, world.now).map((event) => ({ type: "game", event, actor: seat })),
  );
}

export function withdraw(
  table: Table,
  match: Match,
  seat: Seat,
  reason: WithdrawalReason,
  world: TimedWorld,
): TableEvent[] {
  const events = table.game.withdraw(match.state, seat, world);
  return [{ type: "withdrew", seat, reason }, ...gameEvents(table, match, events, world.now)];
}

/** Ends a game that is going on, and decides it as it stands. */
export function stopGame(table: Table, now: number): TableEvent[] {
  const match = runningMatch(table);
  return match ? gameEvents(table, match, table.game.stop(match.state), now) : [];
}

/** Ends a game on an organiser's word. One that someone has never come to has not been played, so they forfeit it. */
export function endEarly(table: Table, world: TimedWorld): TableEvent[] {
  const match = runningMatch(table);
  return match?.awaited ? forfeitNoShows(table, match, world) : stopGame(table, world.now);
}

/** If several have not come, the game goes to nobody. */
function forfeitNoShows(table: Table, match: Match, world: TimedWorld): TableEvent[] {
  const seats = match.awaited?.seats ?? [];
  if (seats.length === 1) return withdraw(table, match, itemAt(seats, 0), "absent", world);
  return [
    ...seats.map((seat): TableEvent => ({ type: "withdrew", seat, reason: "absent" })),
    ...stopGame(table, world.now),
  ];
}

/** Passes, accepts or makes a plain move, as the game sees fit. */
export function playDefault(table: Table, match: Match, seat: Seat, world: TimedWorld): TableEvent[] {
  return gameEvents(table, match, table.game.timeOut(match.state, seat, world), world.now);
}

/** Deals with the one seat that is most overdue, if any. */
export function overdueEvents(table: Table, world: DecisionContext): TableEvent[] {
  const { match } = table;
  const deadline = nextDeadline(table);
  if (!match || !deadline || deadline.at > world.now) return [];
  const { seat } = deadline;
  if (seat === abandonedSeat(table)) return withdraw(table, match, seat, "absent", world);
  if (match.awaited) return forfeitNoShows(table, match, world);
  if (itemAt(match.players, seat).standIn?.kind === "skip") return playDefault(table, match, seat, world);
  if (forfeitsOnTime(table, match, seat)) return withdraw(table, match, seat, "time", world);
  return [{ type: "timedOut", seat }, ...playDefault(table, match, seat, world)];
}

function gameEvents(table: Table, match: Match, events: readonly unknown[], now: number): EventOf<"game">[] {
  return withOvertime(table, match, events, now).map((event) => ({ type: "game", event }));
}

/** However a game ends, its overtime is charged here. */
function withOvertime(table: Table, match: Match, events: readonly unknown[], now: number): readonly unknown[] {
  const overtime = OVERTIME_CHARGES[table.setup.game];
  if (!overtime) return events;
  const minutes = match.players.map((_, seat) => minutesOver(bankAt(table, match, seat, now)));
  return overtime.charge(match.state, events, minutes);
}

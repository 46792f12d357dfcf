import type { Seat } from "../games/game.ts";
import type { PersonId } from "../lib/ids.ts";
import { itemAt } from "../lib/list.ts";
import { ok, type Result, refuse } from "../lib/result.ts";
import type { TableEvent } from "./events.ts";
import type { Decision, TableRefusalCode } from "./refusals.ts";
import { allowsHelp, type Match, memberAt, runningMatch, seatOf, type Table, waitingOn } from "./table.ts";

export function wasHelped({ players }: Match): boolean {
  return players.some(({ helpedAt }) => helpedAt !== undefined);
}

/** The person's seat, if they may have a hint for this turn. */
export function seatToHint(table: Table, person: PersonId, turn: number): Result<Seat, TableRefusalCode> {
  const match = runningMatch(table);
  if (!match) return refuse(table.match ? "gameOver" : "notStarted");
  const seat = seatOf(table, person);
  if (seat === undefined) return refuse("notSeated");
  if (!allowsHelp(table, seat)) return refuse("noHelp");
  if (match.pausedAt !== undefined) return refuse("paused");
  if (turn !== match.turn) return refuse("staleTurn");
  const isToMove = table.game.phase(match.state) === "move" && waitingOn(table).includes(seat);
  return isToMove ? ok(seat) : refuse("notYourTurn");
}

/** The table hears of a hint once a turn, and never of what it said. */
export function noteHint(table: Table, person: PersonId, turn: number): Decision {
  const seat = seatToHint(table, person, turn);
  if (!seat.ok) return seat;
  const isKnown = table.match?.players[seat.value]?.helpedAt === turn;
  return ok(isKnown ? [] : [{ type: "helped", seat: seat.value, help: "hint" }]);
}

/** Every person who is still in the game, even one who is away. A bot always agrees. */
export function votersOnTakeback(table: Table, match: Match, seat: Seat): Result<Seat[], TableRefusalCode> {
  if (!allowsHelp(table, seat)) return refuse("noHelp");
  if (!table.game.takeBack?.(match.state, seat).length) return refuse("noTakeback");
  const isAsked = (other: Seat): boolean =>
    memberAt(table, other)?.kind !== "bot" && !itemAt(match.players, other).withdrew;
  return ok([...table.seats.keys()].filter(isAsked));
}

export function takebackEvents({ game }: Table, match: Match, seat: Seat): TableEvent[] {
  const undoing = game.takeBack?.(match.state, seat) ?? [];
  return [{ type: "helped", seat, help: "takeback" }, ...undoing.map((event): TableEvent => ({ type: "game", event }))];
}

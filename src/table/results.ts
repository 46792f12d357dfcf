import type { BotLevel, GameId, Seat } from "../games/game.ts";
import { SCORINGS } from "../games/registry.ts";
import type { Performance } from "../games/scoring.ts";
import type { LogId, PersonId } from "../lib/ids.ts";
import { itemAt } from "../lib/list.ts";
import type { Entry, MemberKind, TableEvent, WithdrawalReason } from "./events.ts";
import { wasHelped } from "./help.ts";
import type { Match, Table } from "./table.ts";

export interface PlayerResult extends Performance {
  readonly seat: Seat;
  /** Who started in the seat. */
  readonly person: PersonId;
  /** Empty once the person has been forgotten. */
  readonly name: string;
  readonly kind: MemberKind;
  readonly level?: BotLevel | undefined;
  /** 1 is first, and players who tie share a place. */
  readonly place: number;
  readonly withdrew?: WithdrawalReason | undefined;
}

/** What a finished game leaves behind. */
export interface GameResult {
  readonly game: GameId;
  /** Real time, in Unix milliseconds; but site time, where the date is to be estimated from it. */
  readonly endedAt: number;
  /** Format 1 recorded no real time. */
  readonly estimated: boolean;
  readonly counts: boolean;
  readonly group: LogId | undefined;
  /** By seat. */
  readonly players: readonly PlayerResult[];
}

/** Whether a game goes into figures, standings and ratings. No host can change this, or a losing one would. */
export function counts(match: Match): boolean {
  return !match.imported && !match.isVoid && !match.seatWasTaken && !wasHelped(match);
}

/** A tournament's table is not: the tournament's own result is, which can be corrected. */
export function isRated({ group, match }: Table): boolean {
  return group !== undefined && group.runner.id === group.id && !group.unrated && match !== undefined && counts(match);
}

/** Nothing until the game is over, or for an imported record, whose players are only names. */
export function resultOf(table: Table): GameResult | undefined {
  const { match, setup } = table;
  const outcome = match && table.game.outcome(match.state);
  if (!match?.end || match.imported || !outcome) return undefined;
  return {
    game: setup.game,
    endedAt: match.end.realTime ?? match.end.at,
    estimated: match.end.realTime === undefined,
    counts: counts(match),
    group: table.group?.id,
    players: outcome.places.map((place, seat) => playerResult(table, match, seat, place)),
  };
}

function playerResult(table: Table, match: Match, seat: Seat, place: number): PlayerResult {
  const { owner, withdrew, hadStandIn } = itemAt(match.players, seat);
  const { name = "", kind = "person", level } = table.members.get(owner) ?? {};
  const performance = SCORINGS[table.setup.game].performance(match.state, seat);
  // What a stand-in did is no measure of the player.
  const own = hadStandIn ? { score: performance.score } : performance;
  return { seat, person: owner, name, kind, level, place, withdrew, ...own };
}

/** Records the real time along with the entries that have just ended the game. */
export function dateEvents(
  { match }: Table,
  entries: readonly Entry[],
  clock: { realTime(): number },
): TableEvent[] | undefined {
  const hasJustEnded = match?.end !== undefined && match.end.seq >= itemAt(entries, 0).seq;
  return hasJustEnded ? [{ type: "dated", endedAt: clock.realTime() }] : undefined;
}

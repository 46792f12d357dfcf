import type { Seat } from "../games/game.ts";
import type { Refusal, RefusalParams } from "../lib/result.ts";
import type { WithdrawalReason } from "../table/events.ts";
import { memberAt, type Table } from "../table/table.ts";

/** No protocol has an error message or a result, so the server says such things in chat lines that begin like this. */
export const NOTICE_PREFIX = "server: ";

const REFUSALS: Readonly<Record<string, (params: RefusalParams) => string>> = {
  noSuchTable: () => "The table is closed.",
  removed: () => "The host has removed you from the table.",
  spectatorsBarred: () => "The table does not admit spectators.",
  seatTaken: () => "The seat is taken.",
  alreadyStarted: () => "The game has already begun.",
  notStarted: () => "The game has not begun.",
  gameOver: () => "The game is over.",
  notSeated: () => "You are not playing.",
  notYourTurn: () => "It is not your turn.",
  staleTurn: () => "That turn is over.",
  chatOff: () => "Chat is off at this table.",
  chatForPlayers: () => "Only the players may chat at this table.",
  chatEmpty: () => "A chat line cannot be empty.",
  chatTooLong: ({ most }) => `A chat line may have up to ${most} characters.`,
  chatFull: () => "The table's chat is full.",

  noTiles: () => "That lays no tile.",
  unknownLetter: ({ letter }) => `There is no ${letter} among the Polish tiles.`,
  squareTaken: () => "A square of that word holds another tile.",
  nothingToPlayThrough: () => "A dot must stand on a tile that is already on the board.",
  notInLine: () => "The tiles must lie in one row or one column.",
  gapInWord: () => "The word has a gap.",
  missesCentre: () => "The first word must cover the centre, H8.",
  wordTooShort: () => "A word needs at least two letters.",
  notConnected: () => "The word must touch a tile on the board.",
  notOnRack: ({ tiles }) => `Your rack lacks ${tiles}.`,
  unknownWords: ({ words }) => `The word list lacks ${words}.`,
  bagTooSmall: ({ needed, left }) => `An exchange needs ${needed} tiles in the bag, and it holds ${left}.`,
  noExchangesLeft: ({ limit }) => `You have used all ${limit} exchanges.`,
  replyAwaited: () => "A vote is still open.",

  shipBent: ({ cell }) => `The ship at ${cell} is not straight.`,
  wrongShips: ({ expected, found }) => `The ships must be ${expected} masts long, not ${found || "missing"}.`,
  shipOffGrid: ({ cell }) => `The ship at ${cell} does not fit on the grid.`,
  shipsOverlap: ({ cell, otherCell }) => `The ship at ${cell} lies on the one at ${otherCell}.`,
  shipsTouch: ({ cell, otherCell }) => `The ship at ${cell} touches the one at ${otherCell}.`,
  fleetsNotPlaced: () => "Both fleets must be placed before the first shot.",

  offBoard: () => "That is off the board.",
  cellTaken: ({ cell }) => `There is already a stone on ${cell}.`,
};

export function describeRefusal({ code, params = {} }: Refusal): string {
  return REFUSALS[code]?.(params) ?? `The table refused that (${code}).`;
}

export function nameAt(table: Table, seat: Seat): string {
  return memberAt(table, seat)?.name || `Player ${seat + 1}`;
}

const WITHDRAWALS: Readonly<Record<WithdrawalReason, string>> = {
  resigned: "resigns",
  time: "runs out of time",
  absent: "is dropped for being away",
};

export function describeWithdrawal(name: string, reason: WithdrawalReason): string {
  return `${name} ${WITHDRAWALS[reason]}.`;
}

export function describeResult(places: readonly number[], nameOf: (seat: Seat) => string): string {
  const winners = places.flatMap((place, seat) => (place === 1 ? [nameOf(seat)] : []));
  return winners.length === 1 ? `${winners[0]} wins.` : `A draw between ${new Intl.ListFormat("en").format(winners)}.`;
}

/** The server's own words, if a chat line is a notice. */
export function noticeIn(line: string): string | undefined {
  return line.startsWith(NOTICE_PREFIX) ? line.slice(NOTICE_PREFIX.length) : undefined;
}

/** Whether a notice ends the game. One that relays a spectator's words does not. */
export function isResult(notice: string): boolean {
  return !notice.includes(" says: ") && / wins[.!]?$|^(a )?draw\b/i.test(notice);
}

/** Quotes a person's line that could pass for a notice, even once a codec has dropped some of its characters. */
export function apartFromNotices(line: string): string {
  const skeleton = line.toLowerCase().replace(/[^a-z:]/g, "");
  return skeleton.startsWith(NOTICE_PREFIX.trim()) ? `"${line}"` : line;
}

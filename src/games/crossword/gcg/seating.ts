import { itemAt, range } from "../../../lib/list.ts";
import { ok, type Result } from "../../../lib/result.ts";
import type { Seat } from "../../game.ts";
import { SEAT_RANGE } from "../settings.ts";
import type { Tiles } from "../tiles.ts";
import type { Statement } from "./notes.ts";
import { atLine, type GcgRefusalCode } from "./refusals.ts";
import type { PlayerLine, Transcript } from "./transcript.ts";
import { type GcgWarning, warningAt } from "./warnings.ts";

export type Entry = Statement & { readonly seat: Seat };

interface RackEntry {
  readonly kind: "rack";
  readonly line: number;
  readonly seat: Seat | "toMove";
  readonly tiles: Tiles;
}

/** A transcript with a seat for each of its lines. */
export interface Seating {
  /** By seat. */
  readonly players: readonly PlayerLine[];
  /** In the order to replay them. */
  readonly entries: readonly (Entry | RackEntry)[];
  readonly warnings: readonly GcgWarning[];
  readonly isStopped: boolean;
}

/** Signs such as £ and ©, which touch a letter of a name only where the file was read in the wrong encoding. */
const GARBLED = /[\x80-\x9f¡-¿‚\uFFFD]\p{L}|\p{L}[\x80-\x9f¡-¿‚\uFFFD]/u;
const TURNS: readonly Statement["kind"][] = ["play", "exchange", "pass", "lostTurn"];

export function seatPlayers(transcript: Transcript): Result<Seating, GcgRefusalCode> {
  const numbers = [...transcript.players.keys()].sort((one, other) => one - other);
  const declared = [...transcript.players].sort(([one], [other]) => one - other).map(([, player]) => player);
  const moves = transcript.statements.filter(({ kind }) => kind !== "resignation");
  const completed = withUndeclared(declared, moves, numbers);
  if (!completed.ok) return completed;
  const players = completed.value;

  const warnings = [...transcript.skipped, ...players.flatMap((player) => warningsOf(player, players, declared))];
  const entries: (Entry | RackEntry)[] = seatStatements(transcript.statements, players);
  const lastRacks: RackEntry[] = [];
  for (const { line, player, tiles } of transcript.racks.values()) {
    const declaredSeat = players.findIndex((other) => other === transcript.players.get(player ?? -1));
    if (player === undefined) lastRacks.push({ kind: "rack", line, seat: "toMove", tiles });
    else if (declaredSeat !== -1) entries.push({ kind: "rack", line, seat: declaredSeat, tiles });
    else if (players[player - 1]) entries.push({ kind: "rack", line, seat: player - 1, tiles });
    else warnings.push(warningAt(line, "lineSkipped"));
  }
  entries.sort((one, other) => one.line - other.line);
  return ok({ players, entries: [...entries, ...lastRacks], warnings, isStopped: transcript.isStopped ?? false });
}

/** By nickname, or failing that by either name in any letter case. Several where players share a nickname. */
function seatsCalled(nickname: string, players: readonly PlayerLine[]): Seat[] {
  const plain = (name: string): string => name.toLowerCase().replaceAll("_", " ");
  const seatsWhere = (namesOf: (player: PlayerLine) => boolean): Seat[] =>
    range(players.length).filter((seat) => namesOf(itemAt(players, seat)));
  const exact = seatsWhere((player) => player.nickname === nickname);
  if (exact.length > 0) return exact;
  return seatsWhere((player) =>
    [player.nickname, player.fullName, `${player.nickname} ${player.fullName}`].map(plain).includes(plain(nickname)),
  );
}

/** A nickname that no #player line gives takes the place of a player who never moves, or of a missing line. */
function withUndeclared(
  declared: readonly PlayerLine[],
  moves: readonly Statement[],
  numbers: readonly number[],
): Result<PlayerLine[], GcgRefusalCode> {
  const players = [...declared];
  const seatsInUse = new Set(moves.flatMap(({ nickname }) => seatsCalled(nickname, declared)));
  const idleSeats = range(declared.length).filter((seat) => !seatsInUse.has(seat));
  const mostSeats = declared.length < SEAT_RANGE.min ? SEAT_RANGE.max : declared.length;
  for (const { line, nickname } of moves) {
    if (seatsCalled(nickname, players).length > 0) continue;
    const idleSeat = declared.length < SEAT_RANGE.min ? undefined : idleSeats.shift();
    const twin = declared.findLast((player) => seatsCalled(player.nickname, declared).length > 1);
    if (twin) return atLine(twin.line, "duplicateNickname", { nickname: twin.nickname });
    if (idleSeat !== undefined) players[idleSeat] = { ...itemAt(declared, idleSeat), line, nickname };
    else if (players.length === mostSeats) return atLine(line, "unknownPlayer", { nickname });
    // Where only #player2 is given, the newcomer is the first.
    else
      players.splice(players.length === 1 && numbers[0] === 2 ? 0 : players.length, 0, {
        line,
        nickname,
        fullName: nickname,
      });
  }
  if (players.length < SEAT_RANGE.min && moves.length === 0) return atLine(1, "missingPlayer");
  if (players.length < SEAT_RANGE.min) players.push({ line: 1, nickname: "?", fullName: "?" });
  return ok(players);
}

function warningsOf(player: PlayerLine, players: readonly PlayerLine[], declared: readonly PlayerLine[]): GcgWarning[] {
  const { line, nickname, fullName } = player;
  const isShared = players.find((other) => other.nickname === nickname) !== player;
  return [
    ...(declared.includes(player) ? [] : [warningAt(line, "unnamedPlayer", { name: nickname })]),
    ...(isShared ? [warningAt(line, "sharedNickname", { name: nickname })] : []),
    ...(GARBLED.test(fullName) ? [warningAt(line, "garbledName", { name: fullName })] : []),
  ];
}

/** Players who share a nickname move in turn. A line that is no turn is for whichever of them its total fits. */
function seatStatements(statements: readonly Statement[], players: readonly PlayerLine[]): Entry[] {
  const totals = players.map(() => 0);
  let lastMover: Seat = -1;
  return statements.flatMap((statement): Entry[] => {
    const seats = seatsCalled(statement.nickname, players);
    if (seats.length === 0) return [];
    if (statement.kind === "resignation") return [{ ...statement, seat: itemAt(seats, 0) }];

    const { kind, points = 0, total } = statement;
    const isTurn = TURNS.includes(kind);
    const fitting = seats.filter((seat) => itemAt(totals, seat) + points === total);
    const likely = fitting.length > 0 && !isTurn ? fitting : seats;
    const seat = likely.find((other) => (isTurn ? other > lastMover : other === lastMover)) ?? itemAt(likely, 0);
    if (isTurn) lastMover = seat;
    totals[seat] = total ?? itemAt(totals, seat) + points;
    return [{ ...statement, seat }];
  });
}

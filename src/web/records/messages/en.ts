import type { GcgRefusalCode } from "../../../games/crossword/gcg/refusals.ts";
import type { GcgWarningCode } from "../../../games/crossword/gcg/warnings.ts";
import type { PlacementRefusalCode } from "../../../games/crossword/play.ts";
import { grammarOf, type RefusalWords } from "../../messages/grammar.ts";

const { plural } = grammarOf("en");

const warnings: RefusalWords<GcgWarningCode> = {
  wrongScore: ({ recorded, computed }) => `The play is recorded as ${recorded}, but scores ${computed}.`,
  wrongTotal: ({ recorded, computed }) => `The total is recorded as ${recorded}, but adds up to ${computed}.`,
  rackLacksTiles: ({ tiles }) => `The rack lacks ${tiles}, so it counts as unknown.`,
  rackOverfull: () => "The rack has more than seven tiles, so it counts as unknown.",
  rackOfStrangeTiles: ({ letter }) => `“${letter}” is not a tile, so the rack counts as unknown.`,
  rackDeducted: ({ name, points }) => `${name} also loses ${points} for the tiles left, though no line says so.`,
  lastRackUnknown: ({ name }) => `Not all of ${name}’s last tiles are known, so that score may be too high.`,
  illegalPlayWithdrawn: () => "The play does not fit the board. It was withdrawn, so it counts as a pass.",
  playAfterLastTile: () => "By the count of tiles a player had already gone out, but the game goes on.",
  unnamedPlayer: ({ name }) => `No #player line gives the nickname “${name}”.`,
  sharedNickname: ({ name }) => `Two players have the nickname “${name}”, so they are taken to move in turn.`,
  garbledName: ({ name }) => `The name “${name}” looks garbled.`,
  lineSkipped: () => "This is no part of the game, and was skipped.",
};

/** The board's catalogue has the words for a play that breaks the rules. */
const faults: RefusalWords<Exclude<GcgRefusalCode, PlacementRefusalCode>> = {
  tooManyMoves: ({ limit }) => `The record has more than ${plural(limit, { one: "# move", other: "# moves" })}.`,
  unreadableLine: () => "This is not a line of a GCG record.",
  unsupportedVariant: ({ name }) => `“${name}” is a board or tile set that Stolik does not have.`,
  badPlayer: () => "A record has at most four players, numbered up to 4.",
  duplicatePlayer: ({ number }) => `Player ${number} is given twice.`,
  duplicateNickname: ({ nickname }) => `Two players have the nickname “${nickname}”.`,
  unknownPlayer: ({ nickname }) => `No player has the nickname “${nickname}”.`,
  rackTooLong: () => "That is more than seven tiles.",
  offBoard: () => "The word runs off the board.",
  nothingToPlayThrough: () => "The word runs through a tile that is not on the board.",
  nothingToWithdraw: () => "This player has no play to withdraw.",
  bonusWithoutPlay: () => "A challenge bonus must follow a play by the same player.",
  moveAfterEnd: () => "This move comes after the end of the game.",
  fileTooLarge: () => "The file is over 1 MB, too large for a GCG record.",
  missingPlayer: () => "This is no GCG record: it has no moves, and does not name two players.",
};

export const en = {
  title: "The record opened, with warnings",
  line: (line: number): string => `Line ${line}:`,
  show: "Show the game",
  encodingAdvice: "If the file is in an old Polish encoding such as Windows-1250, save it as UTF-8.",
  warnings,
  faults,
};

export type Messages = typeof en;

import iconv from "iconv-lite";
import { columnOf, rowOf, type Square, squareAt } from "../../games/crossword/layout.ts";
import type { Placement } from "../../games/crossword/play.ts";
import { SEAT_RANGE } from "../../games/crossword/settings.ts";
import { BLANK, isLetter, RACK_SIZE, type Tiles } from "../../games/crossword/tiles.ts";
import type { Seat } from "../../games/game.ts";
import { itemAt } from "../../lib/list.ts";
import { decodeCodePage, encodeCodePage } from "../code-page.ts";
import { type Fault, fault, type Reader } from "../reader.ts";

/** Fixed by the source: the end of a frame, and the headers. */
const TERMINATOR = Buffer.from([254, 253, 252]);
/** By seat. No header gives the first, which is the host's. */
const NUMBER_HEADERS = [undefined, "m", "n", "o"] as const;
const SIGNAL_HEADERS = {
  underWay: "r",
  noSeat: "x",
  firstWord: "*",
  yourMove: "U",
  stands: "T",
  falls: "E",
  countTiles: "!",
  noTiles: "?",
  gameOver: "Q",
} as const;

/** Our reading, where the source is silent. */
export const LANGUAGE = "pl";
const LARGEST_FRAME_BYTES = 1024;
const ASCII_ZERO = 0x30;
const BLANK_SENT = " ";
const BLANKS_READ = " _*?";
/** Six Polish letters have other bytes here, none of which is a letter of ours. */
const OTHER_CODE_PAGE = "iso-8859-2";
const BYTES_PER_TILE = 3;

type Signal = keyof typeof SIGNAL_HEADERS;

export type Frame =
  | { readonly type: Signal }
  | { readonly type: "number"; readonly seat: Seat }
  | { readonly type: "name"; readonly seat: Seat; readonly name: string }
  | { readonly type: "chat"; readonly seat: Seat; readonly text: string }
  | { readonly type: "rackTile"; readonly tile: string }
  | { readonly type: "play"; readonly seat: Seat; readonly placements: readonly Placement[] }
  /** With no tiles, a pass. */
  | { readonly type: "exchange"; readonly tiles: Tiles }
  | { readonly type: "question"; readonly seat: Seat; readonly words: readonly string[] }
  | { readonly type: "vote"; readonly seat: Seat; readonly accepts: boolean }
  | { readonly type: "boardTile"; readonly letter: string; readonly square: Square }
  | { readonly type: "score"; readonly seat: Seat; readonly score: number }
  | { readonly type: "resign"; readonly seat: Seat };

/** A frame that is skipped, because its header is unknown or its body does not suit it. */
interface Unreadable {
  readonly type: "unreadable";
  readonly header: string;
}

export type CrosswordMessage = Frame | Unreadable;

export function writeFrame(frame: Frame): Buffer {
  let bytes = encodeCodePage(spell(frame));
  // Nothing can be escaped, and taking one terminator out of a text may join the halves of another.
  for (let at = bytes.indexOf(TERMINATOR); at >= 0; at = bytes.indexOf(TERMINATOR)) {
    bytes = Buffer.concat([bytes.subarray(0, at), bytes.subarray(at + TERMINATOR.length)]);
  }
  return Buffer.concat([bytes, TERMINATOR]);
}

/** The header and body, a character for each byte. */
function spell(frame: Frame): string {
  const player = "seat" in frame ? String(frame.seat + 1) : "0";
  switch (frame.type) {
    case "number":
      return itemAt(NUMBER_HEADERS, frame.seat) ?? "";
    case "name":
      return `0${player}${frame.name}`;
    case "chat":
      return `1${player}${frame.text}`;
    case "rackTile":
      return `L${player}${spellTiles(frame.tile)}`;
    case "play":
      return `S${player}${spellPlacements(frame.placements)}`;
    case "exchange":
      return `F${player}${String.fromCharCode(frame.tiles.length)}${spellTiles(frame.tiles)}`;
    case "question":
      return `K${player}${frame.words.join("\n")}`;
    case "vote":
      return `${frame.accepts ? "A" : "D"}${player}`;
    case "boardTile":
      return `W${player}${frame.letter}${spellSquare(frame.square)}`;
    case "score":
      return `P${player}${frame.score}`;
    case "resign":
      return `G${player}`;
    default:
      return SIGNAL_HEADERS[frame.type];
  }
}

function spellTiles(tiles: Tiles): string {
  return tiles.replaceAll(BLANK, BLANK_SENT);
}

function spellSquare(square: Square): string {
  return String.fromCharCode(columnOf(square), rowOf(square));
}

function spellPlacements(placements: readonly Placement[]): string {
  const tiles = placements.map(({ letter, blank, square }) => (blank ? BLANK_SENT : letter) + spellSquare(square));
  const substitutes = placements.flatMap(({ letter, blank }) => (blank ? [letter] : []));
  return [String.fromCharCode(placements.length), ...tiles, ...substitutes].join("");
}

export class FrameReader implements Reader<CrosswordMessage> {
  #unread = Buffer.alloc(0);
  #hasFailed = false;

  read(chunk: Buffer): (CrosswordMessage | Fault)[] {
    if (this.#hasFailed) return [];
    this.#unread = Buffer.concat([this.#unread, chunk]);
    const messages: CrosswordMessage[] = [];
    for (;;) {
      const end = this.#unread.subarray(0, LARGEST_FRAME_BYTES).indexOf(TERMINATOR);
      if (end < 0) break;
      const header = this.#unread.toString("latin1", 0, Math.min(1, end));
      messages.push(parseFrame(header, this.#unread.subarray(1, end)) ?? { type: "unreadable", header });
      this.#unread = this.#unread.subarray(end + TERMINATOR.length);
    }
    this.#hasFailed = this.#unread.length >= LARGEST_FRAME_BYTES;
    return this.#hasFailed ? [...messages, fault("frameTooLong", { most: LARGEST_FRAME_BYTES })] : messages;
  }
}

function isSignal(name: string): name is Signal {
  return name in SIGNAL_HEADERS;
}

const BARE_FRAMES = new Map<string | undefined, Frame>([
  ...Object.keys(SIGNAL_HEADERS)
    .filter(isSignal)
    .map((type) => [SIGNAL_HEADERS[type], { type }] as const),
  ...NUMBER_HEADERS.map((header, seat) => [header, { type: "number", seat }] as const),
]);

function parseFrame(header: string, body: Buffer): Frame | undefined {
  const rest = body.subarray(1);
  switch (header) {
    case "L":
      return rest.length === 1 ? { type: "rackTile", tile: parseTiles(rest) } : undefined;
    case "F":
      return parseNumber(rest[0], RACK_SIZE) === rest.length - 1
        ? { type: "exchange", tiles: parseTiles(rest.subarray(1)) }
        : undefined;
    case "W": {
      const tile = rest.length === BYTES_PER_TILE ? parseTriple(rest) : undefined;
      return tile && { type: "boardTile", ...tile };
    }
  }
  if (body.length === 0) return BARE_FRAMES.get(header);
  const player = parseNumber(body[0], SEAT_RANGE.max);
  return player ? parsePlayerFrame(header, player - 1, rest) : undefined;
}

function parsePlayerFrame(header: string, seat: Seat, rest: Buffer): Frame | undefined {
  const text = decodeCodePage(rest);
  switch (header) {
    case "0":
      return { type: "name", seat, name: text };
    case "1":
      return { type: "chat", seat, text };
    case "K":
      return { type: "question", seat, words: text.split("\n").filter((word) => word !== "") };
    case "P":
      return /^-?\d{1,6}$/.test(text) ? { type: "score", seat, score: Number(text) } : undefined;
    case "A":
    case "D":
      return text === "" ? { type: "vote", seat, accepts: header === "A" } : undefined;
    case "G":
      return text === "" ? { type: "resign", seat } : undefined;
    case "S": {
      const placements = parsePlacements(rest);
      return placements && { type: "play", seat, placements };
    }
    default:
      return undefined;
  }
}

/** A small number, in binary or as a digit. */
function parseNumber(byte: number | undefined, most: number): number | undefined {
  if (byte === undefined) return undefined;
  const number = byte >= ASCII_ZERO ? byte - ASCII_ZERO : byte;
  return number <= most ? number : undefined;
}

function parseTiles(bytes: Buffer): Tiles {
  const otherReading = iconv.decode(bytes, OTHER_CODE_PAGE);
  const tiles = [...decodeCodePage(bytes)].map((character, index) => {
    if (BLANKS_READ.includes(character)) return BLANK;
    const readings = [character, otherReading.charAt(index)].map((reading) => reading.toUpperCase());
    return readings.find((letter) => isLetter(LANGUAGE, letter)) ?? character;
  });
  return tiles.join("");
}

function parseTriple(bytes: Buffer): { letter: string; square: Square } | undefined {
  const square = squareAt(itemAt(bytes, 2), itemAt(bytes, 1));
  return square === undefined ? undefined : { letter: parseTiles(bytes.subarray(0, 1)), square };
}

function parsePlacements(bytes: Buffer): Placement[] | undefined {
  const count = parseNumber(bytes[0], RACK_SIZE);
  const substitutesAt = 1 + (count ?? 0) * BYTES_PER_TILE;
  if (!count || bytes.length < substitutesAt) return undefined;

  const substitutes = [...parseTiles(bytes.subarray(substitutesAt))];
  const placements: Placement[] = [];
  for (let at = 1; at < substitutesAt; at += BYTES_PER_TILE) {
    const tile = parseTriple(bytes.subarray(at));
    const blank = tile?.letter === BLANK;
    const letter = blank ? substitutes.shift() : tile?.letter;
    if (!tile || letter === undefined) return undefined;
    placements.push({ square: tile.square, letter, blank });
  }
  return substitutes.length === 0 ? placements : undefined;
}

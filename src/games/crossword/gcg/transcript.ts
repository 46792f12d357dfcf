import { range } from "../../../lib/list.ts";
import { ok, type Result } from "../../../lib/result.ts";
import { LANGUAGES, LARGEST_RECORD_BYTES, type Language, type Seat } from "../../game.ts";
import { SEAT_RANGE } from "../settings.ts";
import type { Tiles } from "../tiles.ts";
import { type Move, parseMove, parseRack } from "./move.ts";
import { atLine, type GcgRefusalCode, type GcgRefused, MOST_GCG_MOVES } from "./refusals.ts";

export const TILE_DISTRIBUTIONS: Readonly<Record<Language, string>> = { pl: "polish", en: "english", it: "italian" };

/** Tags that open a note, for what the format has no line for. The first is Macondo's. */
export const LOST_TURN_TAG = "#unsuccessful-challenge";
export const RESIGNED_TAG = "#resigned";

const LEXICONS: Readonly<Record<Language, RegExp>> = {
  pl: /^osps/i,
  en: /^(csw|nwl|twl|owl|otcwl|ospd|osw|sowpods|collins|nswl|ecwl|cel|enable)/i,
  it: /^zinga/i,
};
/** French, German, Norwegian, Catalan and Spanish. Their tiles have other values, so every score would seem wrong. */
const FOREIGN_LEXICONS = /^(fra|ods|rd|nsf|disc|file)\d/i;
/** Normalising a run of accents takes time that grows with its square, and no real text has a long one. */
const PILED_ACCENTS = /(\p{M}{30})\p{M}+/gu;
/** What some Polish letters become when a code page is misread. They must be refused, not vanish as other controls do. */
const MISREAD_LETTERS = /[\u0080-\u009F]/g;
const MOVE_LINE = /^> ?(\S+):(.*)$/;
const POINTS_AND_TOTAL = / [+-]\d+ -?\d/;
const LARGE_BOARD = /super|21/i;
const FREE_TEXT_PRAGMAS = ["note", "description", "title", "comment"];
const LONGEST_NAME = 100;

interface NamedPlayer {
  readonly nickname: string;
  readonly fullName: string;
}

export type Entry = { readonly line: number; readonly seat: Seat } & (Move | { readonly kind: "resignation" });

/** A rack as it stands at the end of the file. */
interface LastRack {
  readonly line: number;
  readonly seat: Seat | "toMove";
  readonly tiles: Tiles;
}

/** What a file says, before any of it is tried on a board. */
export interface Transcript {
  /** By seat. */
  readonly players: Map<Seat, NamedPlayer>;
  readonly entries: Entry[];
  readonly lastRacks: Map<LastRack["seat"], LastRack>;
  tileLanguage?: Language;
  lexiconLanguage?: Language;
}

export function parseTranscript(text: string): Result<Transcript, GcgRefusalCode> {
  if (text.length > LARGEST_RECORD_BYTES) return atLine(1, "fileTooLarge");
  const transcript: Transcript = { players: new Map(), entries: [], lastRacks: new Map() };
  let inFreeText = false;

  const composed = text.replace(PILED_ACCENTS, "$1").replace(MISREAD_LETTERS, "\uFFFD").normalize("NFC");
  for (const [index, raw] of composed.split(/\r\n|\r|\n/).entries()) {
    const line = index + 1;
    const content = raw.replace(/[\p{Cc}\s]+/gu, " ").trim();
    const [, keyword, argument = ""] = /^#(\S*) ?(.*)$/.exec(content) ?? [];
    let objection: GcgRefused | undefined;
    if (keyword !== undefined) {
      inFreeText ||= FREE_TEXT_PRAGMAS.includes(keyword.toLowerCase());
      objection = readPragma(transcript, keyword.toLowerCase(), argument, line);
    } else if (inFreeText ? looksLikeMove(transcript, content) : content !== "") {
      inFreeText = false;
      objection = readMove(transcript, content, line);
    }
    if (objection) return objection;
    if (transcript.entries.length > MOST_GCG_MOVES) return atLine(line, "tooManyMoves", { limit: MOST_GCG_MOVES });
  }

  const seats = range(Math.max(transcript.players.size, SEAT_RANGE.min));
  return seats.every((seat) => transcript.players.has(seat)) ? ok(transcript) : atLine(1, "missingPlayer");
}

function shortened(name: string): string {
  return [...name].slice(0, LONGEST_NAME).join("");
}

function seatOf({ players }: Transcript, nickname: string): Seat | undefined {
  return [...players].find(([, player]) => player.nickname === shortened(nickname))?.[0];
}

/** A note runs on until the next move. A quotation does not end it, and a damaged move does not vanish into it. */
function looksLikeMove(transcript: Transcript, content: string): boolean {
  if (!content.startsWith(">")) return false;
  const [, nickname = ""] = MOVE_LINE.exec(content) ?? [];
  return seatOf(transcript, nickname) !== undefined || POINTS_AND_TOTAL.test(content);
}

function readMove(transcript: Transcript, content: string, line: number): GcgRefused | undefined {
  const [, nickname = "", text = ""] = MOVE_LINE.exec(content) ?? [];
  const move = parseMove(text);
  if (!move) return atLine(line, "unreadableLine");
  const seat = seatOf(transcript, nickname);
  if (seat === undefined) return atLine(line, "unknownPlayer", { nickname: shortened(nickname) });
  transcript.entries.push({ ...move, line, seat });
  return undefined;
}

/** Pragmas that do not bear on the play are skipped, known or not. */
function readPragma(transcript: Transcript, keyword: string, argument: string, line: number): GcgRefused | undefined {
  const [, name = keyword, number] = /^(player|rack)(\d+)$/.exec(keyword) ?? [];
  const [firstWord = "", ...otherWords] = argument.split(" ");
  const unsupported = (): GcgRefused => atLine(line, "unsupportedVariant", { name: shortened(argument) });
  switch (name) {
    case "player":
      return addPlayer(transcript, Number(number), firstWord, otherWords.join(" "), line);
    case "rack":
    case "incomplete": {
      const seat = number === undefined ? "toMove" : Number(number) - 1;
      if (firstWord !== "") transcript.lastRacks.set(seat, { line, seat, tiles: parseRack(firstWord) });
      break;
    }
    case "tile-distribution":
      transcript.tileLanguage = LANGUAGES.find((language) => TILE_DISTRIBUTIONS[language] === argument.toLowerCase());
      if (!transcript.tileLanguage && argument !== "") return unsupported();
      break;
    case "lexicon":
      if (FOREIGN_LEXICONS.test(argument)) return unsupported();
      transcript.lexiconLanguage = LANGUAGES.find((language) => LEXICONS[language].test(argument));
      break;
    case "board-layout":
    case "game-type":
      if (LARGE_BOARD.test(argument)) return unsupported();
      break;
    case "note":
      readTag(transcript, firstWord, otherWords.join(" "), line);
      break;
  }
  return undefined;
}

function addPlayer(
  transcript: Transcript,
  number: number,
  nickname: string,
  fullName: string,
  line: number,
): GcgRefused | undefined {
  if (!(number >= 1 && number <= SEAT_RANGE.max) || nickname === "") return atLine(line, "badPlayer");
  if (transcript.players.has(number - 1)) return atLine(line, "duplicatePlayer", { number });
  const player = { nickname: shortened(nickname), fullName: shortened(fullName || nickname) };
  if (seatOf(transcript, nickname) !== undefined) {
    return atLine(line, "duplicateNickname", { nickname: player.nickname });
  }
  transcript.players.set(number - 1, player);
  return undefined;
}

function readTag(transcript: Transcript, tag: string, nickname: string, line: number): void {
  const { entries } = transcript;
  const last = entries.at(-1);
  if (tag === LOST_TURN_TAG && last?.kind === "pass") entries[entries.length - 1] = { ...last, kind: "lostTurn" };
  const seat = tag === RESIGNED_TAG ? seatOf(transcript, nickname) : undefined;
  if (seat !== undefined) entries.push({ kind: "resignation", line, seat });
}

import { ok, type Result } from "../../../lib/result.ts";
import { LANGUAGES, LARGEST_RECORD_BYTES, type Language } from "../../game.ts";
import { SEAT_RANGE } from "../settings.ts";
import type { Tiles } from "../tiles.ts";
import { parseMove, parseRack } from "./move.ts";
import { applyNote, type Statement, TAGS } from "./notes.ts";
import { atLine, type GcgRefusalCode, type GcgRefused, MOST_GCG_MOVES } from "./refusals.ts";
import { type GcgWarning, warningAt } from "./warnings.ts";

export const TILE_DISTRIBUTIONS: Readonly<Record<Language, string>> = { pl: "polish", en: "english", it: "italian" };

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
/** A nickname may hold a colon, or else spaces. */
const MOVE_LINE = /^>? ?(\S*|[^:]+?) ?:(.*)$/;
const POINTS_AND_TOTAL = / [+-]\d+ -?\d/;
const SCORE_OR_PLAY = / [+-]\d+\b| (\d{1,2}[A-O]|[A-O]\d{1,2}) /;
const LARGE_BOARD = /super|21/i;
const FREE_TEXT_PRAGMAS = ["note", "description", "title", "comment"];
const LONGEST_NAME = 100;
/** Far longer than any move, and short enough for any pattern to be quick. */
const LONGEST_LINE = 500;
const MOST_SKIPPED_LINES_REPORTED = 20;

export interface PlayerLine {
  readonly line: number;
  readonly nickname: string;
  readonly fullName: string;
}

/** A rack as it stood at that point of the file. */
export interface RackLine {
  readonly line: number;
  /** Nothing for whoever is to move at the end. */
  readonly player: number | undefined;
  readonly tiles: Tiles;
}

/** What a file says, before any of it is tried on a board. */
export interface Transcript {
  /** By the number that the file gives. */
  readonly players: Map<number, PlayerLine>;
  readonly statements: Statement[];
  /** Only the last for each player between one statement and the next. */
  readonly racks: Map<string, RackLine>;
  readonly skipped: GcgWarning[];
  isStopped?: boolean;
  tileLanguage?: Language;
  lexiconLanguage?: Language;
}

export function parseTranscript(text: string): Result<Transcript, GcgRefusalCode> {
  if (text.length > LARGEST_RECORD_BYTES) return atLine(1, "fileTooLarge");
  const transcript: Transcript = { players: new Map(), statements: [], racks: new Map(), skipped: [] };
  let inFreeText = false;

  const composed = text.replace(PILED_ACCENTS, "$1").replace(MISREAD_LETTERS, "\uFFFD").normalize("NFC");
  for (const [index, raw] of composed.split(/\r\n|\r|\n/).entries()) {
    const line = index + 1;
    const spaced = raw.replace(/[\p{Cc}\s\u200B]+/gu, " ");
    const content = spaced.trim().slice(0, LONGEST_LINE);
    const [, keyword, argument = ""] = /^#(\S*) ?(.*)$/.exec(content) ?? [];
    let objection: GcgRefused | undefined;
    if (keyword !== undefined) {
      inFreeText ||= FREE_TEXT_PRAGMAS.includes(keyword.toLowerCase());
      objection = readPragma(transcript, keyword.toLowerCase(), argument, line);
    } else if (isMeantAsMove(transcript, content, inFreeText)) {
      inFreeText = false;
      objection = readMove(transcript, content, line);
    } else if (!inFreeText && /[\p{L}\p{N}]/u.test(content)) {
      skip(transcript, line);
    }
    if (objection) return objection;
    if (transcript.statements.length > MOST_GCG_MOVES) return atLine(line, "tooManyMoves", { limit: MOST_GCG_MOVES });
  }
  return ok(transcript);
}

function shortened(name: string): string {
  return [...name].slice(0, LONGEST_NAME).join("");
}

function skip({ skipped }: Transcript, line: number): void {
  if (skipped.length < MOST_SKIPPED_LINES_REPORTED) skipped.push(warningAt(line, "lineSkipped"));
}

/** A note runs on until the next move. A quotation does not end it, and a damaged move does not vanish into it. */
function isMeantAsMove({ players, statements }: Transcript, content: string, inFreeText: boolean): boolean {
  if (!content.startsWith(">")) return !inFreeText && POINTS_AND_TOTAL.test(content);
  const [, nickname, text = ""] = MOVE_LINE.exec(content) ?? [];
  if (POINTS_AND_TOTAL.test(content)) return true;
  const isMove = nickname !== undefined && parseMove(text) !== undefined;
  if (!isMove && !SCORE_OR_PLAY.test(content)) return false;
  const isNamed = (named: { readonly nickname: string }): boolean => named.nickname === nickname;
  return !inFreeText || [...players.values()].some(isNamed) || statements.some(isNamed);
}

function readMove(transcript: Transcript, content: string, line: number): GcgRefused | undefined {
  const [, nickname = "", text = ""] = MOVE_LINE.exec(content) ?? [];
  const move = parseMove(text);
  if (!move) return atLine(line, "unreadableLine");
  transcript.statements.push({ ...move, line, nickname: shortened(nickname) });
  return undefined;
}

/** Pragmas that do not bear on the play are skipped, known or not. */
function readPragma(transcript: Transcript, keyword: string, argument: string, line: number): GcgRefused | undefined {
  const [, name = keyword, number] = /^(player|rack)(\d+):?$/.exec(keyword) ?? [];
  const [firstWord = "", ...otherWords] = argument.split(" ");
  const unsupported = (): GcgRefused => atLine(line, "unsupportedVariant", { name: shortened(argument) });
  switch (name) {
    case "player": {
      const nickname = shortened(firstWord);
      const fullName = shortened(otherWords.join(" ")) || nickname;
      return number === undefined ? undefined : addPlayer(transcript, Number(number), { line, nickname, fullName });
    }
    case "rack":
    case "incomplete":
      addRack(transcript, { line, player: number ? Number(number) : undefined, tiles: parseRack(firstWord) });
      break;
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
      transcript.isStopped ||= argument === TAGS.stopped;
      applyNote(transcript.statements, argument, line);
      break;
  }
  return undefined;
}

function addPlayer({ players }: Transcript, number: number, player: PlayerLine): GcgRefused | undefined {
  const earlier = players.get(number);
  if (earlier) {
    return earlier.nickname === player.nickname ? undefined : atLine(player.line, "duplicatePlayer", { number });
  }
  if (number > SEAT_RANGE.max || players.size === SEAT_RANGE.max) return atLine(player.line, "badPlayer");
  players.set(number, player);
  return undefined;
}

function addRack(transcript: Transcript, rack: RackLine): void {
  const { line, player, tiles } = rack;
  if (tiles === "") return;
  if (player === undefined) transcript.racks.set("last", rack);
  else if (player > SEAT_RANGE.max) skip(transcript, line);
  else transcript.racks.set(`${transcript.statements.length} ${player}`, rack);
}

import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { getSystemErrorMap } from "node:util";
import { Command, Option } from "commander";
import { gcg } from "../games/crossword/gcg/format.ts";
import { type GcgReading, readGcg } from "../games/crossword/gcg/read.ts";
import { type GcgRefusalCode, suggestsOldEncoding } from "../games/crossword/gcg/refusals.ts";
import type { GcgWarning, GcgWarningCode } from "../games/crossword/gcg/warnings.ts";
import { LANGUAGES, LARGEST_RECORD_BYTES, type Language } from "../games/game.ts";
import type { Refusal, RefusalParams } from "../lib/result.ts";
import { decodeText } from "../words/text.ts";

interface CheckOptions {
  readonly lang?: Language;
  readonly json?: boolean;
}

const CAUSES: Readonly<Record<GcgRefusalCode, string>> = {
  fileTooLarge: "the file is over 1 MB",
  tooManyMoves: "a record may hold at most {limit} moves",
  unreadableLine: 'this is neither a #pragma nor a move such as ">Ann: AEHLOST 8D HOTELS +26 26"',
  unsupportedVariant: '"{name}" is not supported, only the 15x15 board with Polish, English or Italian tiles',
  badPlayer: "a record has at most four players, numbered up to 4",
  missingPlayer: "the file has no moves, and does not name two players",
  duplicatePlayer: "player {number} is named a second time",
  duplicateNickname: 'two players have the nickname "{nickname}"',
  unknownPlayer: 'no #player line gives the nickname "{nickname}"',
  unknownLetter: '"{letter}" is not a letter of the tile set',
  rackTooLong: "the play uses more than 7 tiles",
  offBoard: "the play does not fit on the board",
  nothingToPlayThrough: "a dot stands on an empty square",
  noTiles: "the play adds no tile to the board",
  squareTaken: "the play puts a tile on a square that holds another letter",
  notInLine: "the tiles are not in one line",
  gapInWord: "the word has a gap",
  missesCentre: "the first play does not cover the centre square",
  wordTooShort: "the first play has only one letter",
  notConnected: "the play touches no tile on the board",
  nothingToWithdraw: "the withdrawal does not follow a play by the same player",
  bonusWithoutPlay: "the challenge bonus does not follow a play by the same player",
  moveAfterEnd: "the game is already over for this player",
};

const WARNINGS: Readonly<Record<GcgWarningCode, string>> = {
  wrongScore: "the play is recorded as {recorded} but scores {computed}",
  wrongTotal: "the total is recorded as {recorded} but adds up to {computed}",
  rackLacksTiles: "the move uses {tiles}, which the rack lacks, so the rack counts as unknown",
  rackOverfull: "the rack has more than 7 tiles, so it counts as unknown",
  rackOfStrangeTiles: 'the rack counts as unknown, since "{letter}" is not a letter of the tile set',
  rackDeducted: "{name} also loses {points} for the tiles left, though the file has no line for it",
  lastRackUnknown: "the file does not give all the tiles that {name} was left with, so that score may be too high",
  illegalPlayWithdrawn: "the play does not fit the board, but it was withdrawn, so it counts as a pass",
  playAfterLastTile: "by the count of tiles a player had already gone out, but the game goes on",
  unnamedPlayer: 'no #player line gives the nickname "{name}"',
  sharedNickname: 'two players have the nickname "{name}", so they are taken to move in turn',
  garbledName: 'the name "{name}" looks garbled',
  lineSkipped: "this is no part of the game, and is skipped",
};

const ENCODING_ADVICE = "; if the file is in an old Polish encoding such as Windows-1250, save it as UTF-8";

export function gcgCommand(): Command {
  const check = new Command("check")
    .description("Replay a record and recompute the score of every play.")
    .argument("<file>", "a GCG file of up to 1 MB")
    .addOption(new Option("--lang <language>", "the tile set; worked out from the file by default").choices(LANGUAGES))
    .option("--json", "print the result as JSON")
    .action(checkFile);
  return new Command("gcg").description("Work with Crossword game records.").addCommand(check);
}

async function checkFile(file: string, { lang, json }: CheckOptions): Promise<void> {
  const bytes = await readRecord(file);
  const reading = readGcg(decodeText(bytes, gcg.codePageOf(bytes)), lang);
  if (!reading.ok) throw new Error(explain(file, reading.refusal));
  console.log(json ? JSON.stringify(summary(reading.value)) : report(reading.value));
}

/** Reads one byte past the limit and no more, so that a huge file or an endless pipe is refused at once. */
async function readRecord(file: string): Promise<Uint8Array> {
  const bytes = await buffer(createReadStream(file, { end: LARGEST_RECORD_BYTES })).catch(
    (error: NodeJS.ErrnoException) => {
      const [, cause = error.message] = getSystemErrorMap().get(error.errno ?? 0) ?? [];
      throw new Error(`Cannot read ${file}: ${cause}.`);
    },
  );
  if (bytes.length > LARGEST_RECORD_BYTES) throw new Error(`Cannot read ${file}: ${CAUSES.fileTooLarge}.`);
  return bytes;
}

function filledIn(template: string, params: RefusalParams, isGarbled: boolean): string {
  const cause = template.replace(/\{(\w+)\}/g, (_, name: string) => String(params[name]));
  return `${cause}${isGarbled || suggestsOldEncoding(params) ? ENCODING_ADVICE : ""}.`;
}

function explain(file: string, { code, params = {} }: Refusal<GcgRefusalCode>): string {
  return `${file}, line ${params.line}: ${filledIn(CAUSES[code], params, false)}`;
}

function describe({ code, params }: GcgWarning): string {
  return filledIn(WARNINGS[code], params, code === "garbledName");
}

function summary({ players, plays, warnings: all }: GcgReading): object {
  const mismatches = all.filter(({ code }) => code === "wrongScore").map(({ line, params }) => ({ line, ...params }));
  const others = all.filter(({ code }) => code !== "wrongScore");
  const warnings = others.map((warning) => ({ ...warning, message: describe(warning) }));
  return { players, plays, mismatches, ...(warnings.length > 0 && { warnings }) };
}

function report({ record, players, finished, plays, warnings }: GcgReading): string {
  const language = new Intl.DisplayNames("en", { type: "language" }).of(record.settings.language);
  const isSound = !warnings.some(({ code }) => code === "wrongScore" || code === "wrongTotal");
  const isShared = new Set(players.map(({ nickname }) => nickname)).size < players.length;
  return [
    players.map(({ nickname, score }, seat) => `${isShared ? record.names[seat] : nickname} ${score}`).join(", "),
    `${finished ? "Finished" : "Unfinished"} game, ${language} tiles, ${plays} ${plays === 1 ? "play" : "plays"}.`,
    ...warnings.map((warning) => `Line ${warning.line}: ${describe(warning)}`),
    ...(isSound ? ["Every score is right."] : []),
  ].join("\n");
}

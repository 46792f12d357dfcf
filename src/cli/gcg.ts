import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { getSystemErrorMap } from "node:util";
import { Command, Option } from "commander";
import { type GcgReading, readGcg } from "../games/crossword/gcg/read.ts";
import { type GcgRefusalCode, suggestsOldEncoding } from "../games/crossword/gcg/refusals.ts";
import { LANGUAGES, LARGEST_RECORD_BYTES, type Language } from "../games/game.ts";
import type { Refusal } from "../lib/result.ts";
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
  badPlayer: "players are numbered from 1 to 4, and each needs a #player line with a nickname",
  missingPlayer: "a record needs a #player1 and a #player2 line, and no gap in the players' numbers",
  duplicatePlayer: "player {number} is named a second time",
  duplicateNickname: 'two players have the nickname "{nickname}"',
  unknownPlayer: 'no #player line before this one gives the nickname "{nickname}"',
  unknownLetter: '"{letter}" is not a letter of the tile set',
  rackTooLong: "a rack holds at most 7 tiles",
  notOnRack: "the move uses {tiles}, which the rack lacks",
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
  const reading = readGcg(decodeText(await readRecord(file)), lang);
  if (!reading.ok) throw new Error(explain(file, reading.refusal));
  const { players, plays, mismatches } = reading.value;
  console.log(json ? JSON.stringify({ players, plays, mismatches }) : report(reading.value));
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

function explain(file: string, { code, params = {} }: Refusal<GcgRefusalCode>): string {
  const cause = CAUSES[code].replace(/\{(\w+)\}/g, (_, name: string) => String(params[name]));
  const advice = suggestsOldEncoding(params) ? ENCODING_ADVICE : "";
  return `${file}, line ${params.line}: ${cause}${advice}.`;
}

function report({ record, players, finished, plays, mismatches, wrongTotals }: GcgReading): string {
  const language = new Intl.DisplayNames("en", { type: "language" }).of(record.settings.language);
  const faults = [
    ...mismatches.map(
      ({ line, recorded, computed }) => `Line ${line}: the play is recorded as ${recorded} but scores ${computed}.`,
    ),
    ...wrongTotals.map(
      ({ line, recorded, computed }) =>
        `Line ${line}: the total is recorded as ${recorded} but adds up to ${computed}.`,
    ),
  ];
  return [
    players.map(({ nickname, score }) => `${nickname} ${score}`).join(", "),
    `${finished ? "Finished" : "Unfinished"} game, ${language} tiles, ${plays} ${plays === 1 ? "play" : "plays"}.`,
    ...(faults.length > 0 ? faults : ["Every score is right."]),
  ].join("\n");
}

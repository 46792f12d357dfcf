import { ok } from "../../../lib/result.ts";
import type { CodePage, RecordFormat } from "../../game.ts";
import type { CrosswordEvent } from "../events.ts";
import type { CrosswordSettings } from "../settings.ts";
import { readGcg } from "./read.ts";
import { writeGcg } from "./write.ts";

const DECLARATION = /^#character-encoding[ \t]+(.*)/im;
const HEADER_BYTES = 1000;
/** GCG's default is Latin-1, which Windows extends to this. */
const DEFAULT_CODE_PAGE = "windows-1252";
const POLISH_CODE_PAGES: readonly [CodePage, RegExp][] = [
  ["windows-1250", /1250/],
  ["iso-8859-2", /8859.?2\b|latin.?2/i],
  ["cp852", /852/],
];

export const gcg: RecordFormat<CrosswordSettings, CrosswordEvent> = {
  extension: "gcg",
  write: writeGcg,
  read: (text) => {
    const reading = readGcg(text);
    return reading.ok ? ok({ ...reading.value.record, warnings: reading.value.warnings }) : reading;
  },
  codePageOf(file): CodePage {
    const [, declared = ""] = DECLARATION.exec(String.fromCharCode(...file.subarray(0, HEADER_BYTES))) ?? [];
    return POLISH_CODE_PAGES.find(([, name]) => name.test(declared))?.[0] ?? DEFAULT_CODE_PAGE;
  },
};

import { TILE_SETS } from "../games/crossword/tiles.ts";
import type { Language } from "../games/game.ts";
import { buildGraph } from "./build.ts";
import { GarbleCheck } from "./garbling.ts";
import type { WordGraph } from "./graph.ts";
import { type LineFile, openLines } from "./lines.ts";
import { type Flaw, flawOf, inTiles } from "./spelling.ts";

const MAX_WORDS = 5_000_000;
const EXAMPLES = 3;

export type SkipReason = Flaw | "duplicate" | "noWord";

export interface Skipped {
  count: number;
  readonly examples: { readonly line: number; readonly word: string }[];
}

interface PlainList {
  readonly graph: WordGraph;
  readonly words: number;
  readonly skipped: ReadonlyMap<SkipReason, Skipped>;
}

/** Neither blank nor a comment. */
const HOLDS_WORD = /^\s*[^\s#]/;
/** Unlike a spreadsheet's empty row, which is all separators. */
const HOLDS_LETTER = /\p{L}/u;
/** A line's word, quoted or not, up to whatever sets off a definition or a further column. */
const FIRST_WORD = /^[\s"]*([^\s",;:|=([–—]*)/;
/** Study programs flag new words and those of one lexicon only with these. */
const LEXICON_MARK = /[#+$]{1,2}$/;

/** Reads a word list as people save it: a word a line, in UTF-8 unless a byte order mark or `encoding` says otherwise. */
export async function readPlainList(path: string, language: Language, encoding = "utf-8"): Promise<PlainList> {
  const file = await openLines(path, encoding);
  if (await isOverLimit(file)) throw new Error(`${path} is over the limit of ${MAX_WORDS.toLocaleString("en")} words.`);

  const words = new Set<string>();
  const skipped = new Map<SkipReason, Skipped>();
  const garbling = new GarbleCheck(path, file.encoding, language);
  let line = 0;

  function skip(reason: SkipReason, word: string): void {
    const lines = skipped.get(reason) ?? { count: 0, examples: [] };
    if (++lines.count <= EXAMPLES) lines.examples.push({ line, word });
    skipped.set(reason, lines);
  }

  function readLine(text: string): void {
    line++;
    const word = FIRST_WORD.exec(text)?.[1]?.replace(LEXICON_MARK, "") ?? "";
    garbling.checkLine(line, text, word);
    if (!HOLDS_WORD.test(text)) return;
    if (word === "") {
      if (HOLDS_LETTER.test(text)) skip("noWord", text.trim());
      return;
    }

    const tiles = inTiles(word, language);
    const reason = words.has(tiles) ? "duplicate" : flawOf(tiles, language);
    if (reason) skip(reason, word);
    else words.add(tiles);
  }

  for await (const batch of file.batches()) batch.forEach(readLine);
  garbling.checkWhole();
  if (words.size === 0) throw new Error(`No line of ${path} starts with a word that the ${language} tiles can spell.`);
  return { graph: buildGraph(words, TILE_SETS[language].alphabet), words: words.size, skipped };
}

/** Counting lines first is far quicker than reading their words, so a refusal comes early. */
async function isOverLimit(file: LineFile): Promise<boolean> {
  let words = 0;
  for await (const batch of file.batches()) {
    words += batch.filter((text) => HOLDS_WORD.test(text)).length;
    if (words > MAX_WORDS) return true;
  }
  return false;
}

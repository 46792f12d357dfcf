import { TILE_SETS } from "../games/crossword/tiles.ts";
import type { Language } from "../games/game.ts";
import { buildGraph } from "./build.ts";
import type { WordGraph } from "./graph.ts";
import { type Flaw, flawOf, inTiles } from "./spelling.ts";
import { hasUndecodedBytes, type LineFile, openLines } from "./text.ts";

const MAX_WORDS = 5_000_000;
const EXAMPLES = 3;
/** The mildest mistake, windows-1250 for iso-8859-2, loses about an eighth of a Polish list. */
const MAX_SHARE_LOST = 0.05;
const ENCODING_ADVICE =
  "name the file's encoding with --encoding (such as windows-1250, iso-8859-2, cp852 or utf-16le), or save it as UTF-8";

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
/** Sound lists are full of entries such as "Ann's", "e-mail", "mp3" and "café". To skip those is to lose nothing. */
const ORDINARY_NON_TILES = /[A-ZÄÇÉÖÜ\d'’.-]/g;

/** Reads a word list as people save it: a word a line, in UTF-8 unless a byte order mark or `encoding` says otherwise. */
export async function readPlainList(path: string, language: Language, encoding = "utf-8"): Promise<PlainList> {
  const file = await openLines(path, encoding);
  if (await isOverLimit(file)) throw new Error(`${path} is over the limit of ${MAX_WORDS.toLocaleString("en")} words.`);

  const words = new Set<string>();
  const skipped = new Map<SkipReason, Skipped>();
  const lost = { count: 0, firstLine: 0 };
  let line = 0;
  let entries = 0;

  function skip(reason: SkipReason, word: string): void {
    const lines = skipped.get(reason) ?? { count: 0, examples: [] };
    if (++lines.count <= EXAMPLES) lines.examples.push({ line, word });
    skipped.set(reason, lines);
  }

  function readLine(text: string): void {
    line++;
    if (hasUndecodedBytes(text))
      throw new Error(`Line ${line} of ${path} is not ${file.encoding} text: ${ENCODING_ADVICE}.`);
    if (!HOLDS_WORD.test(text)) return;
    const word = FIRST_WORD.exec(text)?.[1]?.replace(LEXICON_MARK, "") ?? "";
    if (word === "") {
      if (HOLDS_LETTER.test(text)) skip("noWord", text.trim());
      return;
    }

    entries++;
    const tiles = inTiles(word, language);
    const reason = words.has(tiles) ? "duplicate" : flawOf(tiles, language);
    if (reason) skip(reason, word);
    else words.add(tiles);
    if (reason === "foreignCharacter" && isLost(tiles, language)) {
      lost.count++;
      lost.firstLine ||= line;
    }
  }

  for await (const batch of file.batches()) batch.forEach(readLine);
  if (lost.count > entries * MAX_SHARE_LOST) {
    const share = Math.round((100 * lost.count) / entries);
    throw new Error(
      `Line ${lost.firstLine} of ${path} has a character that no ${language} tile has, as do ${share}% of its words. ` +
        "Likely causes: the wrong --encoding or --lang, letters garbled when the file was saved, " +
        "or a Hunspell dictionary, whose stems must be expanded first.",
    );
  }
  if (words.size === 0) throw new Error(`No line of ${path} starts with a word that the ${language} tiles can spell.`);
  return { graph: buildGraph(words, TILE_SETS[language].alphabet), words: words.size, skipped };
}

function isLost(tiles: string, language: Language): boolean {
  return flawOf(tiles.replace(ORDINARY_NON_TILES, ""), language) === "foreignCharacter";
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

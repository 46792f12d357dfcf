import { TILE_SETS } from "../games/crossword/tiles.ts";
import type { Language } from "../games/game.ts";

/** Bytes that the encoding has no character for, or UTF-16 read a byte at a time. */
const UNDECODED = /[\uFFFD\0]/;
/** What UTF-8 becomes when read as a code page, and Polish when read as Western European. */
const MOJIBAKE = /[ÃĂÅĹÄ][\u0080-\u00BF…‚„‡™›ł]|\p{L}[¹³¿±¶]\p{L}/u;
/** Accents that loan words really have. Any other stray character points to the wrong code page. */
const LOAN_LETTERS = "ÀÁÂÄÇÈÉËÍÎÏÔÖÚÜ’";
/** Right in English and Italian, but in a Polish list Ê and Ñ are Ę and Ń misread. */
const WESTERN_LETTERS = "ÅÊÌÑÒÓÙÛ";
const BEYOND_ASCII = /\P{ASCII}/u;
const MAX_SHARE_OF_STRAY_WORDS = 0.01;

/** Stops a word list that is being read in the wrong encoding, which would quietly lose or change its accented words. */
export class GarbleCheck {
  readonly #path: string;
  readonly #encoding: string;
  readonly #isCodePage: boolean;
  readonly #expectedLetters: RegExp;
  #accented = 0;
  #stray = 0;
  #firstStrayLine = 0;

  constructor(path: string, encoding: string, language: Language) {
    this.#path = path;
    this.#encoding = encoding;
    this.#isCodePage = !/^(utf|ucs)/i.test(encoding);
    const loanLetters = language === "pl" ? LOAN_LETTERS : LOAN_LETTERS + WESTERN_LETTERS;
    this.#expectedLetters = new RegExp(`^[\\p{ASCII}${TILE_SETS[language].alphabet}${loanLetters}]*$`, "iu");
  }

  checkLine(line: number, text: string, word: string): void {
    if (UNDECODED.test(text)) throw this.#wrongEncoding(line);
    if (!BEYOND_ASCII.test(word)) return;
    if (MOJIBAKE.test(word)) {
      throw new Error(
        `Line ${line} of ${this.#path} has garbled letters: --encoding is wrong, or the file was once saved in the wrong encoding.`,
      );
    }
    this.#accented++;
    if (this.#isCodePage && !this.#expectedLetters.test(word)) {
      this.#stray++;
      this.#firstStrayLine ||= line;
    }
  }

  /** Nearly any bytes decode in a code page, so a wrong one shows only in how many accented words come out strange. */
  checkWhole(): void {
    if (this.#stray > this.#accented * MAX_SHARE_OF_STRAY_WORDS) throw this.#wrongEncoding(this.#firstStrayLine);
  }

  #wrongEncoding(line: number): Error {
    return new Error(
      `Line ${line} of ${this.#path} is not ${this.#encoding} text: name the file's encoding with --encoding (such as windows-1250, iso-8859-2, cp852 or utf-16le), or save it as UTF-8.`,
    );
  }
}

import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Grade } from "../../src/words/built-in.ts";
import { debianPackage, readLines } from "./packages.ts";
import type { Source } from "./source.ts";

// SCOWL's sizes grow with rarity. Abbreviations, names and Roman numerals have files of their own, which stay unread.
const LARGEST_SIZE = 80;
const LARGEST_COMMON_SIZE: Readonly<Record<Grade, number>> = { basic: 20, everyday: 35, familiar: 40 };
const ALL_SPELLINGS = /^(english|american|british|variant).*-words\.(?<size>\d+)$/;
const USUAL_SPELLINGS = /^(english|american|british)-words\.(?<size>\d+)$/;

/** A letter's plural, as in "mind your ps and qs". The few that are words too (as, is, us) have a vowel. */
const PLURAL_OF_LETTER = /^[^aeiou]s$/;

export function english(): Source {
  const folder = join(debianPackage("scowl", "2020.12.07-2"), "dict/scowl");
  const read = (files: RegExp, largestSize: number): string[] =>
    readdirSync(folder)
      .filter((file) => Number(files.exec(file)?.groups?.size) <= largestSize)
      .flatMap((file) => readLines(join(folder, file)));
  const familiar = new Set(read(USUAL_SPELLINGS, LARGEST_COMMON_SIZE.familiar));

  return {
    words: read(ALL_SPELLINGS, LARGEST_SIZE).filter((word) => !PLURAL_OF_LETTER.test(word)),
    common: (grade) => read(USUAL_SPELLINGS, LARGEST_COMMON_SIZE[grade]),
    formsOf: (headwords) => [...headwords].flatMap(regularForms).filter((form) => familiar.has(form)),
  };
}

/** Guesses. A wrong one may well be a rare word: "me" gives "meed". */
function regularForms(word: string): string[] {
  const stems = [word, word.replace(/e$/, ""), word.replace(/y$/, "i"), word + word.slice(-1)];
  return [`${word}s`, ...stems.flatMap((stem) => [`${stem}es`, `${stem}ed`, `${stem}ing`])];
}

import { createReadStream } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { debianPackage, readLines, run, wordsByFrequency } from "./packages.ts";
import { commonWords, type Source } from "./source.ts";

/** Up to this length, what PoliMorf does not know is mostly abbreviations and pieces of foreign phrases. */
const LONGEST_DOUBTED = 4;
const ABBREVIATION = "brev";
/** A word that exists only inside a phrase, as "dawien" does in "z dawien dawna". */
const BOUND_WORD = "burk";
const INFLECTED = /^(subst|adj|verb):/;
/** The neuter "I" and "you" of verbs, and emphatic imperatives. */
const SELDOM_HEARD = /(łom|łoś|łobym|łobyś|[jźćmy]że|cież|myż)$/;
/** Nobody addresses a cupboard, so a form that is only a vocative ("szafo") looks like no word. */
const VOCATIVE = ":voc:";

interface Polimorf {
  /** Forms with a reading as a word in its own right. */
  readonly words: ReadonlySet<string>;
  readonly abbreviations: ReadonlySet<string>;
  readonly formsByLemma: ReadonlyMap<string, readonly string[]>;
}

export async function polish(): Promise<Source> {
  const spellings = readLines(join(debianPackage("wpolish", "20220301-1"), "dict/polish"));
  const { words, abbreviations, formsByLemma } = await readPolimorf();

  function isGameWord(word: string): boolean {
    // The two-letter words are a closed set, all in add.txt.
    if (word.length === 2) return false;
    if (words.has(word)) return true;
    return word.length > LONGEST_DOUBTED && !abbreviations.has(word);
  }

  const formsOf: Source["formsOf"] = (headwords) =>
    [...headwords].flatMap((headword) => formsByLemma.get(headword) ?? []);

  return {
    words: spellings.filter(isGameWord),
    common: (grade) => commonWords(wordsByFrequency("pl"), grade, formsOf),
    formsOf,
  };
}

async function readPolimorf(): Promise<Polimorf> {
  const share = debianPackage("libmorfologik-stemming2-java", "2.1.6-2");
  const dump = join(share, "polimorf.tsv");
  run("java", ["-cp", join(share, "java/*"), fileURLToPath(new URL("DumpPolimorf.java", import.meta.url)), dump]);

  const words = new Set<string>();
  const abbreviations = new Set<string>();
  const formsByLemma = new Map<string, string[]>();
  for await (const line of createInterface(createReadStream(dump))) {
    const [form = "", lemma = "", tags = ""] = line.split("\t");
    for (const tag of tags.split("+")) {
      if (tag.startsWith(ABBREVIATION)) abbreviations.add(form);
      else if (!tag.startsWith(BOUND_WORD)) words.add(form);
    }
    const isOnlyVocative = tags.split("+").every((tag) => tag.includes(VOCATIVE));
    if (INFLECTED.test(tags) && !SELDOM_HEARD.test(form) && !isOnlyVocative) {
      formsByLemma.set(lemma, [...(formsByLemma.get(lemma) ?? []), form]);
    }
  }
  return { words, abbreviations, formsByLemma };
}

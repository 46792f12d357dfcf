// Rebuilds data/words/ from the source packages: npx tsx scripts/words/build.ts [LANGUAGE...]
import { readFileSync, writeFileSync } from "node:fs";
import { TILE_SETS } from "../../src/games/crossword/tiles.ts";
import { LANGUAGES, type Language } from "../../src/games/game.ts";
import { buildGraph } from "../../src/words/build.ts";
import { GRADES, type Grade, graphFile, type ListKind } from "../../src/words/built-in.ts";
import { packGraph } from "../../src/words/file.ts";
import { flawOf, inTiles } from "../../src/words/spelling.ts";
import { english } from "./english.ts";
import { italian } from "./italian.ts";
import { polish } from "./polish.ts";
import type { Source } from "./source.ts";

const SOURCES: Record<Language, () => Source | Promise<Source>> = { pl: polish, en: english, it: italian };

/** Frequency says little about the shortest words (it finds "ha" as hectares), so everyday.txt names each one. */
const SHORTEST_BY_FREQUENCY = 4;
const LONGEST_EVERYDAY = 8;

type LabelFile = "add" | "remove" | "everyday" | "not-everyday" | "obscure";

function labelled(language: Language, file: LabelFile): Set<string> {
  const text = readFileSync(new URL(`../../data/words/${language}/${file}.txt`, import.meta.url), "utf8");
  return new Set(text.replace(/#.*/g, "").match(/\S+/g));
}

/** A capital in a source marks a name or an acronym. */
function playable(words: Iterable<string>, language: Language): string[] {
  return [...words]
    .filter((word) => word === word.toLowerCase() && !word.includes("'"))
    .map((word) => inTiles(word, language))
    .filter((word) => !flawOf(word, language));
}

function fullList(source: Source, language: Language): Set<string> {
  const words = new Set(playable(source.words, language));
  const added = playable(labelled(language, "add"), language);
  const removed = playable(labelled(language, "remove"), language);
  const idle = [...added.filter((word) => words.has(word)), ...removed.filter((word) => !words.has(word))];
  if (idle.length > 0) console.warn(`${language}: these corrections change nothing: ${idle.join(" ")}`);

  for (const word of added) words.add(word);
  for (const word of removed) words.delete(word);
  return words;
}

function everydayList(source: Source, full: ReadonlySet<string>, language: Language, grade: Grade): Set<string> {
  const chosen = labelled(language, "everyday");
  const barred = labelled(language, "not-everyday");
  const unwanted = new Set(
    playable([...barred, ...source.formsOf(barred), ...labelled(language, "obscure")], language),
  );
  const longer = playable([...source.common(grade), ...source.formsOf(chosen)], language).filter(
    (word) => word.length >= SHORTEST_BY_FREQUENCY && !unwanted.has(word),
  );
  return new Set(
    [...playable(chosen, language), ...longer].filter((word) => word.length <= LONGEST_EVERYDAY && full.has(word)),
  );
}

function write(words: ReadonlySet<string>, language: Language, kind: ListKind): void {
  const bytes = packGraph(buildGraph(words, TILE_SETS[language].alphabet));
  writeFileSync(graphFile(language, kind), bytes);
  console.log(`${language} ${kind}: ${words.size} words, ${bytes.length} bytes`);
}

const asked = process.argv.slice(2);
for (const language of LANGUAGES.filter((code) => asked.length === 0 || asked.includes(code))) {
  const source = await SOURCES[language]();
  const full = fullList(source, language);
  write(full, language, "full");
  for (const grade of GRADES) write(everydayList(source, full, language, grade), language, grade);
}

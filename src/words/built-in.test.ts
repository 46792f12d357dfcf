import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { TILE_SETS } from "../games/crossword/tiles.ts";
import { LANGUAGES } from "../games/game.ts";
import { sum } from "../lib/list.ts";
import { builtInGraph, everydayGraph, GRADES, graphFile } from "./built-in.ts";
import { wordsOf } from "./graph.testing.ts";
import { hasWord } from "./graph.ts";
import { inTiles } from "./spelling.ts";

const VERDICTS = {
  pl: {
    words: "żółw źdźbło kotami zjedlibyśmy najładniejszą bym byś zeń grr abyś dlań apka",
    others: "kg cm itd itp pkt prof mgr bhp sms www ppłk geogr iii warszawa zolw",
    everyday: "kot mama żaba domu się",
    notEveryday: "ód ksi szafo ćmej caus seks dupa wódka",
  },
  en: {
    words: "aa ab ed op qi za cafe colour color quizzes maths emails",
    others: "bs kb lm cs ms kcal ii xiv mph etc london nigger",
    everyday: "cat jumped apple to",
    notEveryday: "qi aa zax meed momes hims bitch bitches raped sexy",
  },
  it: {
    words: "città perché mi vi re gnu temevi amati bevo tengo obbedisco dimmi farlo lavarsi buon clientele",
    others: "cm mq kg ecc prof xii iii dell roma andar parlar signor obbedo teno mangiatoglielo mollandomici",
    everyday: "casa gatto mela più",
    notEveryday: "psi alavo lunero sesso cazzo uccidere",
  },
};

/** Running games are judged by these lists. Before changing a digest, read "Rebuilding" in docs/word-lists.md. */
const RELEASED = {
  pl: "8b70a7419b47fd997c5edad36dd703762f51506fc15327985af6c3f4f5acac91",
  en: "f8fb7419ba508274ab6b2297f7cc8573055227e15ae6f39dbe642a54c48bb4cc",
  it: "6ae0a5be6b1e6a0f96a4eda32d71adc84322ea5cadbf594d1a206cd9d5c56b17",
};

describe.each(LANGUAGES)("%s", (language) => {
  const verdicts = VERDICTS[language];
  const has = (graph) => (word) => hasWord(graph, inTiles(word, language));
  const labelled = (file) =>
    readFileSync(new URL(file, graphFile(language, "full")), "utf8")
      .replace(/#.*/g, "")
      .match(/\S+/g);

  test("has words, and no abbreviations, numerals, names or false forms", () => {
    const isWord = has(builtInGraph(language));
    expect(verdicts.words.split(" ").filter((word) => !isWord(word))).toEqual([]);
    expect(verdicts.others.split(" ").filter(isWord)).toEqual([]);
  });

  test("has not changed under running games", () => {
    const bytes = readFileSync(graphFile(language, "full"));
    expect(createHash("sha256").update(bytes).digest("hex")).toBe(RELEASED[language]);
  });

  test("was rebuilt after its corrections last changed", () => {
    const isWord = has(builtInGraph(language));
    expect(labelled("add.txt").filter((word) => !isWord(word))).toEqual([]);
    expect(labelled("remove.txt").filter(isWord)).toEqual([]);
  });

  test("has an everyday part, which is common and inoffensive", () => {
    const isEveryday = has(everydayGraph(language));
    expect(verdicts.everyday.split(" ").filter((word) => !isEveryday(word))).toEqual([]);
    expect(verdicts.notEveryday.split(" ").filter(has(everydayGraph(language, "familiar")))).toEqual([]);
  });

  test.each(GRADES)("has a %s list that lies within the next larger", (grade) => {
    const next = GRADES[GRADES.indexOf(grade) + 1];
    const larger = next ? everydayGraph(language, next) : builtInGraph(language);
    expect(wordsOf(everydayGraph(language, grade)).filter((word) => !hasWord(larger, word))).toEqual([]);
  });

  test("is spelled in the language's tiles, and loaded once", () => {
    expect(builtInGraph(language).alphabet).toBe(TILE_SETS[language].alphabet);
    expect(everydayGraph(language).alphabet).toBe(TILE_SETS[language].alphabet);
    expect(builtInGraph(language)).toBe(builtInGraph(language));
  });
});

test("Polish has 125 two-letter words", () => {
  expect(wordsOf(builtInGraph("pl"), 2)).toHaveLength(125);
});

test("all the lists pack into 4 MB", () => {
  const files = LANGUAGES.flatMap((language) =>
    (["full", ...GRADES] as const).map((kind) => graphFile(language, kind)),
  );
  expect(sum(files.map((file) => statSync(file).size))).toBeLessThan(4e6);
});

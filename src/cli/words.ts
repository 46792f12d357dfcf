import { Command, InvalidArgumentError, Option } from "commander";
import { LANGUAGES, type Language } from "../games/game.ts";
import type { WordLists } from "../store/word-lists.ts";
import { builtInGraph } from "../words/built-in.ts";
import { importedListId, packGraph, unpackGraph } from "../words/file.ts";
import { hasWord, type WordGraph } from "../words/graph.ts";
import { readPlainList, type Skipped, type SkipReason } from "../words/plain-list.ts";
import { inTiles, LONGEST_WORD, SHORTEST_WORD } from "../words/spelling.ts";
import { addStoreOptions, noteDefaultFolder, requireData, type StoreOptions, withStore } from "./store-options.ts";

const LONGEST_NAME = 60;
const LONGEST_EXAMPLE = 30;

const SKIP_REASONS: Record<SkipReason, string> = {
  duplicate: "already listed",
  foreignCharacter: "with a character that no tile has",
  heading: "as a title, header or total",
  noWord: "not at the start of the line",
  tooShort: `shorter than ${SHORTEST_WORD} letters`,
  tooLong: `longer than ${LONGEST_WORD} letters`,
};

interface CheckOptions extends StoreOptions {
  readonly lang: Language;
  readonly list?: string;
}

interface ImportOptions extends StoreOptions {
  readonly lang: Language;
  readonly name: string;
  readonly encoding?: string;
  readonly column?: string;
}

export function wordsCommand(): Command {
  const words = new Command("words").description("Look words up, and manage word lists.");
  const language = (): Option =>
    new Option("--lang <language>", "the tiles' language").choices(LANGUAGES).makeOptionMandatory();

  addStoreOptions(
    words
      .command("check")
      .description("Say whether each word is valid.")
      .argument("<word...>", "in any letter case")
      .addOption(language())
      .option("--list <id>", "look in an imported list, not the built-in one"),
  ).action(check);

  addStoreOptions(
    words
      .command("import")
      .description("Add a word list that tables can choose.")
      .argument("<file>", "a word a line, or a table such as CSV")
      .addOption(language())
      .requiredOption("--name <name>", "what players will see it called", parseName)
      .option("--encoding <encoding>", "for a file that is not Unicode, such as windows-1250 or iso-8859-2")
      .option("--column <column>", "the heading or number of the column that holds the words"),
  ).action(importList);

  addStoreOptions(words.command("list").description("Show the imported lists: id, words and name.")).action(showLists);
  return words;
}

/** Starts a store only where it was told to: a service's data is seldom in this user's default folder. */
function withWordLists<Value>(options: StoreOptions, use: (lists: WordLists) => Promise<Value>): Promise<Value> {
  if (!options.data) requireData(options);
  return withStore(options, (store) => use(store.wordLists));
}

async function check(words: string[], options: CheckOptions): Promise<void> {
  const graph = await chosenGraph(options);
  for (const word of words) {
    const isValid = hasWord(graph, inTiles(word.trim(), options.lang));
    console.log(`${printable(word)}\t${isValid ? "valid" : "invalid"}`);
  }
}

async function chosenGraph(options: CheckOptions): Promise<WordGraph> {
  const { lang, list } = options;
  if (list === undefined) return builtInGraph(lang);
  const bytes = await withWordLists(options, (lists) => lists.load(list));
  if (!bytes || !list.startsWith(`${lang}-`)) {
    throw new Error(`No imported ${lang} list has the id ${printable(list)}; "stolik words list" shows the ids.`);
  }
  return unpackGraph(bytes);
}

async function importList(file: string, options: ImportOptions): Promise<void> {
  const { lang: language, name } = options;
  const { graph, words, skipped } = await readPlainList(file, language, options);
  const id = importedListId(language, graph);
  const bytes = packGraph(graph);
  const earlier = await withWordLists(options, async (stored) => {
    const lists = await stored.list();
    await stored.save({ id, language, name, words, bytes });
    return lists;
  });

  console.log(`Imported ${wordCount(words)} as "${name}" (${id}).`);
  for (const [reason, lines] of skipped) console.log(describeSkipped(reason, lines));
  for (const list of earlier) {
    if (list.id === id && list.name !== name) console.log(`These words were called "${list.name}" until now.`);
    if (list.id !== id && list.name === name) console.log(`An earlier list of this name (${list.id}) stays as it is.`);
  }
  noteDefaultFolder(options);
}

async function showLists(options: StoreOptions): Promise<void> {
  const lists = await withWordLists(options, (stored) => stored.list());
  if (lists.length === 0) console.error("No word list has been imported.");
  for (const { id, words, name } of lists) console.log(`${id}\t${words}\t${name}`);
}

function parseName(text: string): string {
  const name = text.normalize().trim();
  if (name === "" || name.length > LONGEST_NAME || printable(name) !== name) {
    throw new InvalidArgumentError(`A name is 1 to ${LONGEST_NAME} printable characters.`);
  }
  return name;
}

function describeSkipped(reason: SkipReason, { count, examples }: Skipped): string {
  const shown = examples.map(({ line, word }) => `${printable(word.slice(0, LONGEST_EXAMPLE))} (line ${line})`);
  if (count > examples.length) shown.push("...");
  const what = reason === "heading" ? "" : `${wordCount(count)} `;
  return `Skipped ${what}${SKIP_REASONS[reason]}: ${shown.join(", ")}`;
}

function wordCount(count: number): string {
  return `${count.toLocaleString("en")} ${count === 1 ? "word" : "words"}`;
}

/** Keeps a terminal from obeying what a file or an argument holds, and an answer on its one line. */
function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, "\uFFFD");
}

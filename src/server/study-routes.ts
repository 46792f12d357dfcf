import type { FastifyInstance, FastifyRequest } from "fastify";
import * as v from "valibot";
import {
  type Anagrams,
  anagramsRequestSchema,
  type BestMoves,
  judgeRequestSchema,
  MOST_BLANKS,
  MOST_LETTERS,
  playsRequestSchema,
  type ShortWords,
  shortWordsRequestSchema,
  type Verdict,
} from "../api/study.ts";
import type { StudyJob } from "../bots/jobs.ts";
import type { Requester } from "../bots/pool.ts";
import { parsePosition } from "../games/crossword/cgp.ts";
import { settingsSchema } from "../games/crossword/settings.ts";
import { BLANK, isLetter, type Tiles } from "../games/crossword/tiles.ts";
import { LANGUAGES, type Language } from "../games/game.ts";
import { MINUTE } from "../lib/duration.ts";
import type { RateLimit } from "../live/rate-limit.ts";
import { hasWord, type WordGraph } from "../words/graph.ts";
import { wordsFrom } from "../words/search.ts";
import { inTiles } from "../words/spelling.ts";
import type { Context } from "./context.ts";
import { httpError, parseOrThrow, unwrap } from "./http-error.ts";
import { addressOf } from "./limits.ts";
import { checkNotInPlay, checkNotPlaying } from "./study-guard.ts";

/** Words of up to this length are given whole, since players learn them by heart. */
const LONGEST_SHORT_WORD = 3;
/** What a list of best plays counts for, in words shown. */
const WORDS_PER_POSITION = 10;

interface ChosenList {
  readonly id: string;
  readonly language: Language;
  readonly words: WordGraph;
  /** How many of its words one address may be shown. */
  readonly limit: RateLimit;
}

export function addStudyRoutes(app: FastifyInstance, context: Context): void {
  const { bots, rateLimits } = context;
  const shortWords = new WeakMap<WordGraph, string[]>();
  const requesterOf = (request: FastifyRequest): Requester => ({ address: addressOf(request), priority: "foreground" });

  app.post("/api/study/judge", async (request): Promise<Verdict> => {
    const asked = parseOrThrow(judgeRequestSchema, request.body);
    const { language, words } = await openList(request, context, asked.list);
    const typed = asked.words.map((word) => tilesOf(word, language, false));
    spend(request, rateLimits.verdicts, 1);
    return { valid: typed.every((word) => hasWord(words, word)) };
  });

  app.post("/api/study/short-words", async (request): Promise<ShortWords> => {
    const { words } = await openList(request, context, parseOrThrow(shortWordsRequestSchema, request.body).list);
    const found =
      shortWords.get(words) ?? wordsFrom(words, BLANK.repeat(LONGEST_SHORT_WORD)).map((word) => word.toUpperCase());
    shortWords.set(words, found);
    return { words: found };
  });

  app.post("/api/study/anagrams", async (request): Promise<Anagrams> => {
    const asked = parseOrThrow(anagramsRequestSchema, request.body);
    const { language, words, limit } = await openList(request, context, asked.list);
    const letters = tilesOf(asked.letters.replace(/\s/g, ""), language, true);
    if (letters.length > MOST_LETTERS) throw httpError("tooManyLetters", { most: MOST_LETTERS });
    checkBlanks(letters);
    spend(request, limit, 1);
    const found = await bots.run("anagrams", requesterOf(request), async () => ({ words, letters }));
    if (!found) throw httpError("unavailable");
    // After the search, so that requests sent all at once cannot overdraw.
    spend(request, limit, found.words.filter((word) => word.length > LONGEST_SHORT_WORD).length);
    return { letters, ...found };
  });

  app.post("/api/study/plays", async (request): Promise<BestMoves> => {
    const asked = parseOrThrow(playsRequestSchema, request.body);
    const { id, language, words, limit } = await openList(request, context, asked.list);
    const position = unwrap(parsePosition(asked.position, language));
    if (position.rack === "") throw httpError("noRack");
    checkBlanks(position.rack);
    spend(request, limit, WORDS_PER_POSITION);
    await checkNotInPlay(position.board, request, context);
    const settings = v.parse(settingsSchema, { language, wordList: id === language ? undefined : { id, name: id } });
    const job: StudyJob = { game: "crossword", settings, words, position };
    const studied = await bots.run("study", requesterOf(request), async () => job);
    if (!studied) throw httpError("unavailable");
    return studied;
  });
}

async function openList(request: FastifyRequest, context: Context, id: string): Promise<ChosenList> {
  const { words, rateLimits } = context;
  const language = LANGUAGES.find((code) => id === code || id.startsWith(`${code}-`));
  const graph = language && (await words.wordsOfList(id))?.graph;
  if (!language || !graph) throw httpError("noSuchWordList");
  await checkNotPlaying(request, context);
  return { id, language, words: graph, limit: id === language ? rateLimits.builtInWords : rateLimits.importedWords };
}

/** A slip of the finger gets no verdict. */
function tilesOf(text: string, language: Language, mayHaveBlanks: boolean): Tiles {
  const tiles = inTiles(text, language);
  const isTile = (tile: string): boolean => isLetter(language, tile) || (mayHaveBlanks && tile === BLANK);
  const strange = [...tiles].find((tile) => !isTile(tile));
  if (strange) throw httpError("notTiles", { text: strange });
  return tiles;
}

function checkBlanks(tiles: Tiles): void {
  if ([...tiles].filter((tile) => tile === BLANK).length > MOST_BLANKS) throw httpError("tooManyBlanks");
}

function spend(request: FastifyRequest, limit: RateLimit, points: number): void {
  const address = addressOf(request);
  if (points === 0 || limit.allows(address, points)) return;
  throw httpError("studyLimit", { minutes: Math.ceil(limit.waitFor(address) / MINUTE) });
}

import fc from "fast-check";
import { expect, test } from "vitest";
import { studyPosition } from "../src/bots/crossword/study.ts";
import { parsePosition, writePosition } from "../src/games/crossword/cgp.ts";
import { scorePlay } from "../src/games/crossword/play.ts";
import { TILE_SETS, without } from "../src/games/crossword/tiles.ts";
import { range } from "../src/lib/list.ts";
import { GAME_IS_UNDER_WAY_FOR } from "../src/server/study-guard.ts";
import { buildGraph } from "../src/words/build.ts";
import { builtInGraph } from "../src/words/built-in.ts";
import { importedListId, packGraph } from "../src/words/file.ts";
import { Person, startMatch } from "./support/client.ts";
import { ManualClock, startTestSite } from "./support/site.ts";

const EMPTY = "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15";
const UNHURRIED = { effort: 0.05, deadline: Number.POSITIVE_INFINITY };

const asker = (person: Person) => async (what: string, body: object) =>
  (await person.request("POST", `api/study/${what}`, { list: "en", ...body })).body;

async function addClubList({ context: { store } }) {
  const graph = buildGraph(new Set(["ZO", "ZZZ", "STOLIK", "KILOTS"]), TILE_SETS.en.alphabet);
  const id = importedListId("en", graph);
  await store.wordLists.save({ id, language: "en", name: "Club", words: 4, bytes: packGraph(graph) });
  return id;
}

test("the judge gives one verdict, and the look-up anagrams and short words, from the list chosen", async () => {
  const site = await startTestSite();
  const list = await addClubList(site);
  const ask = asker(await Person.arrive(site.url));
  expect(await ask("judge", { words: ["Quiz", " café "] })).toEqual({ valid: true });
  expect(await ask("judge", { words: ["quiz", "stolik"] })).toEqual({ valid: false });
  expect(await ask("judge", { list, words: ["stolik"] })).toEqual({ valid: true });
  expect(await ask("judge", { list: "pl", words: ["żółw".normalize("NFD")] })).toEqual({ valid: true });
  expect(await ask("short-words", { list })).toEqual({ words: ["ZO", "ZZZ"] });
  expect(await ask("anagrams", { list, letters: "sto li?" })).toEqual({
    letters: "STOLI?",
    words: ["kILOTS", "STOLIk", "zO"],
    total: 3,
  });

  const codeOf = async (what, body) => (await ask(what, body)).refusal?.code;
  expect(await codeOf("judge", { words: ["c4t"] })).toBe("notTiles");
  expect(await codeOf("judge", { words: [] })).toBe("badMessage");
  expect(await codeOf("judge", { list: "en-0", words: ["cat"] })).toBe("noSuchWordList");
  expect(await codeOf("anagrams", { letters: "a???" })).toBe("tooManyBlanks");
  expect(await codeOf("anagrams", { letters: "a".repeat(16) })).toBe("tooManyLetters");
  expect(await codeOf("plays", { position: `${EMPTY} ???ABCD/` })).toBe("tooManyBlanks");
  expect(await codeOf("plays", { position: "15/15 ABC/" })).toBe("rowCount");

  const { moves, rankedBy } = await ask("plays", { list, position: `${EMPTY} AIKLOST/ 0/0 0` });
  expect([rankedBy, moves[0].score, moves[0].leave]).toEqual(["leave", 30, "A"]);
});

test("an address is shown only so many words, and can still have a play judged", async () => {
  const ask = asker(await Person.arrive((await startTestSite({ rateLimit: 1 })).url));
  const answers = await Promise.all(range(12).map(() => ask("anagrams", { letters: "AEINRST??" })));
  const shown = answers.flatMap(({ words = [] }) => words);
  expect(shown.length).toBeGreaterThan(100);
  expect(shown.length).toBeLessThanOrEqual(400);
  expect(answers.find(({ refusal }) => refusal).refusal).toEqual({ code: "studyLimit", params: { minutes: 60 } });
  expect(await ask("judge", { words: ["cat"] })).toEqual({ valid: true });
});

test("a running game gets no help: not its players, and not its position from anyone", async () => {
  const clock = new ManualClock();
  const { url, context } = await startTestSite({}, { clock });
  const { id, players } = await startMatch([url, url], {
    game: "crossword",
    settings: { language: "en", judging: "challenge" },
  });
  const stateOf = (seat) => players[seat].table.match.state;
  for (const seat of [0, 1]) {
    await expect.poll(() => stateOf(seat).toMove).toBe(seat);
    const placements = [...stateOf(seat).players[seat].rack.slice(0, 6)].map((tile, index) => ({
      square: 112 + 15 * seat + index,
      letter: tile.replace("?", "E"),
      blank: tile === "?",
    }));
    expect(await players[seat].move({ type: "play", placements })).toBeUndefined();
  }
  const { board } = stateOf(1);
  const [player, stranger] = [players[0].person, await Person.arrive(url)];
  const plays = (person, shown) =>
    asker(person)("plays", { position: writePosition({ board: shown, rack: "AEINRST" }) });

  expect(await asker(player)("judge", { words: ["cat"] })).toEqual({ refusal: { code: "gameUnderWay" } });
  expect(await plays(stranger, board.with(112, null))).toEqual({ refusal: { code: "positionInPlay" } });
  const file = await player.request("GET", `api/tables/${id}/record`);
  async function review(person, record) {
    const copy = (await person.request("POST", "api/records/crossword", Buffer.from(record))).body.id;
    return (await person.request("POST", `api/tables/${copy}/review`)).body.refusal?.code;
  }
  expect(await review(stranger, file.text)).toBe("positionInPlay");
  // An opening has too few tiles to be known by its board.
  expect(await review(player, ">a: AEINRST 8H AT +4 4")).toBe("gameUnderWay");

  // Between the moves of a slow game, its table is not in memory.
  await Promise.all(players.map((each) => each.close()));
  await expect.poll(() => context.tables.engine.peek(id)?.watchers.all.size).toBe(0);
  clock.advance(GAME_IS_UNDER_WAY_FOR);
  await context.tables.sweep();
  expect(context.tables.engine.peek(id)).toBeUndefined();
  expect(await plays(stranger, board)).toEqual({ refusal: { code: "positionInPlay" } });
  expect(await review(player, file.text)).toBe("positionInPlay");
  expect(await asker(player)("judge", { words: ["cat"] })).toEqual({ valid: true });
  expect(await plays(player, board)).toEqual({ refusal: { code: "positionInPlay" } });
  await player.request("POST", `api/tables/${id}/commands`, { id: "end", command: { type: "resign" } });
  expect((await plays(player, board)).moves).toHaveLength(10);
});

test("a record can be opened with an imported list, for its review", async () => {
  const site = await startTestSite();
  const list = await addClubList(site);
  const person = await Person.arrive(site.url);
  const open = async (id) =>
    (await person.request("POST", `api/records/crossword?wordList=${id}`, Buffer.from(">a: 8H ZO +22"))).body;
  expect((await person.watch((await open(list)).id)).table.setup.settings.wordList).toEqual({ id: list, name: "Club" });
  expect(await open("en-0")).toEqual({ refusal: { code: "noSuchWordList" } });
});

test("any arrangement of tiles is written as CGP that reads back, and gets only legal plays", () => {
  const tile = fc.record({ letter: fc.constantFrom(..."AEINRSTQ"), blank: fc.boolean() });
  const boards = fc.array(fc.tuple(fc.nat(224), tile), { maxLength: 120, size: "max" }).map((tiles) => {
    const bySquare = new Map(tiles);
    return range(225).map((square) => (bySquare.has(square) ? { ...bySquare.get(square) } : null));
  });
  fc.assert(
    fc.property(boards, fc.constantFrom("AEINRST", "QU?", "V"), (board, rack) => {
      expect(parsePosition(writePosition({ board, rack }), "en")).toEqual({ ok: true, value: { board, rack } });
      for (const { placements, score } of studyPosition({ board, rack }, "en", builtInGraph("en"), UNHURRIED).moves) {
        if (placements.length > 0) expect(scorePlay("en", board, placements)).toMatchObject({ value: { score } });
      }
    }),
    { numRuns: 40 },
  );
});

test("with the bag empty, a move is valued to the end of the game", () => {
  const laid = [...without(TILE_SETS.en.tiles, "ATQ")].map((tile) => ({
    letter: tile.replace("?", "E"),
    blank: tile === "?",
  }));
  // A block of tiles from the top, whose last row ends in a gap.
  const board = range(225).map((square) => laid[square] ?? null);
  const words = buildGraph(new Set(["ZA", "ZAT"]), TILE_SETS.en.alphabet);
  const { moves, rankedBy } = studyPosition(
    { board: board.with(94, null).with(200, { letter: "Z", blank: false }), rack: "AT" },
    "en",
    words,
    UNHURRIED,
  );
  // The Q cannot be played, so it pays to score ZA, and then ZAT for 12 with the Q's 20.
  expect([rankedBy, moves[0].leave, moves[0].value - moves[0].score]).toEqual(["endgame", "T", 32]);
});

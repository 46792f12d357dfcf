import { describe, expect, it } from "vitest";
import { crossword } from "../../games/crossword/game.ts";
import { JUDGING_MODES } from "../../games/crossword/settings.ts";
import { TILE_SETS } from "../../games/crossword/tiles.ts";
import { BOT_LEVELS, type BotLevel, LANGUAGES } from "../../games/game.ts";
import { range, sum } from "../../lib/list.ts";
import { buildGraph } from "../../words/build.ts";
import { builtInGraph, everydayGraph } from "../../words/built-in.ts";
import { wordsOf } from "../../words/graph.testing.ts";
import { hasWord } from "../../words/graph.ts";
import { playMatch } from "../arena.ts";
import { crosswordBot } from "./bot.ts";
import { TestGame } from "./games.testing.ts";
import { SKILLS } from "./levels.ts";

const english = (words: string[]) => buildGraph(words, TILE_SETS.en.alphabet);
const wordsPlayed = (game: TestGame) => game.plays().flatMap(({ play }) => play.words.map(({ word }) => word));
const STRONGEST_FIRST = BOT_LEVELS.toReversed();

describe("whole games", () => {
  const tables = LANGUAGES.flatMap((language, row) =>
    JUDGING_MODES.map((judging, column) => ({ language, judging, seats: 2 + ((row + column) % 3) })),
  );

  it.each(tables)("end with only legal moves and listed words: $language, $judging, $seats seats", (table) => {
    const { language, judging, seats } = table;
    const game = new TestGame({ language, judging, exchangeLimit: 3 }, seats, { seed: seats }).playOn(STRONGEST_FIRST);
    expect(game.plays().length).toBeGreaterThan(15);
    expect(wordsPlayed(game).filter((word) => !hasWord(builtInGraph(language), word))).toEqual([]);
    expect(game.events.filter(({ type }) => ["rejected", "withdrawn", "upheld"].includes(type))).toEqual([]);
  });

  it.each(["vote", "challenge"])("have the same plays with %s judging, so one ladder serves all", (judging) => {
    const plays = (settings: object) => new TestGame(settings, 2).playOn(["hard", "casual"]).plays();
    expect(plays({ judging })).toEqual(plays({}));
  });

  it.each(BOT_LEVELS)("are legal to the end between two of %s, with a limit on exchanges", (level) => {
    const game = new TestGame({ language: "pl", exchangeLimit: 3 }, 2).playOn([level, level]);
    expect(game.plays().length).toBeGreaterThan(15);
    expect(wordsPlayed(game).filter((word) => !hasWord(builtInGraph("pl"), word))).toEqual([]);
  });

  it("go on after a seat resigns", () => {
    const game = new TestGame({ language: "en" }, 3);
    game.playOn(STRONGEST_FIRST, () => game.plays().length === 5).resign(1);
    expect(game.playOn(STRONGEST_FIRST).state.ending?.places[1]).toBe(3);
  });

  it.each(BOT_LEVELS)("end when %s has a list with nothing to play", (level) => {
    const game = new TestGame({ language: "en" }, 2, { words: english(["ZZZZZ"]) }).playOn([level, level]);
    expect(game.plays()).toEqual([]);
    expect(game.events.some(({ type }) => type === "exchanged")).toBe(true);
  });

  it("repeat under one seed", () => {
    const events = () => new TestGame({ language: "en" }, 2).playOn(["expert", "easy"]).events;
    expect(events()).toEqual(events());
  });

  it.each([
    ["casual", "beginner", 10, 8],
    ["strong", "casual", 10, 9],
    ["hard", "strong", 60, 33],
  ] as const)("rank %s above %s", (stronger, weaker, games, fewestWins) => {
    const { settings, thinking } = new TestGame({ language: "en" }, 2);
    const match = { game: crossword, bot: crosswordBot, settings, games, seed: 1, effort: 1, words: thinking.words };
    expect(playMatch({ ...match, levels: [stronger, weaker] }).contestants[0]?.wins).toBeGreaterThanOrEqual(fewestWins);
  });
});

describe("a weaker level", () => {
  describe.each(LANGUAGES)("in %s", (language) => {
    it.each(["beginner", "easy", "casual", "medium"] as const)("forms only words of its everyday list: %s", (level) => {
      const words = wordsPlayed(new TestGame({ language }, 2).playOn([level, level]));
      expect(words.length).toBeGreaterThan(20);
      expect(words.filter((word) => !hasWord(everydayGraph(language, SKILLS[level].grade), word))).toEqual([]);
    });

    it.each(["club", "strong"] as const)("forms listed words, some of them rare: %s", (level) => {
      const words = wordsPlayed(new TestGame({ language }, 2).playOn([level, level]));
      expect(words.filter((word) => !hasWord(builtInGraph(language), word))).toEqual([]);
      expect(words.some((word) => !hasWord(everydayGraph(language, "familiar"), word))).toBe(true);
    });

    it("scores modestly as a beginner", () => {
      const plays = new TestGame({ language }, 2).playOn(["beginner", "beginner"]).plays();
      expect(sum(plays.map(({ play }) => play.score)) / plays.length).toBeLessThan(language === "it" ? 18 : 12);
    });
  });

  it("overlooks a long play that a stronger one finds", () => {
    const table = { words: english(["CAT", "ACT", "RAT", "TAR", "ART", "CARTONS"]), racks: ["CARTONS", "EEEEEEE"] };
    const bingos = (level: BotLevel) =>
      range(40)
        .map((seed) => new TestGame({ language: "en" }, 2, { ...table, seed }).ask(0, level))
        .filter((action) => action?.type === "play" && action.placements.length === 7).length;
    expect(bingos("easy")).toBeLessThan(20);
    expect(bingos("strong")).toBeGreaterThan(35);
  });

  it("keeps to an imported list that lacks many everyday words", () => {
    const listed = wordsOf(everydayGraph("en"), 4).filter((_, index) => index % 2 === 0);
    const game = new TestGame({ language: "en", judging: "challenge" }, 2, { words: english(listed) });
    expect(wordsPlayed(game.playOn(["easy", "easy"])).filter((word) => !listed.includes(word))).toEqual([]);
    expect(game.plays().length).toBeGreaterThan(10);
  });
});

describe("a move", () => {
  const opening = (level: BotLevel, rack: string, words: string[], seed = 1) =>
    new TestGame({ language: "en" }, 2, { seed, words: english(words), racks: [rack, "EEEEEEE"] }).ask(0, level);

  it("is the top score for strong, even at the cost of the blank, which hard keeps", () => {
    const words = ["CAT", "CHART"];
    expect(opening("strong", "CATRNE?", words)).toHaveProperty("placements.length", 5);
    expect(JSON.stringify(opening("hard", "CATRNE?", words))).not.toContain('"blank":true');
  });

  it("is an exchange for hard where the only play keeps a dreadful rack", () => {
    expect(opening("hard", "ATUUVVW", ["AT"])).toHaveProperty("type", "exchange");
    expect(opening("strong", "ATUUVVW", ["AT"])).toHaveProperty("type", "play");
  });

  it.each(BOT_LEVELS)("varies with the seed for %s", (level) => {
    const openings = range(12).map((seed) => JSON.stringify(opening(level, "CATERS?", ["CAT", "ACT"], seed)));
    expect(new Set(openings).size).toBeGreaterThan(1);
  });

  it("is no exchange that would end the game at a loss", () => {
    const game = new TestGame({ language: "en" }, 2, { words: english(["AT"]), racks: ["EEEEEEE", "ATUUVVW"] });
    for (const _round of range(2)) {
      game.act(0, { type: "exchange", tiles: "E" });
      expect(game.ask(1, "hard")).toHaveProperty("type", "exchange");
      game.act(1, { type: "pass" });
    }
    game.act(0, { type: "pass" });
    expect(game.ask(1, "hard")).toHaveProperty("type", "play");
  });

  it("comes at once when the deadline has passed", () => {
    const game = new TestGame({ language: "en" }, 2);
    game.thinking.budget = { effort: Infinity, deadline: 0 };
    expect(game.playOn(["expert", "expert"]).plays().length).toBeGreaterThan(15);
  });
});

describe.each(BOT_LEVELS)("%s, asked about another's play,", (level) => {
  function afterOpening(word: string, judging: string, appeal = false) {
    const racks = ["CATSEEE", "SAAIIOO", "NNRRDDG"];
    const game = new TestGame({ language: "en", judging }, 3, { words: english(["CAT", "CATS"]), racks });
    game.open(word, appeal);
    return game;
  }

  it("votes by the list", () => {
    expect(afterOpening("CAT", "vote").ask(1, level)).toEqual({ type: "vote", vote: "accept" });
    expect(afterOpening("TCA", "vote").ask(2, level)).toEqual({ type: "vote", vote: "refuse" });
  });

  it("abstains on an appeal", () => {
    expect(afterOpening("TCA", "automatic", true).ask(1, level)).toEqual({ type: "vote", vote: "abstain" });
  });

  it("challenges a word that the list lacks, on turn or off", () => {
    expect(afterOpening("TCA", "challenge").ask(1, level)).toEqual({ type: "challenge" });
    expect(afterOpening("TCA", "challenge").ask(2, level)).toEqual({ type: "challenge" });
  });

  it("lets a good word be", () => {
    expect(afterOpening("CAT", "challenge").ask(1, level)?.type).toMatch(/play|exchange/);
    expect(afterOpening("CAT", "challenge").ask(2, level)).toBeUndefined();
  });
});

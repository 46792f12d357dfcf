import { writeFileSync } from "node:fs";
import { Argument, Command } from "commander";
import { Generator } from "../../src/bots/crossword/generator.ts";
import { LeaveValues, type LeaveWeights, leavesFile, leaveTerms } from "../../src/bots/crossword/leaves.ts";
import { Ranker } from "../../src/bots/crossword/ranker.ts";
import { LANGUAGES, type Language } from "../../src/games/game.ts";
import { type Random, seededRandom } from "../../src/lib/random.ts";
import { builtInGraph } from "../../src/words/built-in.ts";
import { Regression } from "./regression.ts";
import { playGame } from "./self-play.ts";

/** Each generation plays by the values of the one before, and so sees one turn further. The first plays for score. */
const GAMES_BY_GENERATION = [300, 300, 300, 600, 1000, 2500, 20_000];
const SEED = 1;
const MOST_TERMS = 700;
const CAUTION = 50;
const DECIMALS = 2;

/** In every sample, so it takes up the value of a fresh rack, and the other terms are measured from there. */
const FRESH_RACK = "fresh";

function train(language: Language): void {
  const generator = new Generator(language, builtInGraph(language));
  const random = seededRandom(SEED);
  let weights: LeaveWeights = {};
  for (const games of GAMES_BY_GENERATION) {
    weights = learn(new Ranker(generator, new LeaveValues(language, weights)), games, random);
    console.log(`${language}: after ${games} games, a blank alone is worth ${weights["?"]}`);
  }
  writeFileSync(leavesFile(language), `${JSON.stringify(weights, null, 2)}\n`);
}

function learn(ranker: Ranker, games: number, random: Random): LeaveWeights {
  const regression = new Regression(MOST_TERMS);
  for (let game = 0; game < games; game++) {
    playGame(ranker, random, (leave, value) =>
      regression.add([FRESH_RACK, ...leaveTerms(ranker.language, leave)], value),
    );
  }
  const weights = regression.solve(CAUTION);
  weights.delete(FRESH_RACK);
  const terms = [...weights].sort(([one], [other]) => one.length - other.length || (one < other ? -1 : 1));
  return Object.fromEntries(terms.map(([term, weight]) => [term, Number(weight.toFixed(DECIMALS))]));
}

new Command("train")
  .description("Learn a language's leave values by self-play, and write them to data/leaves/.")
  .addArgument(new Argument("<language>").choices(LANGUAGES))
  .action(train)
  .parse();

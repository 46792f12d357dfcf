// Fits a new network to games of self-play, and rewrites its file.
// Usage: npx tsx scripts/gomoku/train.ts EPOCHS FILE...
import { readFileSync, writeFileSync } from "node:fs";
import { NETWORK_FILE } from "../../src/bots/gomoku/flat/network.ts";
import { range } from "../../src/lib/list.ts";
import { seededRandom, shuffled } from "../../src/lib/random.ts";
import { type Example, examplesFrom } from "./examples.ts";
import type { Game } from "./games.ts";
import { Learner } from "./learner.ts";

const BATCH = 256;
/** The rate of learning climbs to this over the first examples, and then falls to nothing. */
const GREATEST_RATE = 0.01;
const WARM_UP = 100_000;
/** One game in so many is kept out of training, to measure by. */
const GAMES_PER_TEST = 40;

const [epochs = "", ...files] = process.argv.slice(2);
const games: Game[] = files
  .flatMap((file) => readFileSync(file, "utf8").trim().split("\n"))
  .map((line) => JSON.parse(line));
const training = examplesFrom(games.filter((_, index) => index % GAMES_PER_TEST !== 0));
const test = examplesFrom(games.filter((_, index) => index % GAMES_PER_TEST === 0));

const random = seededRandom(1);
const learner = new Learner(random);
const lastStep = Number(epochs) * training.length;
let step = 0;

function study(examples: readonly Example[], afterEach: () => void): string {
  let [chanceLoss, moveLoss] = [0, 0];
  for (const example of examples) {
    const { chance, move } = learner.study(example);
    chanceLoss += chance;
    moveLoss += move;
    afterEach();
  }
  const choices = examples.filter(({ best }) => best !== undefined).length;
  return `${examples.length} positions, loss ${(chanceLoss / examples.length).toFixed(4)} on chances and ${(moveLoss / choices).toFixed(3)} on moves`;
}

for (const epoch of range(Number(epochs))) {
  const report = study(shuffled(training, random), () => {
    if (++step % BATCH === 0) learner.endBatch(GREATEST_RATE * Math.min(step / WARM_UP, 1 - step / lastStep));
  });
  console.log(`Epoch ${epoch + 1}: ${report}`);
}
console.log(`Test: ${study(test, () => {})}`);
writeFileSync(NETWORK_FILE, `${JSON.stringify(learner.file()).replaceAll("],", "],\n")}\n`);

// Improves the weights of patterns by one round of self-play on a flat board, and rewrites their file.
// Usage: npx tsx scripts/gomoku/tune-patterns.ts GAMES SEED
import { writeFileSync } from "node:fs";
import type { Position } from "../../src/bots/gomoku/board.ts";
import { NO_COMBO, Threat } from "../../src/bots/gomoku/combos.ts";
import { type Choice, Duel } from "../../src/bots/gomoku/duel.ts";
import { PROFILES } from "../../src/bots/gomoku/levels.ts";
import { NodeBudget } from "../../src/bots/gomoku/node-budget.ts";
import { PatternBoard } from "../../src/bots/gomoku/pattern-board.ts";
import { isLoss, isWin, POINTS_PER_LOGIT, winChance } from "../../src/bots/gomoku/score.ts";
import { NO_WIN } from "../../src/bots/gomoku/threat-search.ts";
import { Transpositions } from "../../src/bots/gomoku/transpositions.ts";
import { WEIGHTS } from "../../src/bots/gomoku/weights.ts";
import { pairsOf } from "../../src/bots/gomoku/worth.ts";
import { type Cell, cellAt, geometryOf } from "../../src/games/gomoku/geometry.ts";
import { PRESETS } from "../../src/games/gomoku/settings.ts";
import { EMPTY } from "../../src/games/gomoku/state.ts";
import { itemAt, range, sum } from "../../src/lib/list.ts";
import { seededRandom, shuffled } from "../../src/lib/random.ts";

const NODES_PER_MOVE = 3000;
const NODES_FOR_A_GLANCE = 200;
const LONGEST_GAME = 80;
const MOVES_COMPARED = 30;
/** How much of a position's label is the result of its game. The rest is the score of its search. */
const TRUST_IN_RESULT = 0.3;
const EPOCHS = 12;
const LEARNING_RATE = 12;
/** Potentials are far larger than counts of pairs, so they are fitted in these units. */
const POTENTIAL_UNIT = 30;

const PARTS = ["mover", "waiter", "attack", "defence"] as const;
type Part = (typeof PARTS)[number];
const PAIR_COUNT = WEIGHTS.mover.pairs.length;
const PART_LENGTH = PAIR_COUNT + 1;
const TEMPO = PARTS.length * PART_LENGTH;

/** How much of each weight goes into a score, by the weight's index. */
type Features = Map<number, number>;

/** A choice whose options should be taken with these chances, if each is taken by the softmax of its score. */
interface Example {
  readonly options: readonly (readonly [number, number])[][];
  readonly chances: readonly number[];
}

const [games = 400, seed = 1] = process.argv.slice(2).map(Number);
const random = seededRandom(seed);
const geometry = geometryOf(PRESETS.flat);

function addCell(features: Features, board: PatternBoard, part: Part, cell: Cell, sign: number): void {
  const { combos, potentials } = board.cellThreats(part === "mover" || part === "attack" ? 0 : 1);
  const add = (offset: number, amount: number): void => {
    const index = PARTS.indexOf(part) * PART_LENGTH + offset;
    features.set(index, (features.get(index) ?? 0) + sign * amount);
  };
  // The pair of two absent patterns keeps a weight of nothing.
  for (const pair of pairsOf(itemAt(combos, cell))) if (pair !== NO_COMBO) add(pair, 1);
  add(PAIR_COUNT, itemAt(potentials, cell) / POTENTIAL_UNIT);
}

function positionFeatures(board: PatternBoard): [number, number][] {
  const features: Features = new Map([[TEMPO, 1]]);
  for (const cell of range(geometry.cellCount).filter((cell) => board.stones[cell] === EMPTY)) {
    addCell(features, board, "mover", cell, 1);
    addCell(features, board, "waiter", cell, -1);
  }
  return [...features];
}

function moveFeatures(board: PatternBoard, cell: Cell): [number, number][] {
  const features: Features = new Map();
  addCell(features, board, "attack", cell, 1);
  addCell(features, board, "defence", cell, 1);
  return [...features];
}

/** A few stones close together, anywhere on the board. */
function randomOpening(): Int8Array {
  const stones = new Int8Array(geometry.cellCount).fill(EMPTY);
  const span = 6;
  const [left, top] = [random(geometry.width - span + 1), random(geometry.height - span + 1)];
  const spots = shuffled(range(span * span), random).slice(0, 3 + random(4));
  spots.forEach((spot, age) => {
    stones[cellAt(geometry, { x: left + (spot % span), y: top + Math.floor(spot / span), z: 0 })] = (age + 1) % 2;
  });
  return stones;
}

interface Ply {
  readonly choice: Choice;
  /** Absent where the search would never ask for an estimate. */
  readonly features: [number, number][] | undefined;
  readonly ordering: Example | undefined;
}

function think(position: Position): Ply {
  const board = new PatternBoard(position);
  const duel = new Duel(board, new Transpositions(NODES_PER_MOVE));
  const cells = duel.sensibleMoves().slice(0, MOVES_COMPARED);
  const nodeBudgetFor = (nodes: number): NodeBudget => new NodeBudget(board, { nodes, deadline: Infinity });
  const candidates = cells.map((cell) => ({ cell, bonus: 0 }));
  const choice = duel.best(
    candidates,
    PROFILES.expert,
    nodeBudgetFor(cells.length > 1 ? NODES_PER_MOVE : NODES_FOR_A_GLANCE),
  );
  const isForced =
    board.cellThreats(1).count(Threat.win) > 0 ||
    duel.threats.winByFours(0, nodeBudgetFor(NODES_FOR_A_GLANCE)) !== NO_WIN;
  if (isForced) return { choice, features: undefined, ordering: undefined };
  const ordering = {
    options: cells.map((cell) => moveFeatures(board, cell)),
    chances: cells.map((cell) => (cell === choice.cell ? 1 : 0)),
  };
  const isInstructive = !isLoss(choice.score) && cells.includes(choice.cell);
  return { choice, features: positionFeatures(board), ordering: isInstructive ? ordering : undefined };
}

function playGame(): Example[] {
  const plies: Ply[] = [];
  let stones = randomOpening();
  let lastScore = 0;
  while (plies.length < LONGEST_GAME && !(isWin(lastScore) && !plies.at(-1)?.features)) {
    const ply = think({ geometry, players: 2, stones, exact: false });
    plies.push(ply);
    lastScore = ply.choice.score;
    stones[ply.choice.cell] = 0;
    stones = stones.map((holder) => (holder === EMPTY ? EMPTY : 1 - holder));
  }
  return plies.flatMap(({ choice, features, ordering }, index) => {
    const result = winChance((plies.length - index) % 2 === 1 ? lastScore : -lastScore);
    const chance = TRUST_IN_RESULT * result + (1 - TRUST_IN_RESULT) * winChance(choice.score);
    const judging = features && { options: [features, []], chances: [chance, 1 - chance] };
    return [judging, ordering].filter((example) => example !== undefined);
  });
}

/** One pass of gradient descent (AdaGrad) on the cross-entropy, which it gives. */
function learn(weights: number[], squares: number[], examples: readonly Example[]): number {
  let loss = 0;
  for (const { options, chances } of shuffled(examples, random)) {
    const scores = options.map((option) => sum(option.map(([index, amount]) => itemAt(weights, index) * amount)));
    const top = Math.max(...scores);
    const odds = scores.map((score) => Math.exp((score - top) / POINTS_PER_LOGIT));
    const allOdds = sum(odds);
    const gradient: Features = new Map();
    options.forEach((option, choice) => {
      const predicted = itemAt(odds, choice) / allOdds;
      loss -= itemAt(chances, choice) * Math.log(predicted + Number.EPSILON);
      const error = predicted - itemAt(chances, choice);
      for (const [index, amount] of option) gradient.set(index, (gradient.get(index) ?? 0) + error * amount);
    });
    for (const [index, slope] of gradient) {
      squares[index] = itemAt(squares, index) + slope ** 2;
      weights[index] = itemAt(weights, index) - (LEARNING_RATE * slope) / Math.sqrt(itemAt(squares, index));
    }
  }
  return loss / examples.length;
}

function weightsFile(weights: readonly number[]): string {
  const parts = PARTS.map((part, index) => {
    const own = weights.slice(index * PART_LENGTH, (index + 1) * PART_LENGTH);
    const potential = (itemAt(own, PAIR_COUNT) / POTENTIAL_UNIT).toFixed(3);
    return `  ${part}: {\n    pairs: [${own.slice(0, PAIR_COUNT).map(Math.round).join(", ")}],\n    potential: ${Number(potential)},\n  },\n`;
  });
  const heading = "/** Written by scripts/gomoku/tune-patterns.ts, from self-play. `worth.ts` says what they mean. */";
  return `${heading}\nexport const WEIGHTS = {\n  tempo: ${Math.round(itemAt(weights, TEMPO))},\n${parts.join("")}};\n`;
}

const examples = range(games).flatMap(playGame);
const weights = [
  ...PARTS.flatMap((part) => [...WEIGHTS[part].pairs, WEIGHTS[part].potential * POTENTIAL_UNIT]),
  WEIGHTS.tempo,
];
const squares = weights.map(() => 1);
const losses = range(EPOCHS).map(() => learn(weights, squares, examples).toFixed(4));
console.log(`${examples.length} examples; loss by epoch: ${losses.join(" ")}`);
writeFileSync(new URL("../../src/bots/gomoku/weights.ts", import.meta.url), weightsFile(weights));

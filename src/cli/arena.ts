import { Argument, Command, InvalidArgumentError, Option } from "commander";
import * as v from "valibot";
import { type MatchResult, playMatch } from "../bots/arena.ts";
import { estimateShare } from "../bots/arena-figures.ts";
import { BOTS } from "../bots/registry.ts";
import { battleship } from "../games/battleship/game.ts";
import { BOT_LEVELS, type BotLevel, GAME_IDS, type Game, type GameId, LANGUAGES } from "../games/game.ts";
import { GAMES } from "../games/registry.ts";
import { itemAt } from "../lib/list.ts";
import { builtInGraph } from "../words/built-in.ts";
import type { WordGraph } from "../words/graph.ts";
import { PLACERS, runTrial, type TrialOptions } from "./arena-fleets.ts";
import { withProgressBar } from "./arena-progress.ts";
import { wholeNumber } from "./serve-options.ts";

const MOST_GAMES = 1_000_000;
const MOST_EFFORT = 1000;
const LARGEST_SEED = 2 ** 32 - 1;
const DEFAULT_GAMES = 100;

interface ArenaOptions extends TrialOptions {
  readonly settings: unknown;
  readonly first?: boolean;
}

const EXAMPLES = `
Examples:
  stolik arena crossword hard medium --games 2000 --settings '{"language":"pl"}'
  stolik arena battleship expert --fleets fleets.txt
  stolik arena battleship hard --placed-by expert --games 2000`;

export function arenaCommand(): Command {
  const fleets = new Option(
    "--fleets <file>",
    "Battleship: sink these fleets, each a line of 100 digits, 2 for a mast",
  );
  const placedBy = new Option("--placed-by <placer>", "Battleship: sink fleets placed by a level, or at random");
  return new Command("arena")
    .description("Measure the bots: one level against another, or against Battleship fleets.")
    .addArgument(new Argument("<game>").choices(GAME_IDS))
    .addArgument(new Argument("<level>").choices(BOT_LEVELS))
    .addArgument(new Argument("[opponent]").choices(BOT_LEVELS))
    .option("--games <count>", "how many games to play", wholeNumber(1, MOST_GAMES), DEFAULT_GAMES)
    .option("--seed <number>", "the same seed repeats a run exactly", wholeNumber(0, LARGEST_SEED), 1)
    .option("--settings <json>", "the game's settings, as in the API", parseJson, {})
    .option("--effort <factor>", "scales how much each level thinks", parseEffort, 1)
    .option("--first", "the first level always moves first, from the empty board")
    .addOption(fleets.conflicts(["placedBy", "games", "first"]))
    .addOption(placedBy.choices(PLACERS).conflicts("first"))
    .option("--json", "print the result as JSON")
    .addHelpText("after", EXAMPLES)
    .action(runArena);
}

async function runArena(
  gameId: GameId,
  level: BotLevel,
  opponent: BotLevel | undefined,
  options: ArenaOptions,
  command: Command,
): Promise<void> {
  if (options.fleets === undefined && options.placedBy === undefined) {
    if (!opponent) command.error("error: name a second level, or for battleship give --fleets or --placed-by");
    runMatch(gameId, [level, opponent], options);
  } else {
    if (gameId !== battleship.id || opponent)
      command.error("error: --fleets and --placed-by take battleship and one level");
    await runTrial(level, parseSettings(battleship, options.settings), options);
  }
}

function runMatch(gameId: GameId, levels: [BotLevel, BotLevel], options: ArenaOptions): void {
  const { games, seed, effort, first } = options;
  const game: Game = GAMES[gameId];
  const settings = parseSettings(game, options.settings);
  const match = {
    game,
    bot: BOTS[gameId],
    settings,
    levels,
    games,
    seed,
    effort,
    first,
    words: wordsFor(game, settings),
  };
  const result = withProgressBar(games, (advance) => playMatch(match, advance));
  const wins = result.contestants.map((contestant) => contestant.wins);
  console.log(options.json ? JSON.stringify({ games, wins, draws: result.draws }) : describeMatch(result));
}

function describeMatch({ games, draws, contestants }: MatchResult): string {
  const [one, other] = [itemAt(contestants, 0), itemAt(contestants, 1)];
  const { value, low, high } = estimateShare(one.wins + draws / 2, games);
  const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
  const times = contestants.map(({ level, cpuMilliseconds, moves }) => {
    const [aGame, aMove] = [games, moves || 1].map((count) => (cpuMilliseconds / count).toFixed(2));
    return `CPU time of ${level}: ${aGame} ms a game, ${aMove} ms a move`;
  });
  return [
    `Games: ${games}. Wins: ${one.level} ${one.wins}, ${other.level} ${other.wins}. Draws: ${draws}.`,
    `Score of ${one.level}: ${percent(value)} (95% confidence: ${percent(low)} to ${percent(high)})`,
    ...times,
  ].join("\n");
}

function parseSettings<Settings>(game: Pick<Game<Settings>, "id" | "settingsSchema">, input: unknown): Settings {
  const parsed = v.safeParse(game.settingsSchema, input);
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const path = v.getDotPath(issue);
  throw new Error(`These are not settings of ${game.id}${path ? ` (see "${path}")` : ""}: ${issue.message}`);
}

function wordsFor(game: Game, settings: unknown): WordGraph | undefined {
  const listId = game.wordListId?.(settings);
  if (listId === undefined) return undefined;
  const language = LANGUAGES.find((candidate) => candidate === listId);
  if (!language) throw new Error(`The arena plays only with the built-in word lists, and ${listId} is not one.`);
  return builtInGraph(language);
}

function parseEffort(text: string): number {
  const effort = Number(text);
  if (effort > 0 && effort <= MOST_EFFORT) return effort;
  throw new InvalidArgumentError(`It must be a number above 0 and up to ${MOST_EFFORT}, such as 0.25.`);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InvalidArgumentError("It is not JSON.");
  }
}

import { readFile, stat } from "node:fs/promises";
import { cpuMilliseconds, estimateMean } from "../bots/arena-figures.ts";
import { chooseFleet } from "../bots/battleship/placing.ts";
import { edgeFleet, shotsToSink } from "../bots/battleship/trial.ts";
import { type FleetStringRefusalCode, parseFleet } from "../games/battleship/fleet-string.ts";
import { randomFleet } from "../games/battleship/random-fleet.ts";
import type { BattleshipSettings, FleetPreset } from "../games/battleship/settings.ts";
import type { Ship } from "../games/battleship/ship.ts";
import { BOT_LEVELS, type BotLevel } from "../games/game.ts";
import { range } from "../lib/list.ts";
import { type Random, seededRandom } from "../lib/random.ts";
import type { RefusalParams } from "../lib/result.ts";
import { decodeText } from "../words/text.ts";
import { withProgressBar } from "./arena-progress.ts";

export const PLACERS = ["uniform", "edge", ...BOT_LEVELS] as const;
type Placer = (typeof PLACERS)[number];

const LARGEST_FILE_MEGABYTES = 20;

export interface TrialOptions {
  readonly games: number;
  readonly seed: number;
  readonly effort: number;
  readonly fleets?: string;
  readonly placedBy?: Placer;
  readonly json?: boolean;
}

const FAULTS: Readonly<Record<FleetStringRefusalCode, (params: RefusalParams) => string>> = {
  notFleetString: () => "a fleet is 100 digits, 2 for a mast and 0 for water",
  shipBent: ({ cell }) => `the masts at ${cell} are not in one straight line`,
  mastsApart: ({ cell }) => `the masts of the ship at ${cell} are not joined`,
  shipOffGrid: ({ cell }) => `the ship at ${cell} leaves the grid`,
  shipsOverlap: ({ cell, otherCell }) => `the ships at ${cell} and ${otherCell} overlap`,
  shipsTouch: ({ cell, otherCell }) => `the ships at ${cell} and ${otherCell} touch`,
  wrongShips: ({ expected, found }) => `the ships should be ${expected}, but are ${found || "missing"}`,
};

/** Prints the mean number of shots that a level needs to sink a fleet. */
export async function runTrial(level: BotLevel, settings: BattleshipSettings, options: TrialOptions): Promise<void> {
  const { seed, effort, placedBy = "uniform" } = options;
  const listed = options.fleets === undefined ? undefined : await readFleets(options.fleets, settings.fleet);
  const games = listed?.length ?? options.games;
  // Placing has a source of its own, so that a seed gives every level the same fleets.
  const placing = seededRandom(~seed);
  const thinking = { random: seededRandom(seed), budget: { effort, deadline: Infinity }, words: undefined };

  let spent = 0;
  const shots = withProgressBar(games, (advance) =>
    range(games).map((game) => {
      const ships = listed?.[game] ?? placeFleet(placedBy, settings.fleet, placing);
      const start = cpuMilliseconds();
      const count = shotsToSink(ships, settings, level, thinking);
      spent += cpuMilliseconds() - start;
      advance();
      return count;
    }),
  );

  const { value, low, high } = estimateMean(shots);
  const interval = games > 1 ? ` (95% confidence: ${low.toFixed(2)} to ${high.toFixed(2)})` : "";
  const lines = [
    `Fleets: ${games}.`,
    `Mean shots of ${level}: ${value.toFixed(2)}${interval}`,
    `CPU time of ${level}: ${(spent / games).toFixed(2)} ms a game`,
  ];
  console.log(options.json ? JSON.stringify({ games, meanShots: value }) : lines.join("\n"));
}

function placeFleet(placer: Placer, preset: FleetPreset, random: Random): Ship[] {
  if (placer === "uniform") return randomFleet(preset, random);
  return placer === "edge" ? edgeFleet(preset, random) : chooseFleet(preset, placer, random);
}

async function readFleets(path: string, preset: FleetPreset): Promise<Ship[][]> {
  const file = await stat(path).catch(() => undefined);
  if (!file || file.isDirectory()) throw new Error(`There is no file at ${path}.`);
  if (file.size > LARGEST_FILE_MEGABYTES * 2 ** 20) {
    throw new Error(`${path} is over ${LARGEST_FILE_MEGABYTES} MB, the limit for a file of fleets.`);
  }

  const fleets: Ship[][] = [];
  const lines = decodeText(await readFile(path), "windows-1252").split(/\r\n|\r|\n/);
  for (const [index, line] of lines.entries()) {
    const digits = line.replaceAll(/\s/g, "");
    if (digits === "") continue;
    const fleet = parseFleet(digits, preset);
    if (!fleet.ok) {
      const { code, params = {} } = fleet.refusal;
      throw new Error(`Line ${index + 1} of ${path} is not a legal fleet: ${FAULTS[code](params)}.`);
    }
    fleets.push(fleet.value);
  }
  if (fleets.length === 0) throw new Error(`${path} holds no fleets.`);
  return fleets;
}

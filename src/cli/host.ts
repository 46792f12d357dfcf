import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Argument, Command, InvalidArgumentError, Option } from "commander";
import * as v from "valibot";
import { CLASSIC_GAME_IDS, type ClassicGameId } from "../classic/protocol.ts";
import { CLUB_EXCHANGE_LIMIT, SEAT_RANGE } from "../games/crossword/settings.ts";
import { BOT_LEVELS, type BotLevel, type Language } from "../games/game.ts";
import { CLASSIC_ROWS, CLASSIC_SCALES, PRESETS } from "../games/gomoku/settings.ts";
import { GAMES } from "../games/registry.ts";
import { type Plan, planSchema } from "../table/opening.ts";
import { LONGEST_CLOCK_SECONDS, SHORTEST_CLOCK_SECONDS } from "../table/setup.ts";
import { languageOption } from "./language.ts";
import { announce, shutDown, stopSignal } from "./run-site.ts";
import { type RunningServer, startSite } from "./running-server.ts";
import { addServeOptions, parsePort, type ServeOptions, wholeNumber } from "./serve-options.ts";

interface HostOptions extends ServeOptions {
  readonly classicPort: number;
  readonly bot?: BotLevel;
  readonly players: number;
  readonly timer?: number;
  readonly language: Language;
  readonly straightShips?: boolean;
  readonly judging?: string;
  readonly limitExchanges?: boolean;
  readonly row?: string;
  readonly side?: number;
}

/** Each game's own flags, and the settings that they make. */
const GAME_FLAGS: Readonly<
  Record<ClassicGameId, { options(): Option[]; settings(options: HostOptions, command: Command): object }>
> = {
  crossword: {
    options: () => [
      new Option("--judging <mode>", "crossword: who judges the words (default: vote)").choices(["vote", "automatic"]),
      new Option("--limit-exchanges", `crossword: allow each player ${CLUB_EXCHANGE_LIMIT} exchanges`),
    ],
    settings: ({ judging, limitExchanges }) => ({
      ...(judging && { judging }),
      exchangeLimit: limitExchanges ? CLUB_EXCHANGE_LIMIT : null,
    }),
  },
  battleship: {
    options: () => [new Option("--straight-ships", "battleship: refuse ships that bend")],
    settings: ({ straightShips }) => ({ ...(straightShips && { fleet: "classic" }), openFleets: true }),
  },
  gomoku: {
    options: () => [
      new Option("--row <stones>", "gomoku: the row that wins (default: 5)").choices(CLASSIC_ROWS.map(String)),
      new Option("--side <cells>", "gomoku: the cube's side, 1 to 3 rows (default: 2 rows)").argParser(wholeNumber(1)),
    ],
    settings(options, command): object {
      const row = Number(options.row ?? PRESETS.classic.row);
      const sides = CLASSIC_SCALES.map((scale) => scale * row);
      const side = options.side ?? row * PRESETS.classic.scale;
      if (!sides.includes(side)) {
        command.error(`error: with a row of ${row}, --side must be one of ${sides.join(", ")}`);
      }
      return { rules: "classic", row, scale: side / row };
    },
  },
};

export function hostCommand(): Command {
  const command = new Command("host")
    .description("Open one table for clients of a game's classic TCP protocol.")
    .addArgument(new Argument("<game>").choices(CLASSIC_GAME_IDS))
    .requiredOption("--classic-port <port>", "the port that classic clients connect to", parseClassicPort)
    .addOption(new Option("--bot <level>", "give seat 1 to a bot").choices(BOT_LEVELS))
    .option("--players <count>", "start once so many seats are full", wholeNumber(1), SEAT_RANGE.min)
    .option("--timer <seconds>", "time for each move", wholeNumber(SHORTEST_CLOCK_SECONDS, LONGEST_CLOCK_SECONDS))
    .addOption(languageOption("the language of the server's notices in the chat"));
  for (const game of CLASSIC_GAME_IDS) for (const option of GAME_FLAGS[game].options()) command.addOption(option);
  return addServeOptions(command)
    .setOptionValueWithSource("logLevel", "warn", "default")
    .addHelpText("after", "\nWithout --data or --database-url, the table is kept in a temporary folder.")
    .action(host);
}

function parseClassicPort(text: string): number {
  const port = parsePort(text);
  if (port === 0) throw new InvalidArgumentError("It must name a port, such as 4000.");
  return port;
}

async function host(game: ClassicGameId, options: HostOptions, command: Command): Promise<void> {
  const plan = planFor(game, options, command);
  const stopping = stopSignal();
  const scratch = options.data || options.databaseUrl ? undefined : await mkdtemp(join(tmpdir(), "stolik-"));
  try {
    const classicPorts = { from: options.classicPort, to: options.classicPort };
    const mayMove = command.getOptionValueSource("port") === "default";
    const site = await startOnSomePort({ ...options, classicPorts, data: scratch ?? options.data }, mayMove);
    try {
      await openTable(site, plan, options.classicPort);
      await stopping;
    } finally {
      await shutDown(site);
    }
  } finally {
    if (scratch) await rm(scratch, { recursive: true, force: true });
  }
}

function planFor(game: ClassicGameId, options: HostOptions, command: Command): Plan {
  const otherFlags = CLASSIC_GAME_IDS.flatMap((other) => (other === game ? [] : GAME_FLAGS[other].options()));
  const misplaced = otherFlags.find((option) => command.getOptionValue(option.attributeName()) !== undefined);
  if (misplaced) command.error(`error: ${misplaced.long} is not a setting of ${game}`);
  if (command.getOptionValueSource("classicPorts") === "cli") {
    command.error("error: --classic-ports cannot be used with --classic-port");
  }

  const { players, timer, bot, language } = options;
  const settings = GAME_FLAGS[game].settings(options, command);
  const { min, max } = GAMES[game].seatRange(v.parse(GAMES[game].settingsSchema, settings));
  if (players < min || players > max) {
    command.error(`error: ${game} takes ${min === max ? min : `from ${min} to ${max}`} players`);
  }
  const clock = timer === undefined ? { kind: "none" } : { kind: "perMove", seconds: timer };
  const bots = bot ? [bot] : [];
  return v.parse(planSchema, { game, settings, seats: players, clock, bots, classic: true, language });
}

/** The link is printed anyway, so the page need not insist on its usual port unless it was asked for. */
async function startOnSomePort(options: ServeOptions, mayMove: boolean): Promise<RunningServer> {
  try {
    return await startSite(options);
  } catch (error) {
    const isPortBusy = error instanceof Error && v.is(v.object({ code: v.literal("EADDRINUSE") }), error.cause);
    if (isPortBusy && mayMove) return startSite({ ...options, port: 0 });
    throw error;
  }
}

async function openTable(site: RunningServer, plan: Plan, port: number): Promise<void> {
  const { tables, store } = site.context;
  // A table from an earlier run on the same data stays, but gives up the port.
  await site.ports?.vacate();
  const created = await tables.create(plan, undefined, site.ports);
  if (!created.ok) throw new Error(`Port ${port} is in use or not allowed; choose another with --classic-port.`);

  const { id, keys } = created.value;
  const hasBot = plan.bots.length > 0;
  const link = new URL(`t/${id}#${hasBot ? keys.watch : keys.invite}`, site.sharedUrls[0] ?? site.localUrl);
  const address = await store.ports.addressOf(id);
  announce(site);
  const lines = [
    "",
    hasBot ? `A bot has seat 1. Watch at ${link}` : `Take seat 1 at ${link}`,
    `Classic clients connect to ${address}, as with: stolik join ${plan.game} ${address}`,
    `The game starts when all ${plan.seats} seats are full. Press Ctrl+C to stop.`,
  ];
  console.log(lines.join("\n"));
}

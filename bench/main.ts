import { Argument, Command } from "commander";
import { wholeNumber } from "../src/cli/serve-options.ts";
import { subscribed } from "./alerts.ts";
import { measureArchive } from "./archive.ts";
import type { Contender } from "./driver.ts";
import { measureFairShare } from "./fair-share.ts";
import { measureGroups } from "./groups.ts";
import { measureHistory } from "./history.ts";
import { boardgame } from "./peers/boardgame.ts";
import { ceiling } from "./peers/ceiling.ts";
import { colyseus } from "./peers/colyseus.ts";
import { measureRatings } from "./ratings.ts";
import { measureClass, measureCrowd, measureSpectators } from "./scale.ts";
import { stolik } from "./stolik.ts";
import { measureThroughput } from "./throughput.ts";
import { measureTournament } from "./tournament.ts";

/** Whatever hangs, the run ends, and its servers with it. */
const LONGEST_RUN = 15 * 60 * 1000;

interface Options {
  readonly json?: boolean;
  readonly tables: number;
  readonly only?: readonly string[];
  readonly databaseUrl?: string;
}

type Rows = Record<string, object>;

async function compare(contenders: Record<string, Contender>, { tables, only }: Options): Promise<Rows> {
  const rows: Rows = {};
  for (const [name, contender] of Object.entries(contenders)) {
    if (only && !only.includes(name)) continue;
    console.error(`Measuring ${name}…`);
    rows[name] = await measureThroughput(contender, tables);
  }
  return rows;
}

function compareClusters(options: Options): Promise<Rows> {
  const url = options.databaseUrl ?? program.error("error: cluster needs --database-url, of an empty database");
  return compare({ "one node": stolik({ url, nodes: 1 }), "two nodes": stolik({ url, nodes: 2 }) }, options);
}

const SCENARIOS: Record<string, (options: Options) => Promise<Rows>> = {
  peers: (options) => compare({ stolik: stolik(), colyseus, "boardgame.io": boardgame, ceiling }, options),
  cluster: compareClusters,
  alerts: (options) => compare({ nobody: stolik(), everyone: subscribed }, options),
  crowd: measureCrowd,
  spectators: measureSpectators,
  class: measureClass,
  groups: measureGroups,
  tournament: measureTournament,
  share: measureFairShare,
  archive: measureArchive,
  history: measureHistory,
  ratings: measureRatings,
};

const program: Command = new Command("npm run bench --")
  .addArgument(new Argument("[scenario]").choices(Object.keys(SCENARIOS)).default("peers"))
  .option("--json", "print an object rather than a table")
  .option("--tables <number>", "tables to play at once", wholeNumber(1), 1000)
  .option("--only <names...>", "measure only these servers")
  .option("--database-url <url>", "a PostgreSQL database on this machine, for the cluster scenario")
  .action(async (scenario: string, options: Options) => {
    const rows = await SCENARIOS[scenario]?.(options);
    if (options.json) console.log(JSON.stringify(rows));
    else console.table(rows);
  });

setTimeout(() => program.error("error: the benchmark ran out of time"), LONGEST_RUN).unref();
await program.parseAsync();
// The peers' clients leave timers behind.
process.exit();

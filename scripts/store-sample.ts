// Writes test/fixtures/format-N/: a small site as this release stores it, which every later release must open.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import * as v from "valibot";
import { startSite } from "../src/cli/running-server.ts";
import { TILE_SETS } from "../src/games/crossword/tiles.ts";
import { GAME_IDS } from "../src/games/game.ts";
import type { TableId } from "../src/lib/ids.ts";
import { newId, type PersonId, personIdSchema } from "../src/lib/ids.ts";
import type { Result } from "../src/lib/result.ts";
import { TABLE_KIND } from "../src/live/table-kind.ts";
import { StoredLog } from "../src/log/stored-log.ts";
import { backUp } from "../src/store/backup.ts";
import { MIGRATIONS } from "../src/store/migrations.ts";
import type { Command } from "../src/table/commands.ts";
import { planSchema } from "../src/table/opening.ts";
import { buildGraph } from "../src/words/build.ts";
import { packGraph } from "../src/words/file.ts";

const first = v.parse(personIdSchema, "first");
const second = v.parse(personIdSchema, "second");

const data = mkdtempSync(join(tmpdir(), "stolik-sample-"));
const limits = { trustProxy: [], rateLimit: 1, connectionsPerAddress: 1 };
const site = await startSite({ ...limits, data, port: 0, botPace: 0, logLevel: "warn" });
const { tables, store, clock, random } = site.context;

function unwrap<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(result.refusal.code);
  return result.value;
}

async function send(table: TableId, person: PersonId, command: Command, key?: string): Promise<void> {
  unwrap(await tables.submit(table, { person, key }, newId(random), command));
}

async function open(plan: v.InferInput<typeof planSchema>): Promise<{ id: TableId; invite: string | undefined }> {
  const fullPlan = v.parse(planSchema, { ...plan, seats: 2, autoStart: true });
  const { id, keys } = unwrap(await tables.create(fullPlan, { person: first, name: "Żaneta" }));
  await send(id, first, { type: "say", text: "Dzień dobry 🎲" });
  return { id, invite: keys.invite };
}

async function describe(id: TableId): Promise<object> {
  const table = (await StoredLog.load(store.logs, TABLE_KIND, id))?.state;
  const outcome = table?.match && table.game.outcome(table.match.state);
  return { id, game: table?.setup.game, status: table?.status, seq: table?.seq, outcome };
}

for (const person of [first, second]) await store.people.create(person, `${person}-token`, clock.now());
const bytes = packGraph(buildGraph(["KOT", "ŻÓŁW"], TILE_SETS.pl.alphabet));
await store.wordLists.save({ id: "pl-0123456789abcdef", language: "pl", name: "Klub", words: 2, bytes });

const ids: TableId[] = [];
for (const game of GAME_IDS) {
  const running = await open({ game, clock: { kind: "bank", seconds: 86_400 } });
  await send(running.id, second, { type: "join", name: "Nicolò", sit: true }, running.invite);
  const finished = await open({ game, sit: false, bots: ["medium", "easy"] });
  while (unwrap(await tables.view(finished.id, { person: first })).status !== "finished") await setTimeout(100);
  ids.push(running.id, finished.id);
}

const folder = new URL(`../test/fixtures/format-${MIGRATIONS.length}/`, import.meta.url);
mkdirSync(folder, { recursive: true });
await backUp(store, join(data, "sample"));
writeFileSync(new URL("stolik.sqlite.gz", folder), gzipSync(readFileSync(join(data, "sample"))));
writeFileSync(new URL("tables.json", folder), `${JSON.stringify(await Promise.all(ids.map(describe)), null, 2)}\n`);
await site.stop();
rmSync(data, { recursive: true });

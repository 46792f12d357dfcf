import { sum } from "../src/lib/list.ts";
import { type Contender, Driver, type Latency, openMany } from "./driver.ts";
import { type Subject, type Usage, withScratchFolder } from "./subject.ts";

const WARM_UP = { moves: 30, seconds: 10 };
const CLOSED_LOOP = { moves: 120, seconds: 15 };
const PACED = { moves: 10, intervalMs: 1000 };

export interface Throughput extends Latency {
  readonly movesPerCpuSecond: number;
  readonly movesPerSecond: number;
  readonly kbPerTable: number;
  readonly residentKbPerTable: number;
}

async function total(nodes: readonly Subject[], of: "cpu" | "memory"): Promise<Usage> {
  const usages = await Promise.all(nodes.map((node) => node.usage(of)));
  const totalOf = (field: keyof Usage): number => sum(usages.map((usage) => usage[field]));
  return {
    cpuSeconds: totalOf("cpuSeconds"),
    liveBytes: totalOf("liveBytes"),
    residentBytes: totalOf("residentBytes"),
  };
}

export function measureThroughput(contender: Contender, tables: number): Promise<Throughput> {
  return withScratchFolder(async (folder) => {
    const nodes = await contender.start(folder);
    const empty = await total(nodes, "memory");
    const driver = new Driver(await openMany(tables, (index) => contender.openPair(nodes, index)));
    await driver.closedLoop(WARM_UP.moves, WARM_UP.seconds);

    const before = await total(nodes, "cpu");
    const startedAt = performance.now();
    const moves = await driver.closedLoop(CLOSED_LOOP.moves, CLOSED_LOOP.seconds);
    const seconds = (performance.now() - startedAt) / 1000;
    const after = await total(nodes, "cpu");

    const latency = await driver.paced(PACED.moves, PACED.intervalMs);
    const full = await total(nodes, "memory");
    driver.close();
    await Promise.all(nodes.map((node) => node.stop()));

    const kbPerTable = (bytes: number): number => Math.round(bytes / tables / 1024);
    return {
      movesPerCpuSecond: Math.round(moves / (after.cpuSeconds - before.cpuSeconds)),
      movesPerSecond: Math.round(moves / seconds),
      ...latency,
      kbPerTable: kbPerTable(full.liveBytes - empty.liveBytes),
      residentKbPerTable: kbPerTable(full.residentBytes - empty.residentBytes),
    };
  });
}

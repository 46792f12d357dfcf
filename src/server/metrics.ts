import { collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Context } from "./context.ts";

const COMMAND_BUCKETS = [0.001, 0.005, 0.02, 0.05, 0.2, 1, 5];

/** Counts and timings only: no label names a table, a person or a move. */
export interface Metrics {
  readonly registry: Registry;
  readonly connections: Gauge;
  /** Gives the function to call once it has been answered. */
  startCommand(): (isDone: boolean) => void;
}

function ignore(): void {}

export function createMetrics({ tables, bots, settings }: Context): Metrics {
  const registry = new Registry();
  const registers = [registry];
  // These sample the event loop all the time, so they run only where somebody can read them.
  if (settings.metricsToken !== undefined) collectDefaultMetrics({ register: registry });

  function reading(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({ name, help, registers, collect: () => gauge.set(read()) });
  }
  reading("stolik_live_tables", "Tables in this node's memory.", () => tables.engine.size);
  reading("stolik_waiting_bots", "Bot moves that wait for a worker.", () => bots.waiting);

  const commands = new Histogram({
    name: "stolik_command_seconds",
    help: "From a command's arrival on a socket to its answer.",
    labelNames: ["outcome"],
    buckets: COMMAND_BUCKETS,
    registers,
  });
  return {
    registry,
    connections: new Gauge({ name: "stolik_connections", help: "Open WebSocket connections.", registers }),
    startCommand(): (isDone: boolean) => void {
      if (settings.metricsToken === undefined) return ignore;
      const stop = commands.startTimer();
      return (isDone) => stop({ outcome: isDone ? "done" : "refused" });
    },
  };
}

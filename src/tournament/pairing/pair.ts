import type { Contender, Pair } from "./contender.ts";
import type { PairingJob, Rounds } from "./job.ts";
import { pairNonStop } from "./non-stop.ts";
import { remainingRounds } from "./round-robin.ts";
import { pairByRank, pairSwiss } from "./swiss.ts";

/** It can take seconds, so a server runs it off the event loop. */
export function pair(job: PairingJob): Rounds {
  switch (job.method) {
    case "swiss":
      return [pairSwiss(job.ranked)];
    case "byRank":
      return [pairByRank(job.ranked)];
    case "roundRobin": {
      const rounds = remainingRounds(job.field, job.cycles).slice(0, job.allAtOnce ? undefined : 1);
      return job.pairsOddPlayer ? rounds.map((pairs) => [...pairs, ...leftOut(job.field, pairs)]) : rounds;
    }
    case "nonStop": {
      const { waiting, overdue } = job.queue;
      const pairs = pairNonStop(job.queue);
      const forBots = job.hasBot ? waiting.filter(({ player }) => overdue.includes(player)) : [];
      return [[...pairs, ...leftOut(forBots, pairs)]];
    }
  }
}

function leftOut(contenders: readonly Contender[], pairs: readonly Pair[]): Pair[] {
  const paired = new Set(pairs.flat());
  return contenders.flatMap(({ player }): Pair[] => (paired.has(player) ? [] : [[player]]));
}

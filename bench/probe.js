// Preloaded into each server under test, to report what the whole process has used. It does nothing until asked.

process.on("message", (request) => {
  if (request === "memory") globalThis.gc?.();
  const { user, system } = process.cpuUsage();
  const { heapUsed, external, rss } = process.memoryUsage();
  process.send?.({ cpuSeconds: (user + system) / 1e6, liveBytes: heapUsed + external, residentBytes: rss });
});

// A server never outlives the benchmark.
process.on("disconnect", () => process.exit());

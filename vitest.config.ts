import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "test/**/*.test.ts"],
    setupFiles: ["test/support/seed.ts"],
    // A worker spends much of its time waiting for servers and browsers, which need cores of their own.
    maxWorkers: 3,
    // On cores that the tests keep busy, a thread of low priority would take minutes over a second's work.
    env: { STOLIK_BOT_PRIORITY: "normal" },
    // These only end a hung test. No test asserts on speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});

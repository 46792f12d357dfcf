import { expect, test, vi } from "vitest";
import { DAY, SECOND } from "../lib/duration.ts";
import { openSqlite } from "../store/sqlite.ts";
import { Store } from "../store/store.ts";
import { LONGEST_HEARTBEAT_GAP, SiteClock } from "./clock.ts";
import { COUNTER } from "./counter.testing.ts";

async function machine() {
  const time = { wall: 1000 * DAY, uptime: 0 };
  const store = await Store.on(openSqlite(":memory:", { wallTime: () => time.wall }));
  const start = () => SiteClock.start(store, () => time.uptime);
  function pass(milliseconds: number) {
    time.wall += milliseconds;
    time.uptime += milliseconds;
  }
  return { time, store, start, pass, clock: await start() };
}

test("site time keeps pace with the wall while the server is up", async () => {
  const { clock, pass } = await machine();
  for (let beats = 0; beats < 10; beats++) {
    pass(2 * SECOND);
    await clock.beat();
  }
  pass(700);
  expect(clock.now()).toBe(1000 * DAY + 20_700);
});

test.each([SECOND, 3 * DAY])("a restart after %i ms of downtime charges none of it", async (downtime) => {
  const { clock, pass, start } = await machine();
  const before = clock.now();
  pass(downtime);
  expect((await start()).now()).toBe(before);
});

test("time stands still while the store takes no heartbeat, and the whole outage is given back", async () => {
  const { clock, pass } = await machine();
  const before = clock.now();
  pass(DAY);
  expect([clock.now(), clock.isRunning()]).toEqual([before + LONGEST_HEARTBEAT_GAP, false]);
  await clock.beat();
  expect([clock.now(), clock.isRunning()]).toEqual([before, true]);
});

test("a store that takes heartbeats but no moves is in an outage too", async () => {
  const { clock, pass, store } = await machine();
  const before = clock.now();
  const entries = [{ seq: 1, at: 0, event: { type: "rang" } }] as const;
  const append = () => store.logs.append(COUNTER, "c", entries, { waitingOn: [], dueAt: 0, changes: [] });
  vi.spyOn(store.backend, "write").mockRejectedValueOnce(new Error("full"));
  await expect(append()).rejects.toThrow("full");
  for (let beats = 0; beats < 30; beats++) {
    pass(2 * SECOND);
    await clock.beat();
    expect(clock.isRunning()).toBe(false);
  }
  await append();
  await clock.beat();
  expect([clock.now(), clock.isRunning()]).toEqual([before, true]);
});

test.each([DAY, -DAY])("setting the system clock by %i ms moves no deadline", async (jump) => {
  const { clock, time, pass } = await machine();
  const before = clock.now();
  time.wall += jump;
  await clock.beat();
  pass(SECOND);
  expect(clock.now()).toBe(before + SECOND);
});

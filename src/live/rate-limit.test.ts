import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { RateLimit, RecentUses } from "./rate-limit.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("each key has a window of its own, from its first charge, which refusals do not prolong", () => {
  const limit = new RateLimit(2, 1000);
  expect([limit.allows("a"), limit.waitFor("a"), limit.allows("a")]).toEqual([true, 0, true]);
  vi.advanceTimersByTime(600);
  expect([limit.allows("a"), limit.waitFor("a"), limit.allows("b", 2)]).toEqual([false, 400, true]);
  vi.advanceTimersByTime(400);
  expect([limit.waitFor("a"), limit.allows("a"), limit.allows("b")]).toEqual([0, true, false]);
  expect([limit.allows("a"), limit.allows("a"), limit.waitFor("a")]).toEqual([true, false, 1000]);
});

test("the last piece of work may overdraw, and points can be given back", () => {
  const limit = new RateLimit(10);
  expect([limit.allows("a", 9), limit.allows("a", 21), limit.charge("a", -25)]).toEqual([true, true, 3]);
  expect(limit.charge("a")).toBe(0.5);
});

test("a use is remembered from its latest time, for that address alone", () => {
  const uses = new RecentUses(1000);
  uses.note("here", "club");
  vi.advanceTimersByTime(800);
  uses.note("here", "club");
  vi.advanceTimersByTime(800);
  expect([uses.has("here", "club"), uses.has("there", "club")]).toEqual([true, false]);
  vi.advanceTimersByTime(800);
  expect(uses.has("here", "club")).toBe(false);
});

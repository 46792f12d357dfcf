import { expect, onTestFinished, test, vi } from "vitest";
import { range } from "../lib/list.ts";
import { FairQueue } from "./fair-queue.ts";

/** One slot, whose tasks take as long as they say. */
function timedQueue() {
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const queue = new FairQueue(1);
  const order: string[] = [];
  const run = (owner: string, time: number) =>
    queue.run(owner, async () => {
      order.push(owner);
      now += time;
    });
  return { queue, order, run };
}

test("a newcomer goes before a crowd of someone else's tasks, and counts only one of them as a rival", async () => {
  const { queue, order, run } = timedQueue();
  const tasks = range(100).map(() => run("a", 10));
  expect(queue.waitingBeside("b")).toBe(1);
  expect(queue.waitingBeside("a")).toBe(99);
  await Promise.all([...tasks, run("b", 10)]);
  expect(order.indexOf("b")).toBe(1);
});

test("it is time that is shared and not turns, even with someone who asks for one task after another", async () => {
  const { order, run } = timedQueue();
  const long = range(3).map(() => run("a", 100));
  for (const _ of range(8)) await run("b", 25);
  await Promise.all(long);
  expect(order.join("")).toBe("abbbbabbbba");
});

test("a task that fails gives up its slot", async () => {
  const { queue, order, run } = timedQueue();
  await expect(queue.run("a", () => Promise.reject(new Error("broken")))).rejects.toThrow("broken");
  await run("a", 1);
  expect(order).toEqual(["a"]);
});

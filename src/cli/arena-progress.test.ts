import { expect, test } from "vitest";
import { withProgressBar } from "./arena-progress.ts";

function written(isTTY: boolean) {
  const texts: string[] = [];
  withProgressBar(2, (advance) => [advance(), advance()], { isTTY, write: (text) => texts.push(text) });
  return texts;
}

test("a terminal sees the bar fill and vanish", () => {
  const texts = written(true);
  expect(texts[0]).toMatch(/\[-+\] 0\/2$/);
  expect(texts.at(-2)).toMatch(/\[#+\] 2\/2, 0 s left$/);
  expect(texts.at(-1)).toBe("\r\u001b[K");
});

test("a pipe gets nothing", () => {
  expect(written(false)).toEqual([]);
});

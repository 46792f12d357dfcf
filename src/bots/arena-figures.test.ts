import { expect, test } from "vitest";
import { estimateMean, estimateShare } from "./arena-figures.ts";

const near = (value: number, low: number, high: number) => ({
  value: expect.closeTo(value, 3),
  low: expect.closeTo(low, 3),
  high: expect.closeTo(high, 3),
});

test("a share has Wilson's interval, which a clean sweep does not shrink to nothing", () => {
  expect(estimateShare(50, 100)).toEqual(near(0.5, 0.4038, 0.5962));
  expect(estimateShare(10, 10)).toEqual(near(1, 0.7225, 1));
});

test("a mean is within 1.96 standard errors", () => {
  expect(estimateMean([9, 11])).toEqual(near(10, 8.04, 11.96));
});

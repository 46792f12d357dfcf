import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { writeFleet } from "../src/games/battleship/fleet-string.ts";
import { CLASSIC_FLEET, ship } from "../src/games/battleship/fleets.testing.ts";
import { scratchFolder, stolik } from "./support/cli.ts";

const FLEET = writeFleet(CLASSIC_FLEET);

const arena = (line: string, ...more: string[]) => stolik(["arena", ...line.split(" "), ...more]);

function fleetsFile(contents: string | Buffer) {
  const path = join(scratchFolder(), "fleets.txt");
  writeFileSync(path, contents);
  return path;
}

describe("a match", () => {
  test.each(["crossword medium easy", "battleship medium easy", "gomoku medium easy --effort 0.1"])(
    "%s prints JSON that repeats",
    async (line) => {
      const run = () => arena(`${line} --games 2 --seed 7 --json`);
      const [one, again] = await Promise.all([run(), run()]);
      expect(one).toMatchObject({ status: 0, stderr: "", stdout: again.stdout });
      const { games, wins, draws, ...rest } = JSON.parse(one.stdout);
      expect([games, wins[0] + wins[1] + draws, rest]).toEqual([2, 2, {}]);
    },
  );

  test("in words gives the score with its interval, and the CPU time", async () => {
    const { stdout } = await arena("battleship hard easy --games 20 --first");
    expect(stdout).toMatch(/^Games: 20\. Wins: hard (1\d|20), easy \d\. Draws: 0\.\n/);
    expect(stdout).toMatch(/Score of hard: [\d.]+% \(95% confidence: [\d.]+% to [\d.]+%\)/);
    expect(stdout).toMatch(/CPU time of easy: [\d.]+ ms a game, [\d.]+ ms a move/);
  });
});

describe("sinking fleets", () => {
  test("a file gives the same result however it was saved", async () => {
    const spaced = FLEET.replaceAll(/.{10}/g, "$& ");
    const untidy = `\uFEFF${FLEET}\r\n\r\n${spaced}`;
    const saved = [`${FLEET}\n${FLEET}\n`, untidy, Buffer.from(untidy, "utf16le")];
    const runs = await Promise.all(saved.map((text) => arena("battleship hard --json --fleets", fleetsFile(text))));
    const results = runs.map(({ stdout }) => JSON.parse(stdout));
    expect(results[0]).toEqual({ games: 2, meanShots: expect.any(Number) });
    expect(results).toEqual(Array(3).fill(results[0]));
  });

  test("fleets along the border cost a density shooter more than uniform ones", async () => {
    const meanShots = async (placer: string) =>
      JSON.parse((await arena(`battleship hard --games 100 --json --placed-by ${placer}`)).stdout).meanShots;
    expect(await meanShots("edge")).toBeGreaterThan((await meanShots("uniform")) + 3);
  });

  test.each([
    [`${FLEET}\n\n${FLEET.slice(1)}`, /^Line 3 of .* a fleet is 100 digits/],
    [writeFleet(CLASSIC_FLEET.with(9, ship("I6", 1))), /^Line 1 of .* the ships at H5 and I6 touch\.\n$/],
    ["\n", /holds no fleets\.\n$/],
  ])("a bad file is refused with its cause (%#)", async (text, message) => {
    const run = await arena("battleship easy --fleets", fleetsFile(text));
    expect(run).toEqual({ status: 1, stdout: "", stderr: expect.stringMatching(message) });
  });
});

test.each([
  ["battleship easy", 2, "name a second level"],
  ["battleship easy hard --games 0", 2, "whole number"],
  ["battleship easy hard --effort fast", 2, "number above 0"],
  ["battleship easy hard --settings {", 2, "not JSON"],
  ["gomoku easy --placed-by edge", 2, "take battleship and one level"],
  ['battleship easy hard --settings {"fleet":"huge"}', 1, '"fleet"'],
  ["battleship easy --fleets missing.txt", 1, "There is no file at missing.txt."],
])("`arena %s` exits with %i", async (line, status, message) => {
  expect(await arena(line)).toEqual({ status, stdout: "", stderr: expect.stringContaining(message) });
});

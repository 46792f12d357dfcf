import fc from "fast-check";
import { expect, test } from "vitest";
import { buildGraph } from "./build.ts";
import { packGraph, unpackGraph } from "./file.ts";
import { wordsOf } from "./graph.testing.ts";
import { hasWord } from "./graph.ts";

const ALPHABET = "AĄBŻ";
const word = fc.string({ unit: fc.constantFrom(...ALPHABET), minLength: 1, maxLength: 7 });
const words = fc.array(word, { maxLength: 600, size: "max" });

test("a graph holds exactly its words, in alphabet order", () => {
  fc.assert(
    fc.property(words, word, (list, other) => {
      const graph = buildGraph(list, ALPHABET);
      const rank = (text) => [...text].map((letter) => ALPHABET.indexOf(letter)).join("");
      expect(wordsOf(graph).map(rank)).toEqual([...new Set(list)].map(rank).sort());
      expect(hasWord(graph, other)).toBe(list.includes(other));
    }),
    { numRuns: 40 },
  );
});

test("order and repeats leave no trace", () => {
  fc.assert(
    fc.property(words, (list) => {
      expect(buildGraph([...list.toReversed(), ...list], ALPHABET)).toEqual(buildGraph(list, ALPHABET));
    }),
    { numRuns: 20 },
  );
});

test("equal endings are stored once", () => {
  // The unused edge 0, then B and T from the root, A, P, and S.
  expect(buildGraph(["BAP", "BAPS", "TAP", "TAPS"], "ABPST").edges).toHaveLength(6);
});

test("an empty list has no word", () => {
  expect(hasWord(buildGraph([], ALPHABET), "A")).toBe(false);
});

test("a letter outside the alphabet is refused", () => {
  expect(() => buildGraph(["AX"], ALPHABET)).toThrow("AX");
});

test("a packed graph unpacks to the same, in shared memory", () => {
  fc.assert(
    fc.property(words, (list) => {
      const graph = buildGraph(list, ALPHABET);
      const unpacked = unpackGraph(packGraph(graph));
      expect(unpacked).toEqual(graph);
      expect(unpacked.edges.buffer).toBeInstanceOf(SharedArrayBuffer);
    }),
    { numRuns: 20 },
  );
});

test("other, newer and damaged files are refused", () => {
  const bytes = packGraph(buildGraph(["ŻABA"], ALPHABET));
  expect(() => unpackGraph(Buffer.from("ŻABA\nBABA\n"))).toThrow("not a packed word list");
  expect(() => unpackGraph(bytes.with(4, 2))).toThrow("newer release");
  expect(() => unpackGraph(bytes.subarray(0, -3))).toThrow("damaged");
});

import fc from "fast-check";
import { expect } from "vitest";
import type { Reader, Typed } from "./reader.ts";

type NewReader = () => Reader<Typed>;

/** A byte for each character, so that tests can spell out bytes without any codec. */
export const bytes = (text: string) => Buffer.from(text, "latin1");

export function readInPieces(newReader: NewReader, input: Buffer, cuts: number[] = []) {
  const reader = newReader();
  const edges = [0, ...cuts.toSorted((one, other) => one - other), input.length];
  return edges.slice(1).flatMap((end, index) => reader.read(input.subarray(edges[index], end)));
}

/** Whole, byte by byte, and in two at every point. */
export function expectAtEverySplit(newReader: NewReader, input: Buffer, messages: unknown[]) {
  const everyPoint = [...input.keys()];
  expect(readInPieces(newReader, input)).toEqual(messages);
  expect(readInPieces(newReader, input, everyPoint)).toEqual(messages);
  const wanted = JSON.stringify(readInPieces(newReader, input));
  expect(everyPoint.filter((cut) => JSON.stringify(readInPieces(newReader, input, [cut])) !== wanted)).toEqual([]);
}

/** Mixes scraps of a protocol with noise: the reader must not throw, mind the splits, or go on after a fault. */
export function fuzz(newReader: NewReader, opening: string, scraps: string[]) {
  const scrap = fc.oneof(
    { weight: 8, arbitrary: fc.constantFrom(...scraps).map(bytes) },
    { weight: 1, arbitrary: fc.uint8Array({ maxLength: 6 }) },
  );
  const input = fc
    .array(scrap, { maxLength: 40, size: "max" })
    .map((parts) => Buffer.concat([bytes(opening), ...parts]));
  const property = fc.property(input, fc.array(fc.nat()), (whole, seeds) => {
    const messages = readInPieces(newReader, whole);
    const cuts = seeds.map((seed) => seed % (whole.length + 1));
    expect(readInPieces(newReader, whole, cuts)).toEqual(messages);
    expect(messages.slice(0, -1).map(({ type }) => type)).not.toContain("fault");
  });
  fc.assert(property, { numRuns: 1500 });
}

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { bytes, expectAtEverySplit, fuzz, readInPieces } from "../reader.testing.ts";
import { fault } from "../reader.ts";
import { type Frame, FrameReader, writeFrame } from "./codec.ts";

const END = "\xFE\xFD\xFC";
const newReader = () => new FrameReader();
const read = (frame: string) => readInPieces(newReader, bytes(frame + END));
const hex = (text: string) => Buffer.from(text.replaceAll("|", "FEFDFC").replace(/\s/g, ""), "hex");
const tile = (letter: string, column: number, row: number, blank = false) => ({
  square: row * 15 + column,
  letter,
  blank,
});

const EVERY_HEADER: [string, Frame][] = [
  ["m", { type: "number", seat: 1 }],
  ["n", { type: "number", seat: 2 }],
  ["o", { type: "number", seat: 3 }],
  ["r", { type: "underWay" }],
  ["x", { type: "noSeat" }],
  ["02\xA3ucja", { type: "name", seat: 1, name: "Łucja" }],
  ["14cze\x9C\xE6", { type: "chat", seat: 3, text: "cześć" }],
  ["L0 ", { type: "rackTile", tile: "?" }],
  ["*", { type: "firstWord" }],
  ["U", { type: "yourMove" }],
  [
    "S3\x03 \x00\x0A\xA5\x00\x0B \x00\x0D\xAFB",
    { type: "play", seat: 2, placements: [tile("Ż", 0, 10, true), tile("Ą", 0, 11), tile("B", 0, 13, true)] },
  ],
  ["F0\x02\x8C ", { type: "exchange", tiles: "Ś?" }],
  ["K1KOT\nTY", { type: "question", seat: 0, words: ["KOT", "TY"] }],
  ["A2", { type: "vote", seat: 1, accepts: true }],
  ["D3", { type: "vote", seat: 2, accepts: false }],
  ["T", { type: "stands" }],
  ["E", { type: "falls" }],
  ["W0\x8F\x0E\x00", { type: "boardTile", letter: "Ź", square: 14 }],
  ["P4-12", { type: "score", seat: 3, score: -12 }],
  ["G2", { type: "resign", seat: 1 }],
  ["!", { type: "countTiles" }],
  ["?", { type: "noTiles" }],
  ["Q", { type: "gameOver" }],
];

describe("a Crossword frame", () => {
  it.each(EVERY_HEADER)("%j is read and written", (body, frame) => {
    expect(read(body)).toEqual([frame]);
    expect(writeFrame(frame)).toEqual(bytes(body + END));
  });

  it.each([
    ["A\x02", { type: "vote", seat: 1, accepts: true }],
    ["F0\x00", { type: "exchange", tiles: "" }],
    ["F00", { type: "exchange", tiles: "" }],
    ["F05a_*? ", { type: "exchange", tiles: "A????" }],
    ["F06\xA1\xA6\xAC\xB1\xB6\xBC", { type: "exchange", tiles: "ĄŚŹĄŚŹ" }],
    ["F03\xB9\x9C\x9F", { type: "exchange", tiles: "ĄŚŹ" }],
    ["S21*\x07\x07\xB3", { type: "play", seat: 1, placements: [tile("Ł", 7, 7, true)] }],
    ["K1KOT\n", { type: "question", seat: 0, words: ["KOT"] }],
  ])("%j is understood too", (body, frame) => {
    expect(read(body)).toEqual([frame]);
  });

  it.each([
    ...[
      "",
      "Z",
      "s2",
      "Ux",
      "A",
      "A5",
      "A0",
      "A2x",
      "G",
      "P1",
      "P1ten",
      "L0",
      "W0K\x0F\x00",
      "F0\x02A",
      "F0\x08AAAAAAAA",
    ],
    ...["S2\x00", "S2\x01K\x07", "S2\x01K\x07\x0F", "S2\x01 \x07\x07", "S2\x01K\x07\x07A", "S2\x02K\x07\x07"],
  ])("%j is skipped, and the next is read", (body) => {
    expect(read(`${body}${END}U`)).toEqual([{ type: "unreadable", header: body.charAt(0) }, { type: "yourMove" }]);
  });

  it("may fill 1024 bytes, and no more", () => {
    expect(read(`12${"a".repeat(1019)}`)).toMatchObject([{ type: "chat" }]);
    const tooLong = fault("frameTooLong", { most: 1024 });
    expectAtEverySplit(newReader, bytes(`U${END}12${"a".repeat(1020)}${END}U${END}`), [{ type: "yourMove" }, tooLong]);
  });

  it("cannot be ended from inside a text", () => {
    const text = fc.array(fc.constantFrom("ţ", "ý", "ü", "ţýü", "ţý", "Q")).map((parts) => parts.join(""));
    fc.assert(
      fc.property(text, (typed) => {
        expect(readInPieces(newReader, writeFrame({ type: "chat", seat: 0, text: typed }))).toMatchObject([
          { type: "chat" },
        ]);
      }),
    );
    expect(writeFrame({ type: "name", seat: 0, name: "aţţýüýüQ" })).toEqual(bytes(`01aQ${END}`));
  });
});

describe("the sample conversation", () => {
  it("is read from the server", () => {
    const sent = hex(`6D | 30 31 4F 6C 61 | 4C 30 41 | 4C 30 20 | 4B 31 4B 4F 54 |
      57 30 4B 07 07 | 57 30 4F 08 07 | 57 30 54 09 07 | 50 31 31 30 | 55 | 45 | 55 |
      54 | 57 30 41 0A 07 | 57 30 52 0B 07 | 50 32 36 | 4C 30 A3 | 4C 30 45 | 21 | 51 |`);
    const laid = (letter: string, square: number) => ({ type: "boardTile", letter, square });
    const dealt = (tiles: string) => [...tiles].map((tile) => ({ type: "rackTile", tile }));
    const signals = (...types: string[]) => types.map((type) => ({ type }));
    expectAtEverySplit(newReader, sent, [
      { type: "number", seat: 1 },
      { type: "name", seat: 0, name: "Ola" },
      ...dealt("A?"),
      { type: "question", seat: 0, words: ["KOT"] },
      ...[laid("K", 112), laid("O", 113), laid("T", 114)],
      { type: "score", seat: 0, score: 10 },
      ...signals("yourMove", "falls", "yourMove", "stands"),
      ...[laid("A", 115), laid("R", 116)],
      { type: "score", seat: 1, score: 6 },
      ...dealt("ŁE"),
      ...signals("countTiles", "gameOver"),
    ]);
  });

  it("is read from the client", () => {
    const sent = hex(`30 32 4A 61 6E | 31 32 68 65 6A | 41 32 |
      53 32 02 41 0A 07 20 0B 07 43 | 53 32 02 41 0A 07 20 0B 07 52 | 3F |`);
    expectAtEverySplit(newReader, sent, [
      { type: "name", seat: 1, name: "Jan" },
      { type: "chat", seat: 1, text: "hej" },
      { type: "vote", seat: 1, accepts: true },
      { type: "play", seat: 1, placements: [tile("A", 10, 7), tile("C", 11, 7, true)] },
      { type: "play", seat: 1, placements: [tile("A", 10, 7), tile("R", 11, 7, true)] },
      { type: "noTiles" },
    ]);
  });
});

it("survives fuzzing", () => {
  const scraps = [END, END, END, "\xFE", "\xFD", "\xFC", "\x01", "\x07", " ", "2", "S2", "F0", "W0", "a".repeat(400)];
  fuzz(newReader, "", [...scraps, ...EVERY_HEADER.map(([body]) => body)]);
});

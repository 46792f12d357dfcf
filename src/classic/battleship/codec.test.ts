import { expect, it } from "vitest";
import { bytes, expectAtEverySplit, fuzz, readInPieces } from "../reader.testing.ts";
import { fault } from "../reader.ts";
import { type BattleshipMessage, BattleshipReader, writeMessage } from "./codec.ts";
import { BOTTOM_FLEET, TOP_FLEET } from "./samples.testing.ts";

const newReader = () => new BattleshipReader();
const read = (text: string) => readInPieces(newReader, bytes(text));
const shots = (...cells: number[]) => cells.map((cell) => ({ type: "shot", cell }));

it.each<[string, BattleshipMessage]>([
  [TOP_FLEET, { type: "fleet", digits: TOP_FLEET }],
  ["STRA1", { type: "shot", cell: 0 }],
  ["STRJ:", { type: "shot", cell: 99 }],
  ["MSGB2 \xBF\xF3\xB3w\r\n", { type: "chat", text: "B2 żółw" }],
])("%j is read and written", (text, message) => {
  expect(read(text)).toEqual([message]);
  expect(writeMessage(message)).toEqual(bytes(text));
});

it("reads the sample conversation", () => {
  expectAtEverySplit(newReader, bytes(`MSGhej\r\n${TOP_FLEET}STRA:STRB:STRE:`), [
    { type: "chat", text: "hej" },
    { type: "fleet", digits: TOP_FLEET },
    ...shots(90, 91, 94),
  ]);
  expectAtEverySplit(newReader, bytes(`${BOTTOM_FLEET}STRA1STRE1STRB1`), [
    { type: "fleet", digits: BOTTOM_FLEET },
    ...shots(0, 4, 1),
  ]);
});

it("skips fillers, takes any prefix, and takes a digit for a fleet only once", () => {
  expectAtEverySplit(newReader, bytes(`\0${TOP_FLEET}\r\n\0MSXB1123C1MSGa\n`), [
    { type: "fleet", digits: TOP_FLEET },
    ...shots(1, 2),
    { type: "chat", text: "a" },
  ]);
});

it.each(["STRK1", "STR@1", "STRA0", "STRA;", "STRa1"])("%s is off the grid", (shot) => {
  expect(read(`${shot}STRA1`)).toEqual([fault("shotOffGrid")]);
});

it("gives up on a fleet at its first wrong digit", () => {
  expect(read("0023")).toEqual([fault("notFleetString")]);
});

it("takes 500 bytes of chat, and no more", () => {
  expect(read(`MSG${"a".repeat(500)}\r\n`)).toEqual([{ type: "chat", text: "a".repeat(500) }]);
  const tooLong = [fault("chatTooManyBytes", { most: 500 })];
  expectAtEverySplit(newReader, bytes(`MSG${"a".repeat(501)}\n`), tooLong);
  expect(read(`MSG${"a".repeat(502)}`)).toEqual(tooLong);
});

it("keeps outgoing chat to one line that fits", () => {
  expect(writeMessage({ type: "chat", text: "a\r\nSTRA1" })).toEqual(bytes("MSGa  STRA1\r\n"));
  expect(writeMessage({ type: "chat", text: "a".repeat(600) })).toEqual(bytes(`MSG${"a".repeat(500)}\r\n`));
});

it("survives fuzzing", () => {
  fuzz(newReader, "", [
    TOP_FLEET,
    "STRA1",
    "STRJ:",
    "STR",
    "MSG",
    "MSGhej\r\n",
    "\r",
    "\n",
    "\0",
    "2",
    "a".repeat(250),
  ]);
});

import { describe, expect, it } from "vitest";
import { foldGame } from "../../game.ts";
import { crossword } from "../game.ts";
import { readGcg } from "./read.ts";

const HEADER = ["#player1 ann Ann Lee", "#player2 bob Bob Roy"];
const WORD = ">ann: DEORSTW 8E WORD +16 16";
const REPLY = ">bob: AEINOST H7 O.E +4 4";

function read(lines: string[]) {
  const reading = readGcg(lines.join("\n"));
  if (!reading.ok) throw new Error(JSON.stringify(reading.refusal));
  const { settings, names, events } = reading.value.record;
  const state = foldGame(crossword, settings, names.length, events);
  const warnings = reading.value.warnings.map(({ code, line }) => `${code} ${line}`);
  const turnRacks = events.flatMap((event) => (event.type === "rackNoted" && event.toMove ? event.tiles : []));
  return { names, events, state, warnings, turnRacks, scores: state.players.map(({ score }) => score) };
}

describe("a record that is careless, but whose board is sound", () => {
  it.each([
    ["no totals", [">ann: DEORSTW 8E WORD +16", ">bob: UVW -UV", ">ann: -", ">bob: H7 O.E 4"], []],
    ["no scores", [">ann: 8E WORD", ">bob: H7 ODE"], []],
    ["a total alone after a pass", [WORD, ">bob: - 0", ">ann: -3 16", REPLY], []],
    ["words in small letters", [">ann: deorstw 8e word +16 16", REPLY], []],
    ["other spellings of a nickname", [WORD.replace("ann", "ANN "), REPLY.replace(">bob", "Bob Roy")], []],
    ["a header given twice", [...HEADER, WORD, REPLY], []],
    ["a withdrawal with no numbers", [WORD, ">bob: H7 O.E +9 9", ">bob: --", REPLY], ["wrongScore 4"]],
    ["a withdrawal given twice", [WORD, REPLY, ">bob: -- -4 0", ">bob: -- -4 0", REPLY], []],
    ["a pass marked as withdrawn", [WORD, ">bob: - +0 0", ">bob: -- -0 0", REPLY], []],
    ["a quotation in a note", [WORD, "#note he said", ">bob: nice one", REPLY], []],
    ["stray text", ["Round 3", WORD, REPLY, ">ann: EST"], ["lineSkipped 3", "lineSkipped 6"]],
    ["an end line written too soon", [WORD, REPLY, ">bob: (Q) +20 24", ">bob: -- -4 0", REPLY], ["lineSkipped 5"]],
    ["a pass in words", [WORD, ">bob: AEINOST pass", REPLY], []],
    ["a renamed player", [WORD, REPLY.replace("bob", "rob")], ["unnamedPlayer 4"]],
    ["a rack for nobody", ["#rack3 ABC", WORD, REPLY], ["lineSkipped 3"]],
    ["a wild play challenged off", [WORD, ">bob: A1 TON +9 9", ">bob: -- -9 0", REPLY], ["illegalPlayWithdrawn 4"]],
    ["an exchange of tiles not on the rack", [WORD, ">bob: ABCDEFG -UV +0 0", REPLY], ["rackLacksTiles 4"]],
    ["an exchange of eight", [WORD, ">bob: -8 +0 0", REPLY], ["rackOverfull 4"]],
  ])("opens with %s", (_, lines, warnings) => {
    expect(read([...HEADER, ...lines])).toMatchObject({ scores: [16, 4], warnings });
  });

  it.each([
    ["rackLacksTiles", "AINRSTU"],
    ["rackOverfull", "AEINORST"],
    ["rackOfStrangeTiles", "AE1NOST"],
  ])("counts a rack as unknown for %s", (code, rack) => {
    const { turnRacks, warnings, scores } = read([...HEADER, WORD, REPLY.replace("AEINOST", rack)]);
    expect([turnRacks[1], warnings, scores]).toEqual(["OE_____", [`${code} 4`], [16, 4]]);
  });

  it("takes #rack lines above the moves for the first racks", () => {
    const { turnRacks, state } = read([...HEADER, "#rack1 DEORSTW", "#rack2 AEINOST", ">ann: 8E WORD +16 16", REPLY]);
    expect(turnRacks).toEqual(["DEORSTW", "AEINOST"]);
    expect(state.players.map(({ rack }) => rack)).toEqual(["EST____", "AINST__"]);
  });

  it("takes a bonus that was written late, and a challenger's penalty", () => {
    const lines = [WORD, REPLY, ">ann: (challenge) +5 21", ">bob: (challenge) -10 -6"];
    expect(read([...HEADER, ...lines])).toMatchObject({ scores: [21, -6], warnings: [] });
  });
});

describe("the players", () => {
  it.each([
    ["no header", [], ["ann", "bob"]],
    ["the second alone", ["#player2 bob Bob Roy"], ["ann", "Bob Roy"]],
    ["numbers from 0", ["#player0 ann Ann Lee", "#player1 bob Bob Roy"], ["Ann Lee", "Bob Roy"]],
  ])("are found with %s", (_, header, names) => {
    expect(read([...header, WORD, REPLY])).toMatchObject({ names, scores: [16, 4] });
  });

  it("move in turn if they share a nickname", () => {
    const moves = [WORD, REPLY, ">bob: -- -4 0", ">ann: - +0 16", REPLY, ">bob: (Q) +20 24", ">ann: (time) -10 6"];
    const lines = ["#player1 New Ann", "#player2 New Bob", ...moves.map((move) => move.replace(/ann|bob/, "New"))];
    expect(read(lines)).toMatchObject({ names: ["Ann", "Bob"], scores: [6, 24], warnings: ["sharedNickname 2"] });
  });
});

describe("an ending", () => {
  const passes = (rack: string) => [1, 2, 3].flatMap(() => [`>ann: ${rack} -  +0 16`, ">bob: AAINSTU -  +0 4"]);
  const QUACKLE_END = ">bob: AAINSTU (AAINSTU) +-7 -3";

  it("by passes costs both racks, though Quackle writes one", () => {
    const { scores, warnings, state } = read([...HEADER, WORD, REPLY, ...passes("EJQSTXZ"), QUACKLE_END]);
    expect([scores, warnings, state.ending?.places]).toEqual([[-23, -3], ["rackDeducted 11"], [2, 1]]);
  });

  it("with no numbers is worked out from the tiles", () => {
    expect(read([...HEADER, WORD, REPLY, ">bob: (Q)"]).scores).toEqual([16, 24]);
    expect(read([...HEADER, WORD, REPLY, ">ann: Q (Q)", ">bob: AT (AT)"]).scores).toEqual([6, 2]);
  });

  it("warns if the other rack is not known", () => {
    const { scores, warnings } = read([...HEADER, WORD, REPLY, ...passes("Q"), QUACKLE_END]);
    expect([scores, warnings]).toEqual([
      [6, -3],
      ["rackDeducted 11", "lastRackUnknown 11"],
    ]);
  });

  it("as 0.1.0 exported it keeps its scores, and its play refused by vote", () => {
    const refused = [">bob: AEINOST H7 O.S +4 4", ">bob: AEINOST -- -4 0", "#note Refused by vote."];
    const { scores, events } = read([
      ...HEADER,
      WORD,
      ...refused,
      ">ann:  (AEINOST) +7 23",
      ">bob: AEINOST (AEINOST) -7 -7",
    ]);
    expect(scores).toEqual([23, -7]);
    expect(events.map(({ type }) => type).filter((type) => /played|rejected|withdrawn/.test(type))).toEqual([
      "played",
      "rejected",
    ]);
  });
});

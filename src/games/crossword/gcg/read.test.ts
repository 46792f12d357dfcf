import { describe, expect, it } from "vitest";
import { foldGame, LARGEST_RECORD_BYTES, type Language } from "../../game.ts";
import { crossword } from "../game.ts";
import { bagSize } from "../state.ts";
import { readGcg } from "./read.ts";
import { MOST_GCG_MOVES } from "./refusals.ts";

const PLAYERS = ["#player1 ann Ann Lee", "#player2 bob Bob Roy"];
const HOTELS = ">ann: AEHLOST 8D HOTELS +26 26";
const FLAX = ">bob: AEFIIX? H7 F.aX +13 13";

function read(lines: string[], language?: Language) {
  const reading = readGcg([...PLAYERS, ...lines].join("\n"), language);
  if (!reading.ok) throw new Error(JSON.stringify(reading.refusal));
  const { settings, names, events } = reading.value.record;
  return { ...reading.value, events, state: foldGame(crossword, settings, names.length, events) };
}

function refusal(lines: string[]) {
  const reading = readGcg(lines.join("\n"));
  return reading.ok ? "accepted" : `${reading.refusal.code} at ${reading.refusal.params?.line}`;
}

describe("reading a record", () => {
  it("gives an unfinished game with no outcome", () => {
    const { state, players, record, plays, warnings } = read([HOTELS, FLAX, "#rack1 AB"]);
    expect(players).toEqual([
      { nickname: "ann", score: 26 },
      { nickname: "bob", score: 13 },
    ]);
    expect([record.names, plays, warnings]).toEqual([["Ann Lee", "Bob Roy"], 2, []]);
    expect(state.players.map(({ rack }) => rack)).toEqual(["AB_____", "AEII___"]);
    expect([bagSize(state), crossword.outcome(state)]).toEqual([77, undefined]);
  });

  it("shows the mover and the rack just before each move, whoever starts", () => {
    const { record, events } = read([">bob: AEHLOST 8D HOTELS +26 26"]);
    const before = events.slice(
      0,
      events.findIndex(({ type }) => type === "played"),
    );
    const { toMove, players } = foldGame(crossword, record.settings, 2, before);
    expect([toMove, players[1]?.rack]).toEqual([1, "AEHLOST"]);
  });

  it.each([
    ["letters spelled out", ">bob: AEFIIX? H7 FLaX +13 13"],
    ["letters in brackets", ">bob: AEFIIX? H7 F(L)aX +13 13"],
    ["a lower-case position and rack", ">bob: aefiix? h7 F.aX +13 13"],
    ["tabs, spaces and trailing text", "  >bob:\tAEFIIX?   H7\u00a0F.aX  +13  13  best, +2 3 "],
    ["a partial rack", ">bob: EX H7 F.aX +13 13"],
    ["an unknown rack", ">bob: _ H7 F.aX +13 13"],
    ["no rack", ">bob: H7 F.aX +13 13"],
    ["a note over several lines", `#note why\n\nnot\n> he: asked\n#sad\nagain\n${FLAX}`],
    ["other pragmas", `#style plain\n#tile CH ch\n${FLAX}`],
  ])("reads %s", (_, line) => {
    const { state, warnings } = read([HOTELS, line]);
    expect([state.board, warnings]).toEqual([read([HOTELS, FLAX]).state.board, []]);
  });

  it.each(["\r\n", "\r"])("counts lines that end in %j", (ending) => {
    const text = [...PLAYERS, HOTELS, "", "oops"].join(ending);
    expect(readGcg(`\ufeff${text}`)).toMatchObject({ value: { warnings: [{ line: 5 }] } });
  });

  it.each([
    ["AEFIIX? - +0 0", { type: "passed" }],
    ["- +0 0", { type: "passed" }],
    ["AEFIIX? -0 +0 0", { type: "passed" }],
    ["AEFIIX? - +0 0\n#note #unsuccessful-challenge", { type: "turnLost" }],
    ["AEFIIX? -II? +0 0", { type: "exchanged", tiles: "II?" }],
    ["AEFIIX? -4 +0 0", { type: "exchanged", tiles: "____" }],
    ["_ -4 +0 0", { type: "exchanged", tiles: "____" }],
    ["(time) -10 -10", { type: "adjusted", points: -10, cause: "time" }],
    ["AEFIIX? (time) +-10 -10", { type: "adjusted", points: -10, cause: "time" }],
  ])("reads %j", (move, event) => {
    expect(read([HOTELS, `>bob: ${move}`]).events).toContainEqual({ ...event, seat: 1 });
  });

  it("no longer knows a rack after an exchange of unnamed tiles", () => {
    expect(read([">ann: AEHLOST -2 +0 0"]).state.players[0]?.rack).toBe("_______");
  });

  it.each(["-26", "+0"])("takes back a play withdrawn with %s", (points) => {
    const { state, plays, warnings } = read([HOTELS, `>ann: AEHLOST -- ${points} 0`]);
    expect([plays, warnings, state.board.some(Boolean)]).toEqual([1, [], false]);
    expect(state.players[0]).toMatchObject({ rack: "AEHLOST", score: 0 });
  });

  it("cuts short an endless run of accents", () => {
    const { record } = read([`#player3 cy x${"\u0301".repeat(80)}y`]);
    expect(record.names[2]).toBe(`x${"\u0301".repeat(30)}y`);
  });

  it("adds a bonus for each word challenged", () => {
    const { players } = read([HOTELS, ">ann: UNKNOWN (challenge) +5 31", ">ann:  (challenge) +5 36"]);
    expect(players[0]?.score).toBe(36);
  });

  it.each([
    ["one doubled bonus", [">ann:  (QI) +22 48"], "wentOut", [48, 0]],
    ["a plus and a minus line", [">ann: _ (QI) +11 37", ">bob: QI (QI) -11 -11"], "wentOut", [37, -11]],
    ["a later time penalty", [">ann: (QI) +22 48", ">ann: (time) -50 -2"], "wentOut", [-2, 0]],
    ["two minus lines", [">ann: Z (Z) -10 16", ">bob: (QI) -11 -11"], "scoreless", [16, -11]],
  ])("ends a game with %s", (_, lines, reason, [first = 0, second = 0]) => {
    const { state, warnings } = read([HOTELS, ...lines]);
    expect(crossword.outcome(state)).toEqual({ reason, places: first > second ? [1, 2] : [2, 1] });
    expect([state.players.map(({ score }) => score), warnings]).toEqual([[first, second], []]);
  });

  it("reports wrong scores and totals, and keeps the recorded totals", () => {
    const { warnings, state } = read(["#lexicon CSW21", HOTELS.replaceAll("26", "28"), `${FLAX}0`]);
    expect(warnings).toEqual([
      { line: 4, code: "wrongScore", params: { recorded: 28, computed: 26 } },
      { line: 5, code: "wrongTotal", params: { recorded: 130, computed: 13 } },
    ]);
    expect(state.players.map(({ score }) => score)).toEqual([28, 130]);
  });
});

describe("the tile set", () => {
  it.each([
    ["en", [">ann: GHIRO 8H GHIRO +20 20"]],
    ["pl", [">ann: GHIRO 8H GHIRO +20 20", ">bob: T 8M T +11 11"]],
    ["it", [">ann: GHIRO 8H GHIRO +42 42"]],
    ["pl", [">ann: ŹLE 8H ŹLE +24 24".normalize("NFD")]],
    ["pl", ["#lexicon OSPS49"]],
    ["it", ["#lexicon CSW21", "#tile-distribution Italian"]],
  ])("is %s for %j", (language, lines) => {
    expect(read(lines).record.settings.language).toBe(language);
  });

  it("can be chosen", () => {
    expect(read([">ann: GHIRO 8H GHIRO +42 42"], "en").warnings).toMatchObject([
      { params: { recorded: 42, computed: 20 } },
    ]);
  });
});

describe("a bad record", () => {
  it.each([
    ["unreadableLine", [">bob: AEFIIX? F.aX +13 13"]],
    ["unreadableLine", [">bob: AEFIIX? H7 F.aX well played"]],
    ["unreadableLine", ["#note hm", ">bob AEFIIX? H7 F.aX +13 13"]],
    ["unknownPlayer", [FLAX, ">cy: - +0 0"]],
    ["duplicatePlayer", ["#player1 cy Cy"]],
    ["badPlayer", ["#player5 cy Cy"]],
    ["unsupportedVariant", ["#tile-distribution french"]],
    ["unsupportedVariant", ["#lexicon FRA24"]],
    ["unsupportedVariant", ["#board-layout SuperCrosswordGame"]],
    ["unknownLetter", [">bob: AEFIIX? H7 F.2X +13 13"]],
    ["rackTooLong", [">bob: H7 F.AXSEEDS +70 70"]],
    ["offBoard", [">bob: AEFIIX? H70 F.aX +13 13"]],
    ["offBoard", [">bob: AEFIIX? 7Z FAX +13 13"]],
    ["offBoard", [">bob: AEFIIX? 8N FAX +13 13"]],
    ["nothingToPlayThrough", [">bob: AEFIIX? J7 F.aX +13 13"]],
    ["squareTaken", [">bob: AEFIIX? H7 FAX +13 13"]],
    ["notConnected", [">bob: AEFIIX? A1 FAX +13 13"]],
    ["nothingToWithdraw", [">bob: AEFIIX? -- -26 0"]],
    ["nothingToWithdraw", [">bob: - +0 0", ">ann: AEHLOST -- -26 0"]],
    ["bonusWithoutPlay", [">bob: (challenge) +5 5"]],
    ["moveAfterEnd", [">ann: (QI) +22 48", ">bob: -QI +0 0"]],
    ["moveAfterEnd", ["#note #resigned bob", FLAX]],
  ])("is refused with %s on the last line of %j", (code, lines) => {
    expect(refusal([...PLAYERS, HOTELS, ...lines])).toBe(`${code} at ${3 + lines.length}`);
  });

  it.each([[[]], [["#player1 ann Ann"]], [["Dear Ann,"]]])("lacks a player in %j", (lines) => {
    expect(refusal(lines)).toBe("missingPlayer at 1");
  });

  it("is refused if it names a third nickname besides a shared one", () => {
    expect(refusal(["#player1 ann Ann", "#player2 ann Roy", HOTELS, FLAX])).toBe("duplicateNickname at 2");
  });

  it("is refused past the limits", () => {
    expect(refusal([...PLAYERS, " ".repeat(LARGEST_RECORD_BYTES)])).toBe("fileTooLarge at 1");
    const passes = new Array(MOST_GCG_MOVES + 1).fill(">ann: - +0 0");
    expect(refusal([...PLAYERS, ...passes])).toBe(`tooManyMoves at ${MOST_GCG_MOVES + 3}`);
  });
});

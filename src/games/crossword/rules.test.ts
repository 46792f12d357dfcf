import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { range } from "../../lib/list.ts";
import { crossword } from "./game.ts";
import { CENTRE } from "./layout.ts";
import { gameWith, lay } from "./position.testing.ts";
import { bagSize, bagTiles, unseenTiles } from "./state.ts";

const RACKS = ["CATSQZ?", "DOGEEIR", "BIRDNNO", "HUMPLLE"];
const racksFor = (seats: number) => RACKS.slice(0, seats);

describe("settings", () => {
  const parse = (input: unknown) => v.parse(crossword.settingsSchema, input);

  it("default to Polish tiles judged automatically, and accept their own output", () => {
    const defaults = { language: "pl", judging: "automatic", challengePenalty: "five", exchangeLimit: null };
    expect(parse({})).toEqual(defaults);
    expect(parse(defaults)).toEqual(defaults);
  });

  it("name the language's list, or an imported one of that language", () => {
    const wordList = { id: "en-0123abcd", name: "Club" };
    expect(crossword.wordListId?.(parse({ language: "it" }))).toBe("it");
    expect(crossword.wordListId?.(parse({ language: "en", wordList }))).toBe("en-0123abcd");
    expect(() => parse({ language: "pl", wordList })).toThrow("another language");
    expect(() => parse({ wordList: { id: "pl-../x", name: "Club" } })).toThrow();
  });
});

describe("a turn", () => {
  it("scores, refills the rack and passes to the next seat", () => {
    const game = gameWith({ racks: racksFor(3) });
    expect(game.play(1, "8H DOG")).toBe("notYourTurn");
    expect(game.play(0, "8H CAT")).toBe("played drew");
    expect(game.scores()).toEqual([10, 0, 0]);
    expect(game.rack(0)).toMatch(/^SQZ\?...$/);
    expect(crossword.mayAct(game.state)).toEqual([1]);
    expect(game.state.lastPlay).toMatchObject({ seat: 0, play: { score: 10 } });
  });

  it("uses only tiles on the rack, each once", () => {
    const game = gameWith({ racks: racksFor(2) });
    expect(game.decide(0, { type: "play", placements: lay("8H TACT") })).toEqual({
      ok: false,
      refusal: { code: "notOnRack", params: { tiles: "T" } },
    });
    expect(game.play(0, "8H caT")).toBe("notOnRack");
    expect(game.exchange(0, "QQ")).toBe("notOnRack");
    expect(game.exchange(0, "_")).toBe("notOnRack");
    expect(game.exchange(0, "")).toBe("noTiles");
  });

  it("lets a blank that came back as Ż be played as A, for nothing", () => {
    const game = gameWith({ racks: ["?LEKOTY", "DOMEIRA"], language: "pl", judging: "vote" });
    game.play(0, "8H żLE");
    game.vote(1, "refuse");
    game.pass(1);
    game.play(0, "8H aLE");
    game.vote(1, "accept");
    expect(game.state.board[CENTRE]).toEqual({ letter: "A", blank: true });
    expect(game.scores()).toEqual([6, 0]);
  });

  it.each([0, 1, 2])("draws what there is from a bag of %i", (left) => {
    const game = gameWith({ racks: racksFor(2) });
    game.leaveInBag(left);
    game.play(0, "8G C.TS");
    expect([game.rack(0).length, bagSize(game.state)]).toEqual([4 + left, 0]);
  });

  it("passes when time runs out", () => {
    expect(gameWith({ racks: racksFor(2) }).timeOut(0)).toBe("passed");
  });
});

describe("an exchange", () => {
  it("draws before it returns the tiles, with seven in the bag", () => {
    const game = gameWith({ racks: racksFor(2) });
    game.leaveInBag(7);
    const bag = bagTiles(game.state);
    expect(game.exchange(0, "CATSQZ?")).toBe("exchanged drew");
    expect([...game.rack(0)].sort()).toEqual([...bag].sort());
    expect(bagTiles(game.state)).toBe("ACQSTZ?");
  });

  it.each([6, 0])("is refused with %i in the bag, and costs no turn", (left) => {
    const game = gameWith({ racks: racksFor(2) });
    game.leaveInBag(left);
    expect(game.decide(0, { type: "exchange", tiles: "Q" })).toEqual({
      ok: false,
      refusal: { code: "bagTooSmall", params: { needed: 7, left } },
    });
    expect(game.pass(0)).toBe("passed");
  });

  it.each([
    [3, "noExchangesLeft"],
    [null, "exchanged drew"],
  ] as const)("for the fourth time, with the limit %s, gives %s", (exchangeLimit, expected) => {
    const game = gameWith({ racks: racksFor(2), exchangeLimit });
    for (const play of ["8H DO", "8J G", "8K E"]) {
      expect(game.exchange(0, game.rack(0).charAt(0))).toBe("exchanged drew");
      game.play(1, play);
    }
    expect(game.exchange(0, game.rack(0).charAt(0))).toBe(expected);
  });

  it("shows the others only how many tiles", () => {
    const game = gameWith({ racks: racksFor(2) });
    game.exchange(0, "QZ?");
    for (const viewer of [1, "spectator"] as const) {
      expect(game.seenBy(viewer).slice(-2)).toEqual([
        { type: "exchanged", seat: 0, tiles: "___" },
        { type: "drew", seat: 0, tiles: "___" },
      ]);
    }
  });
});

describe("the end", () => {
  it.each([
    [2, [10], 10, [1, 2]],
    [3, [10, 11], 21, [1, 2, 3]],
    [4, [10, 11, 10], 31, [1, 2, 4, 2]],
  ])("comes once when one of %i goes out, with each rack itemised", (seats, losses, gained, places) => {
    const racks = ["CT", "Q?", "ZE", "JD"].slice(0, seats);
    const game = gameWith({ racks });
    game.leaveInBag(0);
    expect(game.play(0, "8G C.T")).toBe("played ended");
    expect(game.state.ending).toEqual({
      reason: "wentOut",
      places,
      tallies: [
        { rack: "", lost: 0, gained, score: 5 + gained },
        ...losses.map((lost, index) => ({ rack: racks[index + 1], lost, gained: 0, score: -lost })),
      ],
    });
    expect(game.seenBy("spectator").at(-1)).toEqual(game.events.at(-1));
  });

  it.each([2, 3, 4])("comes when all %i have passed twice running", (seats) => {
    const game = gameWith({ racks: racksFor(seats) });
    const steps = range(2 * seats).map((turn) => game.pass(turn % seats));
    expect(steps.join(" ")).toBe(`${"passed ".repeat(2 * seats)}ended`);
    expect(game.state.ending?.reason).toBe("passes");
    expect(game.scores()).toEqual([-26, -9, -10, -14].slice(0, seats));
  });

  it("comes after three scoreless rounds, in which a rejected play is not a pass", () => {
    const game = gameWith({ racks: racksFor(2), judging: "vote" });
    for (const seat of [0, 1, 0]) game.pass(seat);
    game.play(1, "8H DOG");
    expect(game.vote(0, "refuse")).toBe("voted rejected");
    expect(game.pass(0)).toBe("passed");
    expect(game.exchange(1, "D")).toBe("exchanged drew ended");
    expect(game.state.ending?.reason).toBe("scoreless");
  });

  it("is put off by a score", () => {
    const game = gameWith({ racks: racksFor(2) });
    for (const seat of [0, 1, 0]) game.pass(seat);
    game.play(1, "8H DOG");
    expect([0, 1, 0, 1].map(game.pass)).toEqual(["passed", "passed", "passed", "passed ended"]);
  });

  it("can be a tie", () => {
    const game = gameWith({ racks: ["AEIOUAE", "LNRSTLN"] });
    for (const seat of [0, 1, 0, 1]) game.pass(seat);
    expect(crossword.outcome(game.state)).toEqual({ places: [1, 1], reason: "passes" });
  });
});

describe("resigning", () => {
  it("loses a game of two whatever the score, and takes nothing off", () => {
    const game = gameWith({ racks: racksFor(2) });
    game.play(0, "8H CAT");
    expect(game.resign(0)).toBe("resigned ended");
    expect(crossword.outcome(game.state)).toEqual({ places: [2, 1], reason: "resigned" });
    expect(game.scores()).toEqual([10, 0]);
  });

  it("returns the rack to the bag unseen, and the others play on", () => {
    const game = gameWith({ racks: racksFor(3) });
    game.leaveInBag(0);
    const [unseen, turn] = [unseenTiles(game.state, 0), crossword.turn(game.state)];
    game.resign(1);
    expect(game.events.at(-1)).toEqual({ type: "resigned", seat: 1 });
    expect(bagTiles(game.state)).toBe("DEEGIOR");
    expect([unseenTiles(game.state, 0), crossword.turn(game.state)]).toEqual([unseen, turn]);
    expect(game.play(0, "8G C.T")).toBe("played drew");
    expect(crossword.waitingOn(game.state)).toEqual([2]);
  });

  it("ranks those who left by how long they stayed, and gives them no share of the racks", () => {
    const game = gameWith({ racks: racksFor(4) });
    game.resign(0);
    game.resign(3);
    for (const seat of [1, 2, 1, 2]) game.pass(seat);
    expect(crossword.outcome(game.state)).toEqual({ places: [4, 1, 2, 3], reason: "passes" });
    expect(game.scores()).toEqual([0, -9, -10, 0]);
  });
});

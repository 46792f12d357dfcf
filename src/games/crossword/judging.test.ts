import { describe, expect, it } from "vitest";
import { crossword } from "./game.ts";
import { gameWith, lay } from "./position.testing.ts";
import { bagTiles, playerAt } from "./state.ts";

const TWO = ["CATSQZ?", "DOGEEIR"];
const THREE = [...TWO, "BIRDNNO"];
const FOUR = [...THREE, "HUMPLLE"];

describe("automatic judging", () => {
  it("refuses a play by naming its unknown words, and costs no turn", () => {
    const game = gameWith({ racks: TWO, unknown: ["GD", "TD"] });
    game.play(0, "8H CAT");
    expect(game.decide(1, { type: "play", placements: lay("9I GD") })).toEqual({
      ok: false,
      refusal: { code: "unknownWords", params: { words: "GD, TD", count: 2 } },
    });
    expect(game.play(1, "9J O")).toBe("played drew");
  });

  it("holds no vote on an appeal for known words", () => {
    expect(gameWith({ racks: TWO }).appeal(0, "8H CAT")).toBe("played drew");
  });

  it.each([
    ["accept", "accept", "voted played drew"],
    ["abstain", "accept", "voted played drew"],
    ["abstain", "abstain", "voted rejected"],
    ["accept", "refuse", "voted rejected"],
  ])("decides an appeal answered %s and %s, and the turn is over", (first, second, expected) => {
    const game = gameWith({ racks: THREE, unknown: ["ZAT"] });
    expect(game.appeal(0, "8H ZAT")).toBe("proposed");
    expect(game.vote(2, first)).toBe("voted");
    expect(game.vote(1, second)).toBe(expected);
    expect([crossword.phase(game.state), crossword.mayAct(game.state)]).toEqual(["move", [1]]);
  });
});

describe("judging by vote", () => {
  function proposed() {
    const game = gameWith({ racks: THREE, judging: "vote", unknown: ["ZAT"] });
    game.play(0, "8H ZAT");
    return game;
  }

  it("shows the list's verdict, and draws nothing until all accept", () => {
    const game = proposed();
    const turn = crossword.turn(game.state);
    expect(game.seenBy(1).at(-1)).toMatchObject({ type: "proposed", appeal: false, unknown: ["ZAT"] });
    expect(game.vote(1, "accept")).toBe("voted");
    expect([crossword.phase(game.state), crossword.turn(game.state)]).toEqual(["reply", turn]);
    expect(game.state.pending?.votes).toEqual([null, "accept", null]);
    expect(game.rack(0)).toBe("CATSQZ?");
    expect(game.timeOut(2)).toBe("voted played drew");
    expect(game.scores()).toEqual([24, 0, 0]);
  });

  it("returns the tiles and ends the turn on one refusal", () => {
    const game = proposed();
    expect(game.vote(2, "refuse")).toBe("voted rejected");
    expect([game.rack(0), game.state.toMove, game.state.board.some(Boolean)]).toEqual(["CATSQZ?", 1, false]);
  });

  it("takes one vote from each of the others, and nothing else", () => {
    const game = proposed();
    expect(game.vote(0, "accept")).toBe("nothingToVoteOn");
    expect(game.vote(1, "abstain")).toBe("voteNotAllowed");
    expect(game.pass(1)).toBe("replyAwaited");
    expect(game.challenge(1)).toBe("nothingToChallenge");
    game.vote(1, "accept");
    expect(game.vote(1, "refuse")).toBe("nothingToVoteOn");
  });

  it("does not wait for a voter who resigns", () => {
    const game = proposed();
    game.vote(1, "accept");
    expect(game.resign(2)).toBe("resigned played drew");
  });

  it("drops the play of a player who resigns", () => {
    const game = proposed();
    const turn = crossword.turn(game.state);
    expect(game.resign(0)).toBe("resigned");
    expect([game.state.pending, crossword.waitingOn(game.state)]).toEqual([null, [1]]);
    expect(crossword.turn(game.state)).toBeGreaterThan(turn);
  });
});

describe("judging by challenge", () => {
  const judging = "challenge";

  it("tells nothing of the list until a challenge", () => {
    const logs = [[], ["ZAT"]].map((unknown) => {
      const game = gameWith({ racks: TWO, judging, unknown });
      game.play(0, "8H ZAT");
      return game.events;
    });
    expect(logs[0]).toEqual(logs[1]);
  });

  it("withdraws a play with an unknown word, and returns the drawn tiles to the bag unseen", () => {
    const game = gameWith({ racks: THREE, judging, unknown: ["ZAT"] });
    const bag = bagTiles(game.state);
    game.play(0, "8H ZAT");
    expect([crossword.waitingOn(game.state), crossword.mayAct(game.state)]).toEqual([[1], [1, 2]]);
    expect(game.challenge(0)).toBe("nothingToChallenge");
    expect(game.challenge(2)).toBe("withdrawn");
    expect(game.events.at(-1)).toEqual({
      type: "withdrawn",
      seat: 0,
      challenger: 2,
      unknown: ["ZAT"],
      play: expect.objectContaining({ score: 24 }),
    });
    expect([game.rack(0), bagTiles(game.state), game.scores()]).toEqual(["CATSQZ?", bag, [0, 0, 0]]);
    expect([game.state.lastPlay, crossword.mayAct(game.state)]).toEqual([null, [1]]);
  });

  it("lets a play stand once the next turn is taken", () => {
    const game = gameWith({ racks: THREE, judging, unknown: ["ZAT"] });
    game.play(0, "8H ZAT");
    game.pass(1);
    expect(game.challenge(2)).toBe("nothingToChallenge");
  });

  it.each([
    ["none", "upheld", 10, 1],
    ["turn", "upheld turnLost", 10, 0],
    ["five", "upheld", 15, 1],
    ["ten", "upheld", 20, 1],
  ] as const)("charges %s for a wrong challenge, and allows only one", (challengePenalty, events, score, toMove) => {
    const game = gameWith({ racks: TWO, judging, challengePenalty });
    game.play(0, "8H CAT");
    expect(game.challenge(1)).toBe(events);
    expect([game.scores(), game.state.toMove]).toEqual([[score, 0], toMove]);
    expect(game.challenge(1)).toBe("nothingToChallenge");
  });

  it("takes a later seat's turn when it comes, and leaves the play before it open", () => {
    const game = gameWith({ racks: FOUR, judging, challengePenalty: "turn", unknown: ["CATG"] });
    game.play(0, "8H CAT");
    const turn = crossword.turn(game.state);
    expect(game.challenge(2)).toBe("upheld");
    expect(crossword.turn(game.state)).toBe(turn);
    expect(game.play(1, "8K G")).toBe("played drew turnLost");
    expect(game.challenge(2)).toBe("withdrawn");
    expect(crossword.waitingOn(game.state)).toEqual([3]);
  });

  it("does not let a player move twice running before the play can be challenged", () => {
    const game = gameWith({ racks: THREE, judging, challengePenalty: "turn" });
    game.play(0, "8H CAT");
    game.challenge(2);
    game.resign(0);
    expect(game.play(1, "9J O")).toBe("played drew turnLost held");
    expect(game.vote(2, "accept")).toBe("voted unchallenged");
    expect(crossword.mayAct(game.state)).toEqual([1]);
  });

  it("counts withdrawn plays as scoreless, so that endless bluffing ends", () => {
    const game = gameWith({ racks: TWO, judging, unknown: ["ZAT", "GD"] });
    const turns = [0, 1, 0, 1, 0, 1].map((seat) => {
      game.play(seat, seat === 0 ? "8H ZAT" : "8H GD");
      return game.challenge(1 - seat);
    });
    expect(turns.join(" ")).toBe(`${"withdrawn ".repeat(6)}ended`);
    expect(game.state.ending?.reason).toBe("scoreless");
  });

  it.each([
    ["a challenge", { type: "challenge" }, "withdrawn ended"],
    ["acceptance", { type: "vote", vote: "accept" }, "voted unchallenged ended"],
  ])("holds a play for no score that would end the game, until %s", (_, reply, expected) => {
    const game = gameWith({ racks: ["??AEIOU", "DOGEEIR"], judging, unknown: ["QQ"] });
    playerAt(game.state, 0).scorelessTurns = 2;
    playerAt(game.state, 1).scorelessTurns = 3;
    expect(game.play(0, "8H qq")).toBe("played drew held");
    expect(game.act(1, reply)).toBe(expected);
    expect(game.state.ending?.reason).toBe("scoreless");
  });

  describe("a play that goes out", () => {
    function goneOut(unknown: string[] = []) {
      const game = gameWith({ racks: ["CT", "Q", "ZE", "JD"], judging, unknown });
      game.leaveInBag(0);
      expect(game.play(0, "8G C.T")).toBe("played held");
      return game;
    }

    it("reveals nothing until all accept", () => {
      const game = goneOut();
      expect([crossword.phase(game.state), crossword.waitingOn(game.state)]).toEqual(["reply", [1, 2, 3]]);
      expect(game.vote(1, "refuse")).toBe("voteNotAllowed");
      expect([game.vote(1, "accept"), game.timeOut(3)]).toEqual(["voted", "voted"]);
      expect(game.challenge(1)).toBe("nothingToChallenge");
      expect(JSON.stringify(game.seenBy("spectator"))).not.toMatch(/Q|ZE|JD/);
      expect(game.vote(2, "accept")).toBe("voted unchallenged ended");
      expect(game.scores()).toEqual([36, -10, -11, -10]);
    });

    it("comes back to the rack if it is no word, and play resumes", () => {
      const game = goneOut(["CAT"]);
      expect(game.challenge(3)).toBe("withdrawn");
      expect([game.rack(0), game.scores(), crossword.mayAct(game.state)]).toEqual(["CT", [0, 0, 0, 0], [1]]);
    });

    it("ends the game, with the bonus, on a wrong challenge", () => {
      const game = goneOut();
      expect(game.challenge(2)).toBe("upheld ended");
      expect(game.scores()[0]).toBe(41);
    });

    it("still ends the game when a resignation refills the bag", () => {
      const game = goneOut();
      const turn = crossword.turn(game.state);
      game.resign(1);
      expect(crossword.turn(game.state)).toBe(turn);
      game.vote(2, "accept");
      expect(game.vote(3, "accept")).toBe("voted unchallenged ended");
      expect(game.state.ending).toMatchObject({ reason: "wentOut", places: [1, 4, 3, 2] });
    });

    it("ends nothing if its author resigns", () => {
      const game = goneOut();
      expect(game.resign(0)).toBe("resigned");
      expect([crossword.phase(game.state), crossword.mayAct(game.state)]).toEqual(["move", [1]]);
    });
  });
});

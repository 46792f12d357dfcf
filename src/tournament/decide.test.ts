import { describe, expect, test } from "vitest";
import { MINUTE, SECOND } from "../lib/duration.ts";
import { range } from "../lib/list.ts";
import { redact, rightsOf } from "./access.ts";
import { forget } from "./entrants.ts";
import { foldTournament } from "./evolve.ts";
import { pairsItselfAt } from "./schedule.ts";
import { standingsOf } from "./standings.ts";
import { ORGANISER, personAt, TestTournament } from "./tournament.testing.ts";
import { activePlayers, playerOf } from "./tournament.ts";

const first = { winner: "first" } as const;
const second = { winner: "second" } as const;

test("only an organiser runs it, and a stranger is told that there is none", () => {
  const cup = new TestTournament(4);
  cup.pair();
  const commands = [
    { type: "enter", players: [personAt(5)] },
    { type: "withdraw", players: [personAt(1)] },
    { type: "endRound" },
    { type: "swap", players: [personAt(0), personAt(1)] },
    { type: "setResult", game: 0, result: first },
    { type: "setRounds", rounds: 9 },
    { type: "finish" },
    { type: "publish" },
    { type: "unpublish" },
  ];
  for (const command of commands as never[]) {
    expect([cup.send(command, personAt(0)), cup.send(command, personAt(99))]).toEqual([
      "organisersOnly",
      "noSuchTournament",
    ]);
  }
  expect(cup.send({ type: "enter", players: [personAt(99)] })).toBe("entrantNotInGroup");
});

test("a Swiss has enough rounds for one winner, ends after the last, and can be given another", () => {
  const cup = new TestTournament(5);
  for (const _ of range(3)) {
    cup.do({ type: "nextRound" });
    expect(cup.send({ type: "nextRound" })).toBe("roundNotOver");
    for (const game of cup.running) cup.end(game, first);
  }
  expect([cup.state.status, cup.send({ type: "nextRound" })]).toEqual(["finished", "tournamentOver"]);
  expect(cup.send({ type: "setRounds", rounds: 2 })).toBe("roundsAlreadyPaired");
  cup.do({ type: "setRounds", rounds: 4 });
  cup.do({ type: "nextRound" });
  cup.do({ type: "finish" });
  expect(cup.state.status).toBe("playing");
  for (const game of cup.running) cup.end(game, first);
  expect(cup.state.status).toBe("finished");
});

test("limits are refused with their number", () => {
  expect(new TestTournament(1).send({ type: "nextRound" })).toBe("tooFewEntrants");
  const league = new TestTournament(20, { format: "roundRobin", allAtOnce: true });
  expect(league.send({ type: "enter" }, personAt(20))).toBe("tournamentFull");
  const cup = new TestTournament(2);
  for (const _ of range(299)) for (const type of ["withdraw", "enter"] as const) cup.do({ type }, personAt(0));
  cup.do({ type: "withdraw" }, personAt(0));
  expect(cup.send({ type: "enter" }, personAt(0))).toBe("tournamentWornOut");
  cup.do({ type: "enter", players: [personAt(0)] });
  cup.state.seq = 100_000;
  expect([cup.send({ type: "publish" }), cup.send({ type: "withdraw" }, personAt(0))]).toEqual([
    "tournamentTooLong",
    undefined,
  ]);
});

test("the break begins with the round's last result, and a correction does not restart it", () => {
  const cup = new TestTournament(4, { breakSeconds: 60 });
  const [one, other] = cup.pair();
  cup.end(one, first);
  expect(pairsItselfAt(cup.state)).toBeUndefined();
  cup.now = 5 * SECOND;
  cup.end(other, first);
  cup.now = 9 * SECOND;
  cup.do({ type: "setResult", game: 0, result: second });
  expect(pairsItselfAt(cup.state)).toBe(65 * SECOND);
});

describe("results", () => {
  test("a table is heard once, and not after an organiser's word", () => {
    const cup = new TestTournament(4);
    const [one, other] = cup.pair();
    cup.end(one, first);
    cup.end(one, second);
    cup.do({ type: "setResult", game: other.number, result: { winner: "second", ending: "forfeit" } });
    expect([...cup.state.openTables.values()]).toMatchObject([{ game: other.number, mustStop: true }]);
    cup.end(other, first);
    expect(cup.state.games.map(({ result, counts }) => [result?.winner, counts])).toEqual([
      ["first", true],
      ["second", false],
    ]);
    expect(cup.state.openTables.size).toBe(0);
  });

  test("a correction after the end changes the standings, keeps the game's date, and says who made it", () => {
    const cup = new TestTournament(2);
    const [game] = cup.pair();
    cup.end(game, first);
    const { date } = game;
    cup.now += MINUTE;
    cup.do({ type: "setResult", game: 0, result: second });
    expect([cup.state.status, cup.points[0], game.date]).toEqual(["finished", [game.players[1], 1], date]);
    expect(cup.state.corrections).toMatchObject([{ by: playerOf(cup.state, ORGANISER), before: first, after: second }]);
  });

  test("over the board, a result stands once both players have given the same", () => {
    const cup = new TestTournament(4, { game: "crossword", overTheBoard: true });
    const [game, unreported] = cup.pair();
    const [one, other] = game.players.map(personAt);
    const report = (scores?: [number, number]) => ({ type: "report", game: 0, result: { ...first, scores } }) as const;
    expect(game.table).toBeUndefined();
    expect(cup.send(report([400, 300]), personAt(unreported.players[0]))).toBe("notYourPairing");
    expect([cup.send(report(), one), cup.send(report([300, 400]), one)]).toEqual([
      "scoresNeeded",
      "resultContradictsScores",
    ]);
    cup.do(report([400, 300]), one);
    cup.do(report([400, 300]), one);
    cup.do(report([400, 310]), other);
    expect(game.result).toBeUndefined();
    cup.do(report([400, 310]), one);
    expect([game.result?.scores, game.counts]).toEqual([[400, 310], true]);
    expect(cup.send(report([500, 310]), one)).toBe("resultAlreadyIn");

    cup.do({ type: "endRound" });
    expect([unreported.result?.winner, unreported.counts]).toEqual(["nobody", false]);
  });

  test("an organiser's word in their own game is shown, and is rated only if it gains them nothing", () => {
    const cup = new TestTournament(1, { overTheBoard: true, format: "roundRobin", double: true });
    cup.do({ type: "enter" });
    const [first] = cup.pair();
    const [won, lost] = first.players[0] === 1 ? ["first", "second"] : ["second", "first"];
    cup.do({ type: "report", game: 0, result: { winner: won } });
    expect(cup.send({ type: "endRound" })).toBe("ownTournamentGame");
    const counted = [won, lost, "draw"].map((winner) => {
      cup.do({ type: "setResult", game: 0, result: { winner } });
      return first.counts;
    });
    expect(counted).toEqual([false, true, false]);
    cup.pair();
    cup.do({ type: "setResult", game: 1, result: { winner: "draw" } });
    expect(cup.state.corrections).toHaveLength(4);
  });

  test("a game that ends after the bell counts, and a no-show is paused", () => {
    const cup = new TestTournament(4, { format: "nonStop", minutes: 1 });
    const [one, other] = cup.pair();
    cup.end(one, { winner: "first", ending: "forfeit" });
    expect(activePlayers(cup.state)).not.toContain(one.players[1]);
    cup.now = MINUTE;
    expect(cup.send({ type: "enter" }, personAt(9))).toBe("tournamentOver");
    expect([cup.state.status, pairsItselfAt(cup.state)]).toEqual(["playing", undefined]);
    cup.end(other, { winner: "draw" });
    expect([cup.state.status, cup.points.map(([, points]) => points)]).toEqual(["finished", [1, 0.5, 0.5, 0]]);
  });
});

test("once it has begun, everyone sees who withdrew another player, changed the rounds or finished early", () => {
  const cup = new TestTournament(5);
  cup.do({ type: "withdraw", players: [personAt(4)] });
  cup.do({ type: "setRounds", rounds: 5 });
  cup.pair();
  cup.do({ type: "withdraw" }, personAt(0));
  cup.do({ type: "withdraw", players: [personAt(1)] });
  cup.do({ type: "setRounds", rounds: 2 });
  cup.do({ type: "finish" });
  expect(cup.state.corrections).toMatchObject([
    { kind: "withdrawal", by: 5, players: [1] },
    { kind: "roundsSet", by: 5, rounds: 2 },
    { kind: "finishedEarly", by: 5 },
  ]);
  expect(cup.state.participants[5].name).toBe("Olga");
});

test("a swap moves a bye, calls off the old table, and is too late once there is a result", () => {
  const cup = new TestTournament(5);
  const [one, other, bye] = cup.pair();
  const [[a, b = -1], [c], [odd]] = [one, other, bye].map(({ players }) => players);
  cup.do({ type: "swap", players: [personAt(a), personAt(odd)] });
  expect([cup.state.games[0].players, cup.state.games[2].players, cup.points[0]]).toEqual([[odd, b], [a], [a, 1]]);
  cup.end(one, first);
  expect([cup.running.length, cup.state.openTables.size]).toEqual([2, 2]);
  cup.end(other, first);
  expect(cup.send({ type: "swap", players: [personAt(b), personAt(c)] })).toBe("swapTooLate");
});

test("it follows the group: a new name, someone gone, and a member attached to someone who has entered again", () => {
  const cup = new TestTournament(4);
  for (const game of cup.pair()) cup.end(game, first);
  cup.do({ type: "enter" }, personAt(7));
  cup.members.set(personAt(0), { person: personAt(0), name: "Ola", isOrganiser: false });
  cup.members.delete(personAt(1));
  cup.members.delete(personAt(2));
  cup.attached.set(personAt(2), personAt(7));
  cup.followRoster();
  expect(cup.state.participants.map(({ name }) => name)).toEqual(["Ola", "Name 1", "Name 7", "Name 3", ""]);
  expect([activePlayers(cup.state), cup.state.field, playerOf(cup.state, personAt(7))]).toEqual([
    [0, 2, 3],
    [0, 1, 2, 3],
    2,
  ]);

  cup.append(forget(cup.state, personAt(3)));
  cup.followRoster();
  expect(cup.state.participants[3]).toMatchObject({ name: "", isActive: false });
});

test("a published link gives the same standings, and no id, key, former name or name of one who did not play", () => {
  const cup = new TestTournament(5);
  cup.do({ type: "withdraw" }, personAt(4));
  cup.members.set(personAt(0), { person: personAt(0), name: "Ola", isOrganiser: false });
  cup.followRoster();
  cup.do({ type: "publish" });
  const { key = "" } = cup.state;
  const tables = cup.pair().map(({ table }) => table);
  cup.do({ type: "swap", players: cup.running.map(({ players }) => personAt(players[0])) as never });
  tables.push(...cup.running.map(({ table }) => table));
  cup.append([{ type: "tablesFollowed", tables: tables.map((id) => ({ id, revision: 1 })) }]);
  for (const game of cup.running) cup.end(game, first);

  expect(rightsOf(cup.state, { key }, cup.context)).toEqual({
    ok: true,
    value: { viewer: "public", isOrganiser: false },
  });
  const seen = cup.entries.map((entry) => redact(cup.state, entry, "public"));
  for (const secret of ["person", "organiser", "club", "Name 0", "Name 4", key, ...tables]) {
    expect(JSON.stringify(seen)).not.toContain(secret);
  }
  expect(standingsOf(foldTournament(seen))).toEqual(standingsOf(cup.state));
  expect(JSON.stringify(cup.entries.map((entry) => redact(cup.state, entry, "member")))).not.toContain(key);

  cup.do({ type: "unpublish" });
  expect(rightsOf(cup.state, {}, cup.context).ok).toBe(false);
  cup.do({ type: "publish" });
  expect(rightsOf(cup.state, { key }, cup.context).ok).toBe(false);
});

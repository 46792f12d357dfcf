import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MINUTE, SECOND } from "../../lib/duration.ts";
import { range, sum } from "../../lib/list.ts";
import { pick } from "../../lib/random.ts";
import { pairingJob } from "../rounds.ts";
import { pairsItselfAt } from "../schedule.ts";
import { standingsOf } from "../standings.ts";
import { personAt, TestTournament } from "../tournament.testing.ts";
import { activePlayers } from "../tournament.ts";
import { pairSwiss } from "./swiss.ts";

const seeds = fc.integer();
const ascending = (one: number, other: number) => one - other;

/** The past, worked out from the games alone. */
function pastOf(cup: TestTournament) {
  const games = cup.state.games.map(({ players }) => [...players]);
  const points = new Map(cup.points as [number, number][]);
  const count = (matches: (pair: number[]) => boolean) => games.filter(matches).length;
  const table = <Value>(of: (player: number) => Value) => cup.state.participants.map((_, player) => of(player));
  const met = table(() => table(() => 0));
  for (const [one, other] of games.filter(({ length }) => length === 2)) {
    met[one][other]++;
    met[other][one]++;
  }
  return {
    met,
    points: table((player) => points.get(player) ?? 0),
    byes: table((player) => count((pair) => pair.length === 1 && pair[0] === player)),
    lead: table(
      (player) => count((pair) => pair.length === 2 && pair[0] === player) - count((pair) => pair[1] === player),
    ),
  };
}
type Past = ReturnType<typeof pastOf>;

/** Repeats, players pushed past two first moves from even, and squared gaps in score. */
function faultsOf(pairs: number[][], { met, lead, points }: Past) {
  const lowest = Math.min(...pairs.flat().map((player) => points[player]));
  const games = pairs.filter(({ length }) => length === 2);
  return [
    sum(games.map(([one, other]) => met[one][other])),
    games.filter(([first, second]) => lead[first] >= 2 || lead[second] <= -2).length,
    sum(pairs.map(([one, other]) => (points[one] - (points[other] ?? lowest)) ** 2)),
  ];
}

function* everyPairing(players: number[], past: Past): Generator<number[][]> {
  if (players.length === 0) yield [];
  else if (players.length % 2 === 1) {
    const fewest = Math.min(...players.map((player) => past.byes[player]));
    for (const odd of players.filter((player) => past.byes[player] === fewest)) {
      for (const rest of everyPairing(
        players.filter((player) => player !== odd),
        past,
      ))
        yield [...rest, [odd]];
    }
  } else {
    const [one, ...others] = players;
    for (const other of others) {
      const game = past.lead[one] <= past.lead[other] ? [one, other] : [other, one];
      for (const rest of everyPairing(
        others.filter((player) => player !== other),
        past,
      ))
        yield [game, ...rest];
    }
  }
}

function leastFaults(players: number[], past: Past) {
  const all = [...everyPairing(players, past)].map((pairs) => faultsOf(pairs, past));
  return all.sort((one, other) => one[0] - other[0] || one[1] - other[1] || one[2] - other[2])[0];
}

function endAtRandom(cup: TestTournament, games = cup.running) {
  for (const game of games) cup.end(game, { winner: pick(["first", "first", "second", "second", "draw"], cup.random) });
}

/** Now and then, someone of the first `among` members enters or withdraws. */
function comeAndGo(cup: TestTournament, among: number) {
  while (cup.state.status !== "finished" && cup.random(3) === 0) {
    const type = activePlayers(cup.state).length > 2 && cup.random(2) === 0 ? "withdraw" : "enter";
    cup.do({ type }, personAt(cup.random(among)));
  }
}

function playSwiss(
  cup: TestTournament,
  among: number,
  check: (pairs: number[][], past: Past, active: number[]) => void,
) {
  while (cup.state.status !== "finished") {
    const [past, active] = [pastOf(cup), activePlayers(cup.state)];
    const pairs = cup.pair().map(({ players }) => [...players]);
    expect(pairs.flat().sort(ascending)).toEqual(active.toSorted(ascending));
    const byes = pairs.filter(({ length }) => length === 1).map(([odd]) => past.byes[odd]);
    expect(byes).toEqual(active.length % 2 ? [Math.min(...active.map((player) => past.byes[player]))] : []);
    check(pairs, past, active);
    endAtRandom(cup);
    comeAndGo(cup, among);
  }
}

describe("Swiss", () => {
  test("in a small field, no other pairing is better", () => {
    const sizes = fc.integer({ min: 2, max: 9 });
    const property = fc.property(sizes, fc.integer({ min: 1, max: 11 }), seeds, (players, rounds, seed) => {
      playSwiss(new TestTournament(players, { rounds }, seed), Math.min(players + 2, 10), (pairs, past, active) => {
        expect(faultsOf(pairs, past)).toEqual(leastFaults(active, past));
      });
    });
    fc.assert(property, { numRuns: 80 });
  });

  test.each(range(59).map((index) => index + 2))(
    "%i players meet nobody twice, and begin about half of their games",
    (players) => {
      const property = fc.property(seeds, (seed) => {
        const cup = new TestTournament(players, { rounds: Math.min(9, Math.ceil(players / 4)) }, seed);
        playSwiss(cup, players + 4, (pairs, past, active) => {
          if (active.length <= 10) expect(faultsOf(pairs, past)).toEqual(leastFaults(active, past));
          else expect(faultsOf(pairs, past).slice(0, 2)).toEqual([0, 0]);
        });
        if (players > 12) expect(Math.max(...pastOf(cup).lead.map(Math.abs))).toBeLessThanOrEqual(2);
      });
      fc.assert(property, { numRuns: 1 });
    },
  );

  test("the quick search of a large field does as well as the full one", () => {
    const cup = new TestTournament(131, { rounds: 7 });
    while (cup.state.status !== "finished") {
      const job = pairingJob(cup.state, new Map(), 0, cup.random);
      if (job.method !== "swiss") throw new Error(job.method);
      const past = pastOf(cup);
      expect(faultsOf(pairSwiss(job.ranked), past)).toEqual(faultsOf(pairSwiss(job.ranked, Infinity), past));
      endAtRandom(
        cup,
        cup.pair().filter(({ table }) => table),
      );
    }
  });

  test("a large field still keeps the rules when everyone near in rank has been met, or is due to begin too", () => {
    const size = 103;
    const isFar = (one: number, other: number) =>
      Math.abs(one - other) > 22 && Math.abs(Math.abs(one - other) - 51) > 5;
    const ranked = range(size).map((player) => ({
      player,
      points: 0,
      opponents: range(size).filter((other) => other !== player && !isFar(player, other)),
      firstMoveLead: player < 51 ? 2 : -2,
      beganLastGame: false,
      byes: player === 70 ? 0 : 1,
    }));
    const pairs = pairSwiss(ranked);
    expect(pairs.flat().sort(ascending)).toEqual(range(size));
    expect(pairs.pop()).toEqual([70]);
    expect(pairs.filter(([first, second]) => !isFar(first, second) || first < 51 || second >= 51)).toEqual([]);
  });

  test("the first round sets the top half against the bottom half, and the bye goes to the unrated", () => {
    const seeding = new Map([3, 0, 5, 1, 6, 4].map((player, rank) => [personAt(player), 2000 - rank]));
    const games = new TestTournament(7).pair(seeding);
    expect(games.map(({ players }) => players)).toEqual([[3, 1], [6, 0], [5, 4], [2]]);
  });

  test("the last round can set first against second, though they have met", () => {
    const cup = new TestTournament(4, { game: "crossword", rounds: 3, lastRoundByRank: true });
    cup.play([0, 1, { winner: "first", scores: [400, 399] }], [2, 3, { winner: "first", scores: [400, 390] }]);
    cup.play([2, 0, { winner: "second", scores: [300, 400] }], [3, 1, { winner: "second", scores: [300, 500] }]);
    expect(cup.pair().map(({ players }) => players.toSorted())).toEqual([
      [0, 1],
      [2, 3],
    ]);
  });
});

describe("round robin", () => {
  const sizes = [...range(19).map((index) => index + 2), 33, 60];

  test.each(sizes)("%i players meet once or twice, in the fewest rounds, with first moves shared", (players) => {
    for (const cycles of players > 20 ? [1] : [1, 2]) {
      const cup = new TestTournament(players, { format: "roundRobin", double: cycles === 2 });
      const lead = range(players).map(() => 0);
      while (cup.state.status !== "finished") {
        const pairs = cup.pair().map((game) => game.players);
        expect(pairs.flat().sort(ascending)).toEqual(range(players));
        for (const [first, second] of pairs.filter(({ length }) => length === 2)) {
          lead[first]++;
          lead[second]--;
        }
        expect(Math.max(...lead.map(Math.abs))).toBeLessThanOrEqual(2);
        endAtRandom(cup);
      }
      const { met, byes } = pastOf(cup);
      expect(met).toEqual(range(players).map((one) => range(players).map((other) => (one === other ? 0 : cycles))));
      expect(byes).toEqual(range(players).map(() => (players % 2) * cycles));
      expect(lead.map(Math.abs)).toEqual(range(players).map(() => (cycles === 1 && players % 2 === 0 ? 1 : 0)));
      expect(cup.state.round).toBe((players - 1 + (players % 2)) * cycles);
    }
  });

  test("with late entries and withdrawals, everyone can still win the same number of points", () => {
    const property = fc.property(fc.integer({ min: 2, max: 14 }), fc.boolean(), seeds, (players, double, seed) => {
      const cup = new TestTournament(players, { format: "roundRobin", double }, seed);
      while (cup.state.status !== "finished") {
        const active = activePlayers(cup.state);
        const games = cup.pair();
        const paired = games.flatMap((game) => game.players);
        expect(new Set(paired).size).toBe(paired.length);
        expect(active).toEqual(expect.arrayContaining(games.flatMap((game) => (game.table ? game.players : []))));
        endAtRandom(cup);
        comeAndGo(cup, players + 2);
      }
      const { field } = cup.state;
      const { met, lead } = pastOf(cup);
      const meetings = field.flatMap((one, index) => field.slice(0, index).map((other) => met[one][other]));
      expect(new Set(meetings)).toEqual(new Set([double ? 2 : 1]));
      expect(Math.max(...lead.map(Math.abs))).toBeLessThanOrEqual(double ? 0 : 1);
      expect(new Set(standingsOf(cup.state).map(({ wins, draws, losses }) => wins + draws + losses)).size).toBe(1);
    });
    fc.assert(property, { numRuns: 60 });
  });

  test("a league starts every game at once, and a latecomer's too", () => {
    const cup = new TestTournament(4, { format: "roundRobin", allAtOnce: true, double: true });
    expect(cup.pair().filter(({ table }) => table)).toHaveLength(12);
    expect(pairsItselfAt(cup.state)).toBeUndefined();
    cup.do({ type: "enter" }, personAt(4));
    expect(pairsItselfAt(cup.state)).toBe(cup.now);
    expect(cup.pair().map(({ players }) => players.includes(4))).toEqual(Array(8).fill(true));
  });
});

describe("non-stop", () => {
  test("pairs whoever is free, never with their last opponent, and leaves no two waiting who could play", () => {
    const property = fc.property(fc.integer({ min: 2, max: 60 }), seeds, (players, seed) => {
      const cup = new TestTournament(players, { format: "nonStop", breakSeconds: 0 }, seed);
      const last = new Map<number, number>();
      for (const _ of range(15)) {
        const active = activePlayers(cup.state);
        const mayMeet = (one: number, other: number) =>
          active.length === 2 || (last.get(one) !== other && last.get(other) !== one);
        for (const [one, other = -1] of cup.pair().map((game) => game.players)) {
          expect([active.includes(one), active.includes(other), mayMeet(one, other)]).toEqual([true, true, true]);
          last.set(one, other).set(other, one);
        }
        const busy = cup.running.flatMap((game) => game.players);
        expect(new Set(busy).size).toBe(busy.length);
        const free = active.filter((player) => !busy.includes(player));
        expect(free.filter((one) => free.some((other) => other !== one && mayMeet(one, other)))).toEqual([]);
        cup.now += 20 * SECOND;
        endAtRandom(
          cup,
          cup.running.filter(() => cup.random(3) === 0),
        );
        comeAndGo(cup, players + 3);
      }
    });
    fc.assert(property, { numRuns: 40 });
  });

  test("winners meet winners, after a rest", () => {
    const cup = new TestTournament(8, { format: "nonStop" });
    const winners = cup.pair().map(({ players }) => players[0]);
    for (const game of cup.running) cup.end(game, { winner: "first" });
    expect([cup.pair(), pairsItselfAt(cup.state)]).toEqual([[], 10 * SECOND]);
    cup.now += 10 * SECOND;
    const winnersAtEach = cup.pair().map(({ players }) => players.filter((each) => winners.includes(each)).length);
    expect(winnersAtEach).toEqual([2, 2, 0, 0]);
  });

  test("someone left waiting gets the bot, if the organiser chose one", () => {
    const cup = new TestTournament(2, { format: "nonStop", odd: "easy" });
    cup.pair();
    cup.do({ type: "enter" }, personAt(2));
    expect([cup.pair(), pairsItselfAt(cup.state)]).toEqual([[], MINUTE / 2]);
    cup.now += MINUTE / 2;
    expect(cup.pair()).toMatchObject([{ players: [2], table: expect.any(String), result: undefined }]);
  });
});

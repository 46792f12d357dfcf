import { itemAt, range, sum } from "../../lib/list.ts";
import { type Contender, type Pair, timesMet } from "./contender.ts";

/** Two indices into the field, the lower first. */
type Meeting = readonly [number, number];

/** The rounds of the circle method. With an odd number of players, each sits out one. */
function circleRounds(players: number): Meeting[][] {
  const turning = players % 2 === 0 ? players - 1 : players;
  return range(turning).map((round) =>
    range(turning).flatMap((one): Meeting[] => {
      const opposite = (round - one + turning) % turning;
      const other = opposite === one ? turning : opposite;
      return one < other && other < players ? [[one, other]] : [];
    }),
  );
}

/**
 * The rounds that it still takes for everyone to have met everyone `cycles` times. `field` is in the order of entry.
 * Nothing is kept between calls, so a late entry simply gives a larger circle, less the games already played.
 */
export function remainingRounds(field: readonly Contender[], cycles: number): Pair[][] {
  const met = field.map((one) => field.map((other) => timesMet(one, other)));
  const owed = ([one, other]: Meeting): number => cycles - itemAt(itemAt(met, one), other);
  const circle = circleRounds(field.length);

  function play([one, other]: Meeting): Pair {
    const before = itemAt(itemAt(met, one), other);
    itemAt(met, one)[other] = before + 1;
    // By this parity everyone begins half of their games, whoever enters later. A return game swaps it.
    const [first, second] = (one + other + before) % 2 === 1 ? [one, other] : [other, one];
    return [itemAt(field, first).player, itemAt(field, second).player];
  }

  const rounds: Pair[][] = [];
  for (;;) {
    const debts = circle.map((meetings) => sum(meetings.map(owed)));
    const greatest = Math.max(0, ...debts);
    if (greatest === 0) return rounds;
    const fullest = itemAt(circle, debts.indexOf(greatest));
    // Those whose game of this round has been played already may owe each other one.
    rounds.push(withoutClashes([...fullest, ...circle.flat()].filter((meeting) => owed(meeting) > 0)).map(play));
  }
}

function withoutClashes(meetings: readonly Meeting[]): Meeting[] {
  const busy = new Set<number>();
  return meetings.filter(([one, other]) => {
    if (busy.has(one) || busy.has(other)) return false;
    busy.add(one).add(other);
    return true;
  });
}

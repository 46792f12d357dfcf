import type { Ranker } from "../../src/bots/crossword/ranker.ts";
import { FEWEST_IN_BAG_TO_EXCHANGE, RACK_SIZE, TILE_SETS, type Tiles } from "../../src/games/crossword/tiles.ts";
import { type Random, shuffled } from "../../src/lib/random.ts";

/** A good player never keeps some leaves, so one in this many is swapped for random tiles, to learn how bad they are. */
const TURNS_PER_RANDOM_LEAVE = 5;

/** Ends a game in which both sides keep exchanging. */
const MOST_TURNS = 60;

/**
 * Plays both sides of a game until the bag runs low, where a leave stops mattering in the usual way. Each leave is
 * reported with the value of the best move that it led to on its holder's next turn.
 */
export function playGame(ranker: Ranker, random: Random, report: (leave: Tiles, nextValue: number) => void): void {
  const grid = ranker.generator.newGrid();
  const bag = shuffled([...TILE_SETS[ranker.language].tiles], random);
  const draw = (count: number): Tiles => bag.splice(0, count).join("");
  const putBack = (tiles: Tiles): void => {
    for (const tile of tiles) bag.splice(random(bag.length + 1), 0, tile);
  };

  let mover: Side = { rack: draw(RACK_SIZE) };
  let waiter: Side = { rack: draw(RACK_SIZE) };
  for (let turn = 0; turn < MOST_TURNS && bag.length >= FEWEST_IN_BAG_TO_EXCHANGE; turn++) {
    const unseen = bag.join("") + waiter.rack;
    const move = ranker.best({ grid, rack: mover.rack, unseen, bagSize: bag.length, mayExchange: true });
    if (mover.leave !== undefined) report(mover.leave, move.value);
    grid.follow(grid, move.placements);

    let { leave } = move;
    if (random(TURNS_PER_RANDOM_LEAVE) === 0) {
      putBack(leave);
      leave = draw(random(RACK_SIZE));
    }
    const rack = leave + draw(RACK_SIZE - leave.length);
    putBack(move.exchanged);
    [mover, waiter] = [waiter, { rack, leave }];
  }
}

interface Side {
  readonly rack: Tiles;
  /** The part of the rack that was kept from the turn before. */
  readonly leave?: Tiles;
}

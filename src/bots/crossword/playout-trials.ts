import { RACK_SIZE, rackValue, type Tiles } from "../../games/crossword/tiles.ts";
import { itemAt, sum } from "../../lib/list.ts";
import { type Random, shuffled } from "../../lib/random.ts";
import { worthOfLead } from "./chances.ts";
import type { Grid } from "./grid.ts";
import { isPlay, type Move } from "./move.ts";
import type { Ranker } from "./ranker.ts";
import type { Trials } from "./simulation.ts";
import { leadOf, type Side, type Turn } from "./turn.ts";

/** Real players will not follow a playout, so its result is trusted only as if this many tiles were still to play. */
const TILES_OF_DOUBT = 3;

/** For the last few tiles in the bag: plays the game out after each move, every side taking its best static move. */
export class PlayoutTrials implements Trials {
  readonly weightOfStaticValue = 6;
  readonly #ranker: Ranker;
  readonly #turn: Turn;
  readonly #sides: readonly Side[];
  readonly #random: Random;
  readonly #grid: Grid;

  /** `sides` has the mover first, then the others in turn. */
  constructor(ranker: Ranker, turn: Turn, sides: readonly Side[], random: Random) {
    this.#ranker = ranker;
    this.#turn = turn;
    this.#sides = sides;
    this.#random = random;
    this.#grid = ranker.generator.newGrid();
  }

  staticWorth(move: Move): number {
    return worthOfLead(leadOf(this.#sides.map(({ score }) => score)) + move.value, this.#turn.unseen.length);
  }

  run(moves: readonly Move[]): number[] {
    const unseen = shuffled([...this.#turn.unseen], this.#random);
    const rivalRacks = this.#sides.slice(1).map(({ rackSize }) => unseen.splice(0, rackSize).join(""));
    return moves.map((move) => {
      const scores = this.#playOut(move, [this.#turn.rack, ...rivalRacks], unseen.join(""));
      return worthOfLead(leadOf(scores), TILES_OF_DOUBT);
    });
  }

  /** The final scores. */
  #playOut(first: Move, racks: Tiles[], dealtBag: Tiles): number[] {
    const grid = this.#grid;
    const scores = this.#sides.map(({ score }) => score);
    let bag = dealtBag;
    let move = first;
    let passes = 0;
    grid.follow(this.#turn.grid, []);
    for (let side = 0; ; ) {
      grid.follow(grid, move.placements);
      const drawn = bag.slice(0, RACK_SIZE - move.leave.length);
      bag = bag.slice(drawn.length) + move.exchanged;
      racks[side] = move.leave + drawn;
      scores[side] = itemAt(scores, side) + move.score;
      passes = isPlay(move) ? 0 : passes + 1;
      if (racks[side] === "" || passes === racks.length) return this.#settle(scores, racks);

      side = (side + 1) % racks.length;
      const unseen = bag + racks.toSpliced(side, 1).join("");
      move = this.#ranker.best({ grid, rack: itemAt(racks, side), unseen, bagSize: bag.length, mayExchange: false });
    }
  }

  #settle(scores: readonly number[], racks: readonly Tiles[]): number[] {
    const losses = racks.map((rack) => rackValue(this.#ranker.language, rack));
    return scores.map((score, side) => score + (racks[side] === "" ? sum(losses) : -itemAt(losses, side)));
  }
}

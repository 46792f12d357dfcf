import { without } from "../../src/games/crossword/tiles.ts";
import { type Random, seededRandom } from "../../src/lib/random.ts";

/** Deals the given tiles from a full bag, and is an ordinary seeded source before and after. */
export function dealing(wanted: string, bag: string): Random {
  const ordinary = seededRandom(1);
  let [queue, left] = [wanted, bag];
  return (bound) => {
    const [tile] = queue;
    if (!tile || bound !== left.length) return ordinary(bound);
    const index = left.indexOf(tile);
    [queue, left] = [queue.slice(1), without(left, tile)];
    return index;
  };
}

import { itemAt, range } from "../../lib/list.ts";
import { pick, type Random, shuffled } from "../../lib/random.ts";
import type { Seat } from "../game.ts";
import type { RandomPlayer } from "../games.testing.ts";
import type { CrosswordAction } from "./actions.ts";
import { exchangeRefusal } from "./decide.ts";
import { CENTRE, type Direction, SQUARES, type Square, shifted } from "./layout.ts";
import { type Placement, scorePlay } from "./play.ts";
import { type CrosswordState, challengers, playerAt } from "./state.ts";
import { BLANK, TILE_SETS } from "./tiles.ts";

const DIRECTIONS: Direction[] = ["across", "down"];
const TRIES_TO_PLACE = 20;

/** Lays tiles legally but spells nothing, and appeals whatever the list lacks. Most votes accept. */
export const randomCrosswordPlayer: RandomPlayer<CrosswordState, CrosswordAction> = (state, seat, random) => {
  const chance = (percent: number) => random(100) < percent;
  const { pending } = state;
  if (challengers(state).includes(seat) && (chance(15) || (!pending && seat !== state.toMove))) {
    return { type: "challenge" };
  }
  if (pending) {
    if (pending.kind !== "held" && chance(5)) return { type: "vote", vote: "refuse" };
    return { type: "vote", vote: pending.kind === "appeal" && chance(20) ? "abstain" : "accept" };
  }
  if (chance(4)) return { type: "pass" };
  if (chance(6) && !exchangeRefusal(state, seat)) {
    return { type: "exchange", tiles: someTiles(state, seat, random).join("") };
  }
  for (let tries = 0; tries < TRIES_TO_PLACE; tries++) {
    const placements = randomPlacements(state, seat, random);
    if (scorePlay(state.settings.language, state.board, placements).ok) {
      return { type: "play", placements, appeal: true };
    }
  }
  return { type: "pass" };
};

function someTiles(state: CrosswordState, seat: Seat, random: Random) {
  const { rack } = playerAt(state, seat);
  return shuffled([...rack], random).slice(0, 1 + random(rack.length));
}

/** Fills the free squares from at or just beside a tile onwards, in either sense. */
function randomPlacements(state: CrosswordState, seat: Seat, random: Random) {
  const taken = range(SQUARES).filter((square) => state.board[square]);
  const beside = () => shifted(pick(taken, random), pick(DIRECTIONS, random), random(3) - 1);
  const [direction, step] = [pick(DIRECTIONS, random), pick([1, -1], random)];
  const tiles = someTiles(state, seat, random);
  const placements: Placement[] = [];
  let square: Square | undefined = taken.length === 0 ? CENTRE : beside();
  for (; square !== undefined && placements.length < tiles.length; square = shifted(square, direction, step)) {
    if (state.board[square]) continue;
    const tile = itemAt(tiles, placements.length);
    const letter = tile === BLANK ? pick([...TILE_SETS[state.settings.language].alphabet], random) : tile;
    placements.push({ square, letter, blank: tile === BLANK });
  }
  return placements;
}

import { pick } from "../../lib/random.ts";
import type { RandomPlayer } from "../games.testing.ts";
import { geometryOf, neighboursOf } from "./geometry.ts";
import { EMPTY, type GomokuAction, type GomokuState } from "./state.ts";
import { threatenedCells } from "./threats.ts";

/** Often builds on its own stones, so that games in a large cube end soon. Now and then it tries a taken cell. */
export const randomGomokuPlayer: RandomPlayer<GomokuState, GomokuAction> = (state, seat, random) => {
  if (state.swapOffered && random(2) === 0) return { type: "swap" };
  const threats = random(8) === 0 ? threatenedCells(state) : [];
  if (threats.length > 0) return { type: "place", cell: pick(threats, random).cell };

  const { stones } = state;
  const anywhere = random(stones.length);
  if (random(20) === 0) return { type: "place", cell: anywhere };
  const firstFrom = (holder: number) =>
    Math.max(stones.indexOf(holder, anywhere), stones.lastIndexOf(holder, anywhere));
  const own = firstFrom(seat);
  const neighbours = own < 0 || random(4) === 0 ? [] : neighboursOf(geometryOf(state.settings), own);
  const beside = neighbours.filter((cell) => stones[cell] === EMPTY);
  return { type: "place", cell: beside.length > 0 ? pick(beside, random) : firstFrom(EMPTY) };
};

import * as v from "valibot";
import type { Position } from "../../games/crossword/cgp.ts";
import { settingsSchema } from "../../games/crossword/settings.ts";
import { initialState, playerAt, unseenTiles } from "../../games/crossword/state.ts";
import { hidden, RACK_SIZE } from "../../games/crossword/tiles.ts";
import type { Language } from "../../games/game.ts";
import type { WordGraph } from "../../words/graph.ts";
import type { Budget } from "../bot.ts";
import { EndgameSearch } from "./endgame.ts";
import type { Move } from "./move.ts";
import { NodeBudget } from "./node-budget.ts";
import { rankerFor } from "./ranker.ts";
import { endgameOf, turnOf } from "./turn.ts";

const MOVES_STUDIED = 10;
const ENDGAME_NODES = 4_000_000;

export interface StudiedPosition {
  /** The best first. */
  readonly moves: Move[];
  readonly rankedBy: "leave" | "endgame" | "score";
}

/** Takes the position for one of a two-player game. */
export function studyPosition(
  { board, rack }: Position,
  language: Language,
  words: WordGraph,
  budget: Budget,
): StudiedPosition {
  const state = { ...initialState(v.parse(settingsSchema, { language }), 2), board: [...board] };
  playerAt(state, 0).rack = rack;
  playerAt(state, 1).rack = hidden(Math.min(RACK_SIZE, unseenTiles(state, 0).length));
  const ranker = rankerFor(language, words);
  const turn = turnOf(state, 0, ranker.generator);

  const endgame = turn.unseen === "" ? undefined : endgameOf(state, 0, turn);
  if (endgame) {
    const search = new EndgameSearch(ranker, new NodeBudget(ranker.generator, ENDGAME_NODES, budget));
    return { moves: [...search.solve(endgame, MOVES_STUDIED).best], rankedBy: "endgame" };
  }
  // A leave cannot be valued without the whole rack.
  if (rack.length < RACK_SIZE) return { moves: ranker.topScoring(turn.grid, rack, MOVES_STUDIED), rankedBy: "score" };
  return { moves: ranker.rank(turn, MOVES_STUDIED), rankedBy: "leave" };
}

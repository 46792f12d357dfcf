import type { CrosswordState } from "../../games/crossword/state.ts";
import { rackValue, TILE_SETS } from "../../games/crossword/tiles.ts";
import type { Language, Seat } from "../../games/game.ts";
import { range } from "../../lib/list.ts";
import { type Random, shuffled } from "../../lib/random.ts";
import { everydayGraph } from "../../words/built-in.ts";
import { hasWord, type WordGraph } from "../../words/graph.ts";
import { type Move, playOf, withoutPlaying } from "./move.ts";
import { rankerFor } from "./ranker.ts";
import { turnOf } from "./turn.ts";

const LONGEST_EASY_WORD = 6;

/** Each turn aims at a score between these, counted in tiles of average value so that it suits every tile set. */
const AIM = { least: 3, most: 7 } as const;

/** Words of two letters choke the board, which would make the game hard for a beginner in another way. */
const SHORTEST_PREFERRED_WORD = 3;

/** A short, everyday word for a modest score. Every word that it forms is also in the table's own list. */
export function easyMove(state: CrosswordState, seat: Seat, words: WordGraph, random: Random): Move {
  const { language } = state.settings;
  const ranker = rankerFor(language, everydayGraph(language));
  const turn = turnOf(state, seat, ranker.generator);
  const plays = ranker.generator.generate(turn.grid, turn.rack);
  const aim = aimedScore(language, random);
  const miss = (play: number): number => Math.abs(plays.score(play) - aim);

  let fallback: Move | undefined;
  for (const play of shuffled(range(plays.count), random).sort((one, other) => miss(one) - miss(other))) {
    if (fallback && miss(play) > aim) break;
    const move = ranker.moveOf(play, turn.grid);
    const formed = playOf(move, language, state.board).words.map(({ word }) => word);
    if (!formed.every((word) => word.length <= LONGEST_EASY_WORD && hasWord(words, word))) continue;
    if (formed.some((word) => word.length >= SHORTEST_PREFERRED_WORD)) return move;
    fallback ??= move;
  }
  return fallback ?? withoutPlaying(turn);
}

function aimedScore(language: Language, random: Random): number {
  const { tiles } = TILE_SETS[language];
  const averageTile = rackValue(language, tiles) / tiles.length;
  const least = Math.round(AIM.least * averageTile);
  return least + random(Math.round(AIM.most * averageTile) - least + 1);
}

import { scorePlay, type Word } from "../../games/crossword/play.ts";
import type { CrosswordState } from "../../games/crossword/state.ts";
import { rackValue, TILE_SETS } from "../../games/crossword/tiles.ts";
import type { Language, Seat } from "../../games/game.ts";
import { range } from "../../games/list.ts";
import { type Random, shuffled } from "../../games/random.ts";
import { everydayGraph } from "../../words/built-in.ts";
import { hasWord, type WordGraph } from "../../words/graph.ts";
import { generatorFor } from "./generator.ts";
import { type Move, withoutPlaying } from "./move.ts";
import { turnOf } from "./turn.ts";

export const LONGEST_EASY_WORD = 6;

/** Each turn aims at a score between these, counted in tiles of average value so that it suits every tile set. */
const AIM = { least: 3, most: 7 } as const;

/** Words of two letters choke the board, which would make the game hard for a beginner in another way. */
const SHORTEST_PREFERRED_WORD = 3;

/** A short, everyday word for a modest score. Every word that it forms is also in the table's own list. */
export function easyMove(state: CrosswordState, seat: Seat, words: WordGraph, random: Random): Move {
  const { language } = state.settings;
  const generator = generatorFor(language, everydayGraph(language));
  const turn = turnOf(state, seat, generator);
  const plays = generator.generate(turn.grid, turn.rack);
  const aim = aimedScore(language, random);
  const miss = (play: number): number => Math.abs(plays.score(play) - aim);
  const isEasy = ({ word }: Word): boolean => word.length <= LONGEST_EASY_WORD && hasWord(words, word);

  let fallback: Move | undefined;
  for (const play of shuffled(range(plays.count), random).sort((one, other) => miss(one) - miss(other))) {
    if (fallback && miss(play) > aim) break;
    const placements = plays.placements(play, turn.grid);
    const scored = scorePlay(language, state.board, placements);
    if (!scored.ok || !scored.value.words.every(isEasy)) continue;
    const { score } = scored.value;
    const move = { placements, exchanged: "", leave: generator.rack.tilesOf(plays.kept(play)), score, value: score };
    if (scored.value.words.some(({ word }) => word.length >= SHORTEST_PREFERRED_WORD)) return move;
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

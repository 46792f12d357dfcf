import type { CrosswordState } from "../../games/crossword/state.ts";
import type { Seat } from "../../games/game.ts";
import { itemAt, range } from "../../lib/list.ts";
import { type Random, randomFraction, seededRandom } from "../../lib/random.ts";
import { everydayGraph } from "../../words/built-in.ts";
import { hasWord, type WordGraph } from "../../words/graph.ts";
import type { Thinking } from "../bot.ts";
import type { Grid } from "./grid.ts";
import type { Skill } from "./levels.ts";
import { type Move, playOf, withoutPlaying } from "./move.ts";
import type { PlayList } from "./play-list.ts";
import { rankerFor } from "./ranker.ts";
import { turnOf } from "./turn.ts";

/** How readily a play is noticed, by its tiles from one to seven. Single tiles are held back, as they choke the board. */
const EASE_BY_TILES = [0.3, 1, 1, 0.7, 0.4, 0.2, 0.1];
/** Each further word that a play forms multiplies its ease by this. */
const EASE_OF_CROSS_WORD = 0.4;
/** People have good days and bad, and good turns and bad. Each multiplies or divides the plays noticed by up to this. */
const SWING = { ofGame: 12, ofTurn: 30 } as const;

/** The best-scoring play that a player of this skill finds. Every word that it forms is in the table's own list. */
export function noticedMove(
  state: CrosswordState,
  seat: Seat,
  skill: Skill,
  words: WordGraph,
  thinking: Thinking,
): Move {
  const { language } = state.settings;
  const { random, gameSeed } = thinking;
  const form = gameSeed === undefined ? 0 : swing(seededRandom(gameSeed));
  const rareWords = skill.rareWords + form * Math.min(skill.rareWords, 1 - skill.rareWords);
  const notices = skill.notices[language] * SWING.ofGame ** form * SWING.ofTurn ** swing(random);

  const vocabulary = randomFraction(random) < rareWords ? words : everydayGraph(language, skill.grade);
  const ranker = rankerFor(language, vocabulary);
  const turn = turnOf(state, seat, ranker.generator);
  const plays = ranker.generator.generate(turn.grid, turn.rack);

  const later = inOrderOfNoticing(plays, turn.grid, random);
  const noticed = later.splice(0, Math.round(notices));
  noticed.sort((one, other) => plays.score(other) - plays.score(one));
  // With nothing playable among those, it looks on until it finds something.
  for (const play of [...noticed, ...later]) {
    const move = ranker.moveOf(play, turn.grid);
    const formed = playOf(move, language, state.board).words;
    if (formed.every(({ word }) => hasWord(words, word))) return move;
  }
  return withoutPlaying(turn);
}

/** From -1 to 1. */
function swing(random: Random): number {
  return 2 * randomFraction(random) - 1;
}

/** A weighted shuffle: each play comes to mind after a random wait, which is longer the harder it is to see. */
function inOrderOfNoticing(plays: PlayList, grid: Grid, random: Random): number[] {
  const order = range(plays.count);
  const waits = order.map((play) => {
    const ease = itemAt(EASE_BY_TILES, plays.tileCount(play) - 1) * EASE_OF_CROSS_WORD ** plays.crossWords(play, grid);
    return -Math.log(1 - randomFraction(random)) / ease;
  });
  return order.sort((one, other) => (waits[one] ?? 0) - (waits[other] ?? 0));
}

import type { CrosswordAction, Vote } from "../../games/crossword/actions.ts";
import type { CrosswordEvent } from "../../games/crossword/events.ts";
import type { Play } from "../../games/crossword/play.ts";
import type { CrosswordSettings } from "../../games/crossword/settings.ts";
import { type CrosswordState, challengers, type PendingPlay } from "../../games/crossword/state.ts";
import type { BotLevel, Seat } from "../../games/game.ts";
import { itemAt } from "../../lib/list.ts";
import { pick, type Random } from "../../lib/random.ts";
import { builtInGraph } from "../../words/built-in.ts";
import { hasWord, type WordGraph } from "../../words/graph.ts";
import type { Bot, Thinking } from "../bot.ts";
import { expertMove } from "./expert.ts";
import { SKILLS } from "./levels.ts";
import { actionOf, type Move } from "./move.ts";
import { noticedMove } from "./noticing.ts";
import { rankerFor } from "./ranker.ts";
import { reviewTurn } from "./review.ts";
import { scorelessTurnLoses, turnOf } from "./turn.ts";

/** Moves that tie for best are drawn among this many at most. */
const MOST_TIES = 4;

export const crosswordBot: Bot<CrosswordSettings, CrosswordState, CrosswordAction, CrosswordEvent> = {
  choose(state, seat, level, thinking): CrosswordAction | undefined {
    const words = thinking.words ?? builtInGraph(state.settings.language);
    if (shouldChallenge(state, seat, words)) return { type: "challenge" };
    if (state.pending) return { type: "vote", vote: voteOn(state.pending, words) };
    if (seat !== state.toMove) return undefined;
    return actionOf(chooseMove(state, seat, level, words, thinking));
  },

  review: (game, eventIndex, { words, budget }) =>
    reviewTurn(game, eventIndex, words ?? builtInGraph(game.settings.language), budget),
};

function isAllListed(play: Play, words: WordGraph): boolean {
  return play.words.every(({ word }) => hasWord(words, word));
}

function shouldChallenge(state: CrosswordState, seat: Seat, words: WordGraph): boolean {
  const { challengeable } = state;
  return challengeable !== null && challengers(state).includes(seat) && !isAllListed(challengeable.play, words);
}

/** An appeal asks whether the list is wrong, which a bot cannot know. */
function voteOn({ kind, play }: PendingPlay, words: WordGraph): Vote {
  if (kind === "appeal") return "abstain";
  return isAllListed(play, words) ? "accept" : "refuse";
}

function chooseMove(state: CrosswordState, seat: Seat, level: BotLevel, words: WordGraph, thinking: Thinking): Move {
  if (level !== "hard" && level !== "expert") return noticedMove(state, seat, SKILLS[level], words, thinking);
  const ranker = rankerFor(state.settings.language, words);
  const turn = turnOf(state, seat, ranker.generator);
  const safeTurn = { ...turn, mayExchange: turn.mayExchange && !scorelessTurnLoses(state, seat) };
  if (level === "hard") return pickBest(ranker.rank(safeTurn, MOST_TIES), thinking.random);
  return expertMove(state, seat, safeTurn, ranker, thinking);
}

function pickBest(ranked: readonly Move[], random: Random): Move {
  const ties = ranked.filter(({ value }) => value === itemAt(ranked, 0).value);
  return pick(ties, random);
}

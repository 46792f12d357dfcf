import type { Seat } from "../game.ts";
import type { LastMove, Performance, Scoring } from "../scoring.ts";
import { type CrosswordState, playerAt } from "./state.ts";

/** The figure is the final score. */
export const crosswordScoring: Scoring<CrosswordState> = {
  bestFigure: "highest",
  scoreboard: (state) => ({ scores: state.players.map(({ score }) => score), lastMove: lastMoveOf(state) }),
  performance,
};

function lastMoveOf({ lastTurn, lastPlay }: CrosswordState): LastMove | undefined {
  if (!lastTurn) return undefined;
  if (lastTurn.type !== "played") return { seat: lastTurn.seat, outcome: lastTurn.type };
  return { seat: lastTurn.seat, text: lastPlay?.play.words[0]?.word, points: lastPlay?.play.score };
}

function performance(state: CrosswordState, seat: Seat): Performance {
  const { score, bestPlay } = playerAt(state, seat);
  const isPlayedOut = state.resigned.length === 0 && state.ending?.reason !== "stopped";
  const word = bestPlay?.words[0]?.word;
  return {
    score,
    figure: isPlayedOut ? score : undefined,
    bestWord: bestPlay && word ? { word, points: bestPlay.score } : undefined,
  };
}

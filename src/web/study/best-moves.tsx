import type { VNode } from "preact";
import type { BestMoves } from "../../api/study.ts";
import { alphagram } from "../../games/crossword/notation.ts";
import { type Board, type Play, scorePlay } from "../../games/crossword/play.ts";
import type { TurnMove } from "../../games/crossword/review.ts";
import { signed, writeMove } from "../crossword/describe.ts";
import { chosenLanguage } from "./list.ts";
import { t } from "./messages/catalogue.ts";

export type StudiedMove = BestMoves["moves"][number];

export function playOf({ placements }: StudiedMove, board: Board): Play | undefined {
  const play = scorePlay(chosenLanguage(), board, placements);
  return play.ok ? play.value : undefined;
}

function turnMoveOf(move: StudiedMove, board: Board): TurnMove {
  const play = playOf(move, board);
  if (play) return { type: "play", play };
  return move.exchanged === "" ? { type: "pass" } : { type: "exchange", tiles: move.exchanged };
}

interface BestMoveListProps {
  readonly best: BestMoves;
  readonly board: Board;
  readonly shown: StudiedMove | undefined;
  onShow(move: StudiedMove): void;
}

export function BestMoveList({ best: { moves, rankedBy }, board, shown, onShow }: BestMoveListProps): VNode {
  const top = moves[0]?.value ?? 0;
  return (
    <>
      <p class="note" role="status">
        {moves.length === 0 ? t().position.noPlays : t().position.rankedBy[rankedBy]}
      </p>
      <ol class="study-moves" aria-label={t().position.ask}>
        {moves.map((move, index) => (
          <li key={index}>
            <button type="button" class="button small" aria-pressed={move === shown} onClick={() => onShow(move)}>
              <b translate={false}>{writeMove(turnMoveOf(move, board))}</b>
              <b>{move.score}</b>
              <small>{move.leave && t().position.keeps(alphagram(move.leave))}</small>
              <small>{top - move.value < 0.5 ? t().position.best : signed(-Math.round(top - move.value))}</small>
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}

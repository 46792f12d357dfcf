import type { RefObject, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { type PendingPlay, waitingOn } from "../../games/crossword/state.ts";
import { ICONS, Icon } from "../kit/icon.tsx";
import { announce } from "../kit/notices.tsx";
import { t } from "./messages/catalogue.ts";
import { type GameProps, nameAt, otherPeople } from "./props.ts";
import type { Turn } from "./use-turn.ts";

interface QuestionProps {
  readonly game: GameProps;
  readonly pending: PendingPlay;
}

interface AnswersProps extends QuestionProps {
  readonly turn: Turn;
  readonly grid: RefObject<HTMLElement | null>;
}

/** A play that awaits the others' answers. A held play shows no verdict: that takes a challenge. */
export function Question({ game, pending }: QuestionProps): VNode {
  const { kind, seat, play, unknown } = pending;
  const words = [...new Set(play.words.map(({ word }) => word))];
  const headline = t().question[kind](nameAt(game, seat), t().points(play.score));
  const awaited = waitingOn(game.state);
  const verdictOn = (word: string): string => (unknown.includes(word) ? t().notInList : t().inList);
  const lookOf = (word: string): string => (unknown.includes(word) ? "unknown" : "known");
  // Among many words, the signs say enough.
  const isSpeltOut = (word: string): boolean => words.length <= 2 || (unknown.length === 1 && unknown.includes(word));

  useEffect(() => {
    const verdicts = words.map((word) => (kind === "held" ? word : `${word}, ${verdictOn(word)}`));
    announce(`${headline} ${verdicts.join("; ")}.`);
  }, [game.state.turn]);

  const isAsked = awaited.some((voter) => voter === game.mySeat);
  return (
    <div class="crossword-status question">
      <p>{headline}</p>
      <ul class="crossword-words" aria-label={t().wordsFormed}>
        {words.map((word) => (
          <li key={word} class={kind === "held" ? undefined : lookOf(word)}>
            <b>{word}</b>
            {kind !== "held" && (
              <>
                <Icon shape={unknown.includes(word) ? ICONS.close : ICONS.check} />
                <span class={isSpeltOut(word) ? undefined : "visually-hidden"}>{verdictOn(word)}</span>
              </>
            )}
          </li>
        ))}
      </ul>
      {!isAsked && <p class="note">{t().awaiting(awaited.map((voter) => nameAt(game, voter)))}</p>}
    </div>
  );
}

export function Answers({ game, pending, turn, grid }: AnswersProps): VNode {
  const disabled = !game.mayAct || turn.sending !== undefined;
  // Alone, to abstain would be to refuse.
  const mayAbstain = pending.kind === "appeal" && otherPeople(game).length > 1;

  function button(label: string, kind: string, answer: () => void): VNode {
    function onClick(): void {
      // The buttons are about to go, and the board is what comes next.
      grid.current?.focus();
      answer();
    }
    return (
      <button type="button" class={`button ${kind}`} disabled={disabled} onClick={onClick}>
        {label}
      </button>
    );
  }

  return (
    <>
      {pending.kind === "held"
        ? button(t().challenge, "danger", turn.challenge)
        : button(t().refuse, "danger", () => turn.vote("refuse"))}
      {mayAbstain && button(t().abstain, "", () => turn.vote("abstain"))}
      {button(t().accept, "primary", () => turn.vote("accept"))}
    </>
  );
}

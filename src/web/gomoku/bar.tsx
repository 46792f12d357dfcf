import type { TargetedEvent, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Cell } from "../../games/gomoku/geometry.ts";
import { parseCell, writeCell } from "../../games/gomoku/notation.ts";
import { EMPTY } from "../../games/gomoku/state.ts";
import { ok } from "../../lib/result.ts";
import { announce, toast } from "../kit/notices.tsx";
import { usePressGuard } from "../kit/press-guard.ts";
import { SeatMark } from "../kit/seat-mark.tsx";
import type { MarkKind } from "./board-view.ts";
import { describeCell, noticeOf } from "./descriptions.ts";
import { t } from "./messages/words.ts";
import type { GomokuBoardProps, ViewProps } from "./props.ts";

interface BarProps extends GomokuBoardProps, ViewProps {
  readonly canMove: boolean;
  onPlace(cell: Cell): void;
  onSwap(): void;
}

/** Under the board: what needs saying about the position, and the buttons that make a move. */
export function Bar(props: BarProps): VNode {
  const { state, boardView, aim, players, mySeat, isLatest, isOver, canMove, onSwap } = props;
  const notice = noticeOf(props, boardView);
  const isLive = isLatest && !isOver;
  useEffect(() => {
    // Waits its turn, so as to be heard after the move that led to it.
    const timer = notice && isLive ? setTimeout(() => announce(notice)) : undefined;
    return () => clearTimeout(timer);
  }, [notice]);

  const pointedAt = aim.target === undefined ? undefined : describeCell(boardView, players, aim.target);
  const idle = canMove ? t().chooseCell : "";
  const unconfirmed = boardView.marks.find(({ kind }) => kind === "unconfirmed");
  const sending = unconfirmed && t().sending(writeCell(boardView.geometry, unconfirmed.cell));
  const maySwap = canMove && state.swapOffered;
  const guard = usePressGuard(maySwap);
  return (
    <div
      class="gomoku-bar"
      data-may-swap={maySwap}
      data-has-choice={aim.selected !== undefined && boardView.stones[aim.selected] === EMPTY}
      {...guard}
    >
      <p class={notice ? "gomoku-notice urgent" : "gomoku-notice"}>{sending ?? notice ?? pointedAt ?? idle}</p>
      <Shortcuts {...props} />
      {maySwap && (
        <button type="button" class="button gomoku-swap" onClick={onSwap}>
          {t().swap}
        </button>
      )}
      {mySeat !== undefined && isLive && !state.withdrawn.includes(mySeat) && <MoveForm {...props} />}
    </div>
  );
}

/** Buttons that bring the slice to the last stone and to the review's better move. */
function Shortcuts({ state, boardView, aim, review }: BarProps): VNode | null {
  if (state.outcome && !review) return null;
  const { lastMove, played, better } = t().shortcuts;
  const labels: Partial<Record<MarkKind, string>> = { last: review ? played : lastMove, fault: played, better };
  const marks = boardView.marks.filter(({ kind }) => labels[kind]);
  return (
    <>
      {marks.map(({ kind, cell, seat }) => (
        <button
          key={kind}
          type="button"
          class={`button small quiet gomoku-shortcut ${kind}`}
          onClick={() => aim.select(cell)}
        >
          <SeatMark seat={seat} />
          <span>
            <small>{labels[kind]}</small> {writeCell(boardView.geometry, cell)}
          </span>
        </button>
      ))}
    </>
  );
}

/** The button that confirms the selected cell, and a field in which a cell can be typed instead. */
function MoveForm({ boardView, aim, canMove, explain, onPlace }: BarProps): VNode {
  const { geometry, stones } = boardView;
  const [typed, setTyped] = useState("");

  function type(text: string): void {
    setTyped(text);
    const parsed = parseCell(geometry, text);
    if (parsed.ok) aim.select(parsed.value);
    else aim.deselect();
  }

  // What was typed gives way to a cell that is picked on the board.
  const typedCell = parseCell(geometry, typed);
  useEffect(() => {
    if (aim.selected !== undefined && !(typedCell.ok && typedCell.value === aim.selected)) setTyped("");
  }, [aim.selected]);

  function submit(event: TargetedEvent): void {
    event.preventDefault();
    const chosen = typed === "" && aim.selected !== undefined ? ok(aim.selected) : typedCell;
    if (!chosen.ok) {
      toast(explain(chosen.refusal));
    } else if (stones[chosen.value] !== EMPTY) {
      toast(explain({ code: "cellTaken", params: { cell: writeCell(geometry, chosen.value) } }));
    } else {
      setTyped("");
      onPlace(chosen.value);
    }
  }

  const free = aim.selected !== undefined && stones[aim.selected] === EMPTY ? aim.selected : undefined;
  return (
    <form class="gomoku-move" onSubmit={submit}>
      <input
        class="input"
        aria-label={t().typeCell}
        placeholder={t().typeCell}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={typed}
        onInput={(event) => type(event.currentTarget.value)}
      />
      <button type="submit" class="button primary" disabled={!canMove || (free === undefined && typed === "")}>
        {free === undefined ? t().place : `${t().place} ${writeCell(geometry, free)}`}
      </button>
    </form>
  );
}

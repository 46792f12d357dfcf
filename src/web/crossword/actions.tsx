import type { RefObject, VNode } from "preact";
import { ICONS, Icon } from "../kit/icon.tsx";
import { recall } from "./draft.ts";
import { t } from "./messages/catalogue.ts";
import { BagButton } from "./unseen.tsx";
import type { Hand } from "./use-hand.ts";
import { SHORTCUTS, shuffle } from "./use-keys.ts";
import type { Turn } from "./use-turn.ts";
import type { View } from "./view.ts";
import "./actions.css";

const EXCHANGE_ICON = "M7 20V5M3.5 8.5 7 5l3.5 3.5M17 4v15M13.5 15.5 17 19l3.5-3.5";
const PASS_ICON = "m5 6 6 6-6 6M13 6l6 6-6 6";

interface ToolProps {
  readonly shape: string;
  readonly label: string;
  readonly shortcut: string;
  readonly isEnabled: boolean;
  onClick(): void;
}

function Tool({ shape, label, shortcut, isEnabled, onClick }: ToolProps): VNode {
  return (
    <button
      type="button"
      class="button tool"
      title={`${label} (${shortcut})`}
      aria-keyshortcuts={shortcut}
      disabled={!isEnabled}
      onClick={onClick}
    >
      <Icon shape={shape} />
      {label}
    </button>
  );
}

interface ActionsProps {
  readonly view: View;
  readonly hand: Hand;
  readonly turn: Turn;
  readonly grid: RefObject<HTMLElement | null>;
}

export function Actions({ view, hand, turn, grid }: ActionsProps): VNode {
  const { trial, isMine, mayArrange } = turn;
  const arranging =
    hand.draft.laid.length > 0
      ? { shape: ICONS.undo, label: t().recall, shortcut: "Escape", onClick: () => hand.update(recall) }
      : { shape: ICONS.shuffle, label: t().shuffle, shortcut: SHORTCUTS.shuffle, onClick: () => hand.update(shuffle) };

  /** These buttons are disabled once the turn is over, and would drop the focus. */
  function fromBoard(action: () => void): () => void {
    return () => {
      grid.current?.focus();
      action();
    };
  }

  return (
    <>
      <BagButton view={view} />
      <Tool {...arranging} isEnabled={mayArrange} />
      <Tool
        shape={EXCHANGE_ICON}
        label={t().exchange}
        shortcut={SHORTCUTS.exchange}
        isEnabled={isMine}
        onClick={fromBoard(turn.startExchange)}
      />
      <Tool
        shape={PASS_ICON}
        label={t().pass}
        shortcut={SHORTCUTS.pass}
        isEnabled={isMine}
        onClick={fromBoard(turn.pass)}
      />
      <button type="button" class="button primary play" disabled={!isMine || !trial.ok} onClick={fromBoard(turn.play)}>
        {t().play} {hand.isLive && trial.ok && <b>{trial.value.score}</b>}
      </button>
    </>
  );
}

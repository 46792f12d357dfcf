import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Direction } from "../../games/crossword/layout.ts";
import { toast } from "../kit/notices.tsx";
import { type Draft, recall, shuffleRack } from "./draft.ts";
import { isModified, letterOf } from "./letter-key.ts";
import type { GameProps } from "./props.ts";
import { backspace, moveCursor, turnCursor, typeLetter, withoutCursor } from "./typing.ts";
import type { Hand } from "./use-hand.ts";
import type { Turn } from "./use-turn.ts";

const ARROWS: Readonly<Record<string, [along: Direction, steps: number]>> = {
  ArrowLeft: ["across", -1],
  ArrowRight: ["across", 1],
  ArrowUp: ["down", -1],
  ArrowDown: ["down", 1],
};

export const SHORTCUTS = { shuffle: "1", exchange: "2", pass: "3", challenge: "4" } as const;

export function shuffle(draft: Draft): Draft {
  return shuffleRack(draft, (bound) => Math.floor(Math.random() * bound));
}

/** Letters go to the board from anywhere but a field or a dialog. Keys that buttons use need the focus to be on no button. */
export function useKeys(game: GameProps, hand: Hand, turn: Turn, grid: RefObject<HTMLElement | null>): void {
  function type(letter: string, prefersBlank: boolean): void {
    const typed = typeLetter(hand.draft, hand.board, letter, prefersBlank);
    if (typed.ok) hand.update(() => typed.value);
    else toast(game.explain(typed.refusal));
    if (typed.ok) grid.current?.focus();
  }

  /** With no cursor, Left and Right are the page's, and step through the history. */
  function cursorCommand(key: string): (() => void) | undefined {
    const arrow = ARROWS[key];
    if (!arrow || (!hand.draft.cursor && arrow[0] === "across")) return undefined;
    return () => {
      hand.update((draft) => moveCursor(draft, ...arrow));
      grid.current?.focus();
    };
  }

  function tileCommand(key: string, isOnBoard: boolean): (() => void) | undefined {
    const hasTrial = hand.draft.laid.length > 0;
    const commands: Record<string, (() => void) | false> = {
      Enter: isOnBoard && hasTrial && turn.play,
      " ": isOnBoard && (() => hand.update(turnCursor)),
      Escape: hasTrial && (() => hand.update(recall)),
      Backspace: () => hand.update(backspace),
      Delete: () => hand.update(backspace),
      [SHORTCUTS.shuffle]: () => hand.update(shuffle),
      [SHORTCUTS.exchange]: turn.startExchange,
      [SHORTCUTS.pass]: turn.pass,
      [SHORTCUTS.challenge]: turn.challenge,
    };
    return commands[key] || undefined;
  }

  function commandFor(event: KeyboardEvent, target: Element): (() => void) | undefined {
    const letter = letterOf(event, game.settings.language);
    if (letter) return turn.mayArrange ? () => type(letter, event.shiftKey) : undefined;
    if (isModified(event)) return undefined;

    const isOnBoard = target === grid.current || target.contains(grid.current);
    const mayMoveCursor = target === grid.current || (isOnBoard && turn.mayArrange);
    const command =
      (mayMoveCursor && cursorCommand(event.key)) || (turn.mayArrange && tileCommand(event.key, isOnBoard));
    if (command) return command;
    return event.key === "Escape" && hand.draft.cursor ? () => hand.update(withoutCursor) : undefined;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { target } = event;
    if (event.defaultPrevented || !(target instanceof Element)) return;
    if (target.closest("input, textarea, select") || document.querySelector("dialog[open]")) return;
    const command = commandFor(event, target);
    if (!command) return;
    event.preventDefault();
    command();
  }

  // On the body, which hears of a key before the page's own listener does.
  useLayoutEffect(() => {
    document.body.addEventListener("keydown", onKeyDown);
    return () => document.body.removeEventListener("keydown", onKeyDown);
  });
}

/** Hears keys while a dialog is open, wherever in it the focus is. A dialog stops them on their way back up. */
export function useDialogKeys(onKeyDown: (event: KeyboardEvent) => void): void {
  useLayoutEffect(() => {
    addEventListener("keydown", onKeyDown, { capture: true });
    return () => removeEventListener("keydown", onKeyDown, { capture: true });
  });
}

import type { Connection } from "../connection.ts";
import { TIME_TO_VOTE } from "../limits.ts";
import { type Frame, writeFrame } from "./codec.ts";

/**
 * The vote that one client has been asked for. An answer does not say which question it is to, so a new one is held
 * back until the last has been answered or has timed out, even if another player's vote has settled it meanwhile.
 */
export class Ballot {
  readonly #connection: Connection;
  readonly #onSilence: (turn: number) => void;
  #open: { readonly turn: number; readonly cancelTimer: () => void } | undefined;

  constructor(connection: Connection, onSilence: (turn: number) => void) {
    this.#connection = connection;
    this.#onSilence = onSilence;
  }

  /** Does nothing while an earlier question is open. */
  ask(question: Frame, turn: number): void {
    if (this.#open) return;
    const cancelTimer = this.#connection.after(TIME_TO_VOTE, () => {
      this.#open = undefined;
      this.#onSilence(turn);
    });
    this.#open = { turn, cancelTimer };
    this.#connection.send(writeFrame(question));
  }

  /** Gives the turn that the open question was about, if there was one. */
  close(): number | undefined {
    const open = this.#open;
    this.#open = undefined;
    open?.cancelTimer();
    return open?.turn;
  }
}

import { foldGame, type Seat } from "../../games/game.ts";
import type { Entry } from "../../table/events.ts";
import type { GameUi, MoveLine, PlayerInfo } from "../game-ui.ts";

export interface Move extends MoveLine {
  /** Among the game's events. */
  readonly eventIndex: number;
}

export interface Position {
  readonly state: unknown;
  readonly events: readonly unknown[];
}

interface MatchInfo {
  readonly settings: unknown;
  readonly players: readonly PlayerInfo[];
  readonly mySeat: Seat | undefined;
}

/** A game's moves in words, and the position at each step. Step 0 is the deal, and step N follows the Nth move. */
export class History {
  readonly moves: Move[] = [];

  readonly #ui: GameUi;
  readonly #match: MatchInfo;
  readonly #events: unknown[] = [];
  readonly #state: unknown;
  #entriesRead = 0;

  constructor(ui: GameUi, match: MatchInfo) {
    this.#ui = ui;
    this.#match = match;
    this.#state = ui.rules.initial(match.settings, match.players.length);
  }

  /** Takes in the entries that are new since the last call. */
  catchUp(entries: readonly Entry[]): void {
    for (const { event } of entries.slice(this.#entriesRead)) {
      if (event.type !== "game") continue;
      this.#ui.rules.evolve(this.#state, event.event);
      this.#events.push(event.event);
      const line = this.#ui.describeEvent(event.event, { ...this.#match, state: this.#state, events: this.#events });
      if (line) this.moves.push({ ...line, eventIndex: this.#events.length - 1 });
    }
    this.#entriesRead = entries.length;
  }

  /** How many events have happened by the end of a step. */
  eventCountAt(step: number): number {
    return this.moves[step]?.eventIndex ?? this.#events.length;
  }

  /** The step that an event belongs to. */
  stepOf(eventIndex: number): number {
    return this.moves.findLastIndex((move) => move.eventIndex <= eventIndex) + 1;
  }

  /** A copy that later events leave alone. */
  positionAfter(eventCount: number): Position {
    const events = this.#events.slice(0, eventCount);
    if (eventCount === this.#events.length) return { events, state: structuredClone(this.#state) };
    const { settings, players } = this.#match;
    return { events, state: foldGame(this.#ui.rules, settings, players.length, events) };
  }
}

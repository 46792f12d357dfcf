import * as v from "valibot";
import { expect } from "vitest";
import type { CrosswordEvent } from "../../games/crossword/events.ts";
import { crossword } from "../../games/crossword/game.ts";
import { type BotLevel, foldGame, type Seat } from "../../games/game.ts";
import { itemAt } from "../../lib/list.ts";
import { seededRandom } from "../../lib/random.ts";
import { builtInGraph } from "../../words/built-in.ts";
import { asWordList, type WordGraph } from "../../words/graph.ts";
import { crosswordBot } from "./bot.ts";

const SMALL_EFFORT = 0.002;

/** A game at which bots see only their own view, and a test may act for any seat. */
export class TestGame {
  readonly settings;
  readonly seats;
  readonly state;
  readonly events: CrosswordEvent[] = [];
  readonly thinking;
  readonly #world;

  constructor(settings: object, seats: number, options: { seed?: number; words?: WordGraph; racks?: string[] } = {}) {
    const { seed = 1, racks } = options;
    this.settings = v.parse(crossword.settingsSchema, settings);
    this.seats = seats;
    const words = options.words ?? builtInGraph(this.settings.language);
    this.thinking = { random: seededRandom(seed), words, budget: { effort: SMALL_EFFORT, deadline: Infinity } };
    this.#world = { random: seededRandom(-seed), words: asWordList(words) };
    this.state = crossword.initial(this.settings, seats);
    this.#record(
      racks?.map((tiles, seat) => ({ type: "drew", seat, tiles })) ?? crossword.open(this.state, this.#world),
    );
  }

  ask(seat: Seat, level: BotLevel) {
    const seen = this.events.map((event) => crossword.redact(event, seat));
    const view = foldGame(crossword, this.settings, this.seats, seen);
    const before = JSON.stringify(view);
    const action = crosswordBot.choose(view, seat, level, this.thinking);
    expect(JSON.stringify(view)).toBe(before);
    return action;
  }

  act(seat: Seat, action: unknown) {
    const decision = crossword.decide(this.state, seat, v.parse(crossword.actionSchema, action), this.#world);
    if (!decision.ok) throw new Error(`${JSON.stringify(action)} was refused: ${decision.refusal.code}`);
    this.#record(decision.value);
  }

  /** Lays a word across from the centre. */
  open(word: string, appeal = false) {
    const placements = [...word].map((letter, offset) => ({ square: 112 + offset, letter }));
    this.act(this.state.toMove, { type: "play", placements, appeal });
  }

  resign(seat: Seat) {
    this.#record(crossword.withdraw(this.state, seat, this.#world));
  }

  /** `levels` is by seat. */
  playOn(levels: readonly BotLevel[], until = () => false) {
    while (!this.state.ending && !until()) {
      const seat = itemAt(crossword.waitingOn(this.state), 0);
      this.act(seat, this.ask(seat, itemAt(levels, seat)));
    }
    return this;
  }

  plays() {
    return this.events.flatMap((event) => (event.type === "played" ? [event] : []));
  }

  #record(events: readonly CrosswordEvent[]) {
    for (const event of events) crossword.evolve(this.state, event);
    this.events.push(...events);
  }
}

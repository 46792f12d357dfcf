import type { BotLevel, Game, Outcome, Seat, World } from "../games/game.ts";
import { itemAt, range } from "../lib/list.ts";
import { type Random, seededRandom } from "../lib/random.ts";
import { asWordList, type WordGraph } from "../words/graph.ts";
import { cpuMilliseconds } from "./arena-figures.ts";
import type { Bot } from "./bot.ts";

const SEAT_COUNT = 2;
const SEED_RANGE = 2 ** 32;

/** A game without secrets has no deal, so the weakest level plays its first actions to give each pair its own start. */
const OPENING = { actions: 4, level: "beginner" } as const;

export interface Match<Settings = unknown, State = unknown, Action = unknown, Event = unknown> {
  readonly game: Game<Settings, State, Action, Event>;
  readonly bot: Bot<Settings, State, Action, Event>;
  readonly settings: Settings;
  readonly levels: readonly [BotLevel, BotLevel];
  readonly games: number;
  readonly seed: number;
  readonly effort: number;
  /** For a game that names a word list. */
  readonly words?: WordGraph | undefined;
  /** The first level always moves first, from the empty board, and games are not paired. */
  readonly first?: boolean | undefined;
}

export interface Contestant {
  readonly level: BotLevel;
  wins: number;
  moves: number;
  cpuMilliseconds: number;
}

export interface MatchResult {
  games: number;
  draws: number;
  /** In the order of the match's levels. */
  readonly contestants: readonly Contestant[];
}

/**
 * Plays two levels against each other. Games come in pairs that share their deal or opening, with the seats swapped,
 * so that luck cancels. Everything but the CPU time repeats exactly.
 */
export function playMatch<Settings, State, Action, Event>(
  match: Match<Settings, State, Action, Event>,
  onGame?: (result: MatchResult) => void,
): MatchResult {
  const { min, max } = match.game.seatRange(match.settings);
  if (min > SEAT_COUNT || max < SEAT_COUNT) throw new Error("The arena needs settings that two can play.");

  const contestants = match.levels.map((level): Contestant => ({ level, wins: 0, moves: 0, cpuMilliseconds: 0 }));
  const result: MatchResult = { games: 0, draws: 0, contestants };
  const seatings = match.first ? [contestants] : [contestants, contestants.toReversed()];
  const seeds = seededRandom(match.seed);

  while (result.games < match.games) {
    const seed = seeds(SEED_RANGE);
    for (const seating of seatings.slice(0, match.games - result.games)) {
      const { places } = new ArenaGame(match, seating, seed).play();
      const winners = seating.filter((_, seat) => places[seat] === 1);
      if (winners.length === 1) itemAt(winners, 0).wins++;
      else result.draws++;
      result.games++;
      onGame?.(result);
    }
  }
  return result;
}

/** One game, refereed on the full state while each bot sees only the fold of its own redacted events. */
class ArenaGame<Settings, State, Action, Event> {
  readonly #match: Match<Settings, State, Action, Event>;
  readonly #world: World;
  readonly #state: State;
  readonly #seats: readonly { contestant: Contestant; view: State; random: Random; gameSeed: number }[];

  constructor(match: Match<Settings, State, Action, Event>, seating: readonly Contestant[], seed: number) {
    const { game, settings, words } = match;
    const seeds = seededRandom(seed);
    this.#match = match;
    this.#world = { random: seededRandom(seeds(SEED_RANGE)), words: words ? asWordList(words) : new Set() };
    this.#state = game.initial(settings, SEAT_COUNT);
    this.#seats = seating.map((contestant) => {
      const gameSeed = seeds(SEED_RANGE);
      return { contestant, view: game.initial(settings, SEAT_COUNT), random: seededRandom(gameSeed), gameSeed };
    });
  }

  play(): Outcome {
    const { game, first } = this.#match;
    const openingActions = game.hasSecrets || first ? 0 : OPENING.actions;
    this.#apply(game.open(this.#state, this.#world));
    for (let actions = 0; ; actions++) {
      const outcome = game.outcome(this.#state);
      if (outcome) return outcome;
      this.#playAction(actions < openingActions);
    }
  }

  /** Whoever may challenge is asked first, since the next move would end their chance. */
  #playAction(isOpening: boolean): void {
    const { game } = this.#match;
    const waitedOn = game.waitingOn(this.#state);
    const challengers = game.mayAct(this.#state).filter((seat) => !waitedOn.includes(seat));
    for (const seat of [...challengers, ...waitedOn]) {
      const action = isOpening ? this.#choose(seat, OPENING.level) : this.#chooseTimed(seat);
      if (action === undefined) continue;
      const decision = game.decide(this.#state, seat, action, this.#world);
      if (!decision.ok)
        throw new Error(`A bot's move ${JSON.stringify(action)} was refused: ${decision.refusal.code}.`);
      this.#apply(decision.value);
      return;
    }
    throw new Error("A bot made no move when the game was waiting for one.");
  }

  #chooseTimed(seat: Seat): Action | undefined {
    const { contestant } = itemAt(this.#seats, seat);
    const start = cpuMilliseconds();
    const action = this.#choose(seat, contestant.level);
    contestant.cpuMilliseconds += cpuMilliseconds() - start;
    if (action !== undefined) contestant.moves++;
    return action;
  }

  #choose(seat: Seat, level: BotLevel): Action | undefined {
    const { bot, effort, words } = this.#match;
    const { view, random, gameSeed } = itemAt(this.#seats, seat);
    return bot.choose(view, seat, level, { random, words, gameSeed, budget: { effort, deadline: Infinity } });
  }

  #apply(events: readonly Event[]): void {
    const { game } = this.#match;
    for (const event of events) {
      game.evolve(this.#state, event);
      for (const seat of range(SEAT_COUNT)) game.evolve(itemAt(this.#seats, seat).view, game.redact(event, seat));
    }
  }
}

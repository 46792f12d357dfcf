import { expect } from "vitest";
import { range } from "../lib/list.ts";
import { pick, type Random, seededRandom } from "../lib/random.ts";
import type { Game, Seat, Viewer, World } from "./game.ts";

/** Proposes an action, usually a legal one, from what the seat knows. Each game has one in its `player.testing.ts`. */
export type RandomPlayer<State, Action> = (state: State, seat: Seat, random: Random) => Action;

export function testWorld(seed: number, has: (word: string) => boolean = () => true): World {
  return { random: seededRandom(seed), words: { has } };
}

interface RandomGame<Settings, State, Action, Event> {
  game: Game<Settings, State, Action, Event>;
  settings: Settings;
  seats: number;
  player: RandomPlayer<State, Action>;
  world: World;
  /** Called after each command with the server's state and every viewer's own fold. */
  check?: (state: State, views: ReadonlyMap<Viewer, State>) => void;
}

const MOST_STEPS = 50_000;

/** Plays to the end, with some timeouts and withdrawals, and checks what the contract promises of every game. */
export function playRandomGame<Settings, State, Action, Event>(options: RandomGame<Settings, State, Action, Event>) {
  const { game, settings, seats, player, world, check } = options;
  const state = game.initial(settings, seats);
  const viewers: Viewer[] = [...range(seats), "spectator"];
  const views = new Map(viewers.map((viewer) => [viewer, game.initial(settings, seats)]));
  const log: Event[] = [];
  const asked = (of: State) =>
    JSON.stringify([game.turn(of), game.phase(of), game.waitingOn(of), game.mayAct(of), game.outcome(of)]);

  function apply(events: Event[]) {
    expect(events.length).toBeGreaterThan(0);
    for (const event of events) {
      log.push(event);
      game.evolve(state, JSON.parse(JSON.stringify(event)));
      for (const [viewer, view] of views) game.evolve(view, JSON.parse(JSON.stringify(game.redact(event, viewer))));
    }
    for (const view of views.values()) expect(asked(view)).toBe(asked(state));
    expect(game.waitingOn(state).length === 0).toBe(game.outcome(state) !== undefined);
    check?.(state, views);
  }

  function step() {
    const luck = world.random(1000);
    if (luck === 0) return apply(game.withdraw(state, pick(game.mayAct(state), world.random), world));
    if (luck < 30) return apply(game.timeOut(state, pick(game.waitingOn(state), world.random), world));
    const seat = pick(game.mayAct(state), world.random);
    const decision = game.decide(state, seat, player(views.get(seat) ?? state, seat, world.random), world);
    if (decision.ok) apply(decision.value);
  }

  const deal = game.open(state, world);
  if (deal.length > 0) apply(deal);
  for (let steps = 0; steps < MOST_STEPS && !game.outcome(state); steps++) step();
  expect(game.outcome(state)?.places).toHaveLength(seats);
  return { state, events: log };
}

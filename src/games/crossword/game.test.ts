import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { range } from "../../lib/list.ts";
import { type Random, seededRandom } from "../../lib/random.ts";
import { LANGUAGES, type Seat, type Viewer } from "../game.ts";
import { testWorld } from "../games.testing.ts";
import type { CrosswordAction } from "./actions.ts";
import type { CrosswordEvent } from "./events.ts";
import { crossword } from "./game.ts";
import { rackTiles } from "./play.ts";
import { randomCrosswordPlayer } from "./player.testing.ts";
import { randomGame } from "./position.testing.ts";
import { drawFrom } from "./referee.ts";
import { CHALLENGE_PENALTIES, type CrosswordSettings, JUDGING_MODES } from "./settings.ts";
import { bagSize, bagTiles, type CrosswordState, playerAt, unseenTiles } from "./state.ts";
import { hidden, RACK_SIZE, TILE_SETS, without } from "./tiles.ts";

const TABLES = JUDGING_MODES.flatMap((judging) =>
  LANGUAGES.flatMap((language) => [2, 3, 4].map((seats) => ({ judging, language, seats }))),
);
const options = fc.record({
  challengePenalty: fc.constantFrom(...CHALLENGE_PENALTIES),
  exchangeLimit: fc.constantFrom(3 as const, null),
});

function expectTilesConserved(state: CrosswordState) {
  const racks = state.players.map(({ rack }) => rack);
  const inPlay = rackTiles(state.board.filter((tile) => tile !== null)) + racks.join("");
  expect(without(inPlay, TILE_SETS[state.settings.language].tiles)).toBe("");
  expect(bagTiles(state)).toHaveLength(bagSize(state));
  expect(Math.max(...racks.map((rack) => rack.length))).toBeLessThanOrEqual(RACK_SIZE);
}

/** The server's state with everything that the viewer may not know blanked out. */
function knownTo(viewer: Viewer, state: CrosswordState): CrosswordState {
  const mask = (seat: Seat, rack: string) => (seat === viewer || state.ending ? rack : hidden(rack.length));
  const open = state.challengeable;
  return {
    ...state,
    players: state.players.map((player, seat) => ({ ...player, rack: mask(seat, player.rack) })),
    challengeable: open && { ...open, rackBefore: mask(open.seat, open.rackBefore) },
  };
}

/** The same position with the bag and the others' racks dealt anew, but for tiles that have been shown. */
function redealt(state: CrosswordState, viewer: Viewer, inUse: { seat: Seat; tiles: string }, random: Random) {
  const other = structuredClone(state);
  const secret = range(other.players.length).filter((seat) => seat !== viewer && seat !== other.challengeable?.seat);
  for (const seat of secret) {
    const proposed = other.pending?.seat === seat ? rackTiles(other.pending.play.placements) : "";
    playerAt(other, seat).rack = proposed + (seat === inUse.seat ? inUse.tiles : "");
  }
  for (const seat of secret) {
    const player = playerAt(other, seat);
    player.rack += drawFrom(bagTiles(other), playerAt(state, seat).rack.length - player.rack.length, random);
  }
  return other;
}

/** The viewer's own draws are its to know, and the end shows every rack: only their presence must not differ. */
function heard(events: CrosswordEvent[], viewer: Viewer) {
  const told = events.map((event) => {
    if (event.type === "ended") return event.reason;
    return event.type === "drew" && event.seat === viewer ? event.tiles.length : crossword.redact(event, viewer);
  });
  return JSON.stringify(told);
}

function expectNoLeak(state: CrosswordState, random: Random) {
  const world = () => testWorld(random(2 ** 30), (word) => word.length !== 3);
  const viewer = [...range(state.players.length), "spectator" as const][random(state.players.length + 1)] ?? 0;
  for (const seat of crossword.mayAct(state)) {
    const action = randomCrosswordPlayer(state, seat, random);
    const tiles = action.type === "play" ? rackTiles(action.placements) : "";
    const other = redealt(state, viewer, { seat, tiles }, random);
    const otherAction: CrosswordAction =
      action.type === "exchange" && seat !== viewer
        ? { ...action, tiles: playerAt(other, seat).rack.slice(0, action.tiles.length) }
        : action;
    const [one, another] = [
      crossword.decide(state, seat, action, world()),
      crossword.decide(other, seat, otherAction, world()),
    ].map((decision) => (decision.ok ? heard(decision.value, viewer) : JSON.stringify(decision)));
    expect(another).toBe(one);
    expect(heard(crossword.withdraw(other, seat, world()), viewer)).toBe(
      heard(crossword.withdraw(state, seat, world()), viewer),
    );
  }
}

describe.each(TABLES)("random $judging games in $language for $seats", ({ seats, ...chosen }) => {
  function forRandomGames(numRuns: number, test: (settings: CrosswordSettings, seed: number) => void) {
    // The table's own number keeps the tables from all drawing the same seeds.
    const salt = TABLES.findIndex((table) => JSON.stringify(table) === JSON.stringify({ ...chosen, seats }));
    fc.assert(
      fc.property(options, fc.nat(), (rest, seed) => test({ ...chosen, ...rest }, seed + salt)),
      { numRuns },
    );
  }

  it("end, conserve the tiles, and look to each viewer as they do to the server", () => {
    forRandomGames(2, (settings, seed) => {
      const { state } = randomGame(settings, seats, seed, (state, views) => {
        expectTilesConserved(state);
        for (const [viewer, view] of views) {
          expect(JSON.stringify(view)).toBe(JSON.stringify(knownTo(viewer, state)));
          expect(unseenTiles(view, viewer)).toBe(unseenTiles(state, viewer));
        }
      });
      expect(state.ending?.places).toContain(1);
    });
  });

  it("tell a viewer the same whatever the bag and the other racks hold", () => {
    forRandomGames(1, (settings, seed) => {
      const random = seededRandom(seed);
      const start = crossword.initial(settings, seats);
      const deals = [seed, seed + 1].map((dealSeed) => heard(crossword.open(start, testWorld(dealSeed)), 0));
      expect(deals[0]).toBe(deals[1]);
      randomGame(settings, seats, seed, (state) => expectNoLeak(state, random));
    });
  });
});

it("decides without changing the state, and keeps no part of an event", () => {
  const settings = { language: "en", judging: "challenge", challengePenalty: "turn", exchangeLimit: null } as const;
  const world = testWorld(1);
  const { events } = randomGame(settings, 3, 1, (state) => {
    const before = JSON.stringify(state);
    for (const seat of crossword.mayAct(state)) {
      crossword.decide(state, seat, randomCrosswordPlayer(state, seat, world.random), world);
      crossword.withdraw(state, seat, world);
    }
    expect(JSON.stringify(state)).toBe(before);
  });

  const parts = (value: unknown): unknown[] =>
    typeof value === "object" && value ? [value, ...Object.values(value).flatMap(parts)] : [];
  const state = crossword.initial(settings, 3);
  for (const event of events) {
    crossword.evolve(state, event);
    const kept = new Set(parts(state));
    expect(parts(event).filter((part) => kept.has(part))).toEqual([]);
  }
});

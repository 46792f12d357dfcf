import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { foldGame, type GameRecord, LANGUAGES } from "../../game.ts";
import type { CrosswordEvent } from "../events.ts";
import { crossword } from "../game.ts";
import { gameWith, randomGame } from "../position.testing.ts";
import { CHALLENGE_PENALTIES, type CrosswordSettings, JUDGING_MODES } from "../settings.ts";
import { playerAt } from "../state.ts";
import { gcg } from "./format.ts";
import { readGcg } from "./read.ts";

type CrosswordRecord = GameRecord<CrosswordSettings, CrosswordEvent>;
const NAMES = ["Ala", "Bob Roy", "Cé", "Ola"];

function reread(record: CrosswordRecord) {
  const reading = gcg.read(gcg.write(record));
  if (!reading.ok) throw new Error(JSON.stringify(reading.refusal));
  expect(reading.value.warnings).toEqual([]);
  return reading.value;
}

const sorted = (tiles: string) => [...tiles].sort().join("");

function turnsOf(event: CrosswordEvent, rack: string): unknown[] {
  switch (event.type) {
    case "played":
    case "rejected":
      return [[event.type, event.seat, rack, event.play]];
    case "exchanged":
      return [[event.type, event.seat, rack, sorted(event.tiles)]];
    case "passed":
    case "turnLost":
      return [[event.type, event.seat, rack]];
    case "upheld":
      return [[event.type, event.seat, event.bonus]];
    case "withdrawn":
    case "resigned":
    case "adjusted":
      return [[event.type, event.seat]];
    default:
      return [];
  }
}

/** Each turn with the mover's rack, then how things stand. */
function story({ settings, names, events }: CrosswordRecord, { racks }: { racks: boolean }) {
  const state = crossword.initial(settings, names.length);
  const turns: unknown[] = [];
  for (const event of events) {
    if ("seat" in event) turns.push(...turnsOf(event, racks ? sorted(playerAt(state, event.seat).rack) : ""));
    crossword.evolve(state, event);
  }
  return JSON.stringify({
    names,
    language: settings.language,
    turns,
    board: state.board,
    players: state.players.map(({ score, rack }) => [score, racks ? sorted(rack) : rack.length]),
    outcome: crossword.outcome(state),
    tallies: state.ending?.tallies.map(({ rack, lost, gained }) => [sorted(rack), lost, gained]),
  });
}

describe.each(JUDGING_MODES)("export then import of a game judged by %s", (judging) => {
  const games = fc
    .record({
      language: fc.constantFrom(...LANGUAGES),
      challengePenalty: fc.constantFrom(...CHALLENGE_PENALTIES),
      seats: fc.integer({ min: 2, max: 4 }),
      seed: fc.nat(),
    })
    .map(({ seats, seed, ...chosen }) => {
      const settings = { ...chosen, judging, exchangeLimit: null };
      return { settings, names: NAMES.slice(0, seats), events: randomGame(settings, seats, seed).events };
    });

  it("gives the same game", () => {
    fc.assert(
      fc.property(games, (record) => {
        expect(story(reread(record), { racks: true })).toBe(story(record, { racks: true }));
      }),
      { numRuns: 20 },
    );
  });

  it("gives what a viewer has seen of a running one", () => {
    fc.assert(
      fc.property(games, fc.nat(), fc.constantFrom(0, 1, "spectator" as const), (record, cut, viewer) => {
        const stops = record.events.flatMap(({ type }, index) => (type === "played" ? [index] : []));
        const seen = record.events.slice(0, stops[cut % stops.length] ?? record.names.length);
        const running = { ...record, events: seen.map((event) => crossword.redact(event, viewer)) };
        expect(story(reread(running), { racks: false })).toBe(story(running, { racks: false }));
      }),
      { numRuns: 10 },
    );
  });
});

describe("an export", () => {
  function shortGame() {
    const game = gameWith({ racks: ["CATSQZ?", "DOGEEIR"], judging: "challenge", unknown: ["GD"] });
    game.play(0, "8H CaT");
    game.challenge(1);
    game.play(1, "9I GD");
    game.challenge(0);
    game.pass(0);
    game.exchange(1, "GED");
    return game;
  }

  it("shows a viewer's own tiles, and of the others' only those played", () => {
    const game = shortGame();
    const rack = sorted(game.rack(0));
    expect(
      gcg.write({ settings: game.state.settings, names: ["Ann Lee", "Bob"], events: game.seenBy(0) }).split("\n"),
    ).toEqual([
      "#character-encoding UTF-8",
      "#description Created with Stolik",
      "#tile-distribution english",
      "#player1 Ann_Lee Ann Lee",
      "#player2 Bob Bob",
      ">Ann_Lee: ?ACQSTZ 8H CaT +8 8",
      `>Ann_Lee: ${rack} (challenge) +5 13`,
      ">Bob: DG 9I GD +13 13",
      ">Bob: DG -- -13 0",
      `>Ann_Lee: ${rack} - +0 13`,
      expect.stringMatching(/^>Bob: ([A-Z])\1\1 -3 \+0 0$/),
      expect.stringMatching(/^#note #stand-ins [A-Z]{3} /),
      `#rack1 ${rack}`,
      "",
    ]);
  });

  it("keeps a resignation", () => {
    const game = shortGame();
    game.resign(0);
    const { settings, events } = reread({ settings: game.state.settings, names: ["A", "B"], events: game.events });
    expect(crossword.outcome(foldGame(crossword, settings, 2, events))).toEqual({ places: [2, 1], reason: "resigned" });
  });

  it("keeps a game that was stopped", () => {
    const game = shortGame();
    const stopped = [...game.events, ...crossword.stop(game.state)];
    const { settings, events } = reread({ settings: game.state.settings, names: ["A", "B"], events: stopped });
    expect(crossword.outcome(foldGame(crossword, settings, 2, events))).toEqual({ places: [1, 2], reason: "stopped" });
  });

  it("keeps an ending by passes, with a rack worth nothing", () => {
    const game = gameWith({ racks: ["??", "DOGEEIR", "QZ"] });
    for (const seat of [0, 1, 2, 0, 1, 2]) game.pass(seat);
    const { settings, events } = reread({ settings: game.state.settings, names: ["A", "B", "C"], events: game.events });
    expect(foldGame(crossword, settings, 3, events).ending).toMatchObject({
      reason: "passes",
      places: [1, 2, 3],
      tallies: [{ score: 0 }, { score: -9 }, { score: -20 }],
    });
  });

  it("cannot be broken by names", () => {
    const game = shortGame();
    game.resign(1);
    const pieces = fc.constantFrom("a", "_2", " ", ":", ">", "\n", "\r", "\0", "\u2028", "🙂", "#player3 x", "+5 5");
    const name = fc.string({ unit: pieces, maxLength: 5 });
    fc.assert(
      fc.property(name, name, (first, second) => {
        const text = gcg.write({ settings: game.state.settings, names: [first, second], events: game.events });
        expect(text.split(/[\n\r\u2028]/)).toHaveLength(14);
        expect(readGcg(text)).toMatchObject({ value: { finished: true, players: [{ score: 13 }, { score: 0 }] } });
      }),
    );
  });
});

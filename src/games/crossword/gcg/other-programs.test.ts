import fc from "fast-check";
import { expect, it } from "vitest";
import { sum } from "../../../lib/list.ts";
import { foldGame } from "../../game.ts";
import { crossword } from "../game.ts";
import { gameWith, randomGame } from "../position.testing.ts";
import { CHALLENGE_PENALTIES, JUDGING_MODES } from "../settings.ts";
import { rackValue, without } from "../tiles.ts";
import { gcg } from "./format.ts";

// Models of the two programs' readers, as far as they bear on an export. Both add up points and ignore the totals.

/** Quackle gives moves to the players in turn, and takes any line that it does not know for a play. */
function scoresInQuackle(text: string, language) {
  const turns = [];
  const racks = ["", ""];
  let bonus: { nickname: string; points: number } | undefined;
  const nicknames = [...text.matchAll(/^#player\d (\S+)/gm)].map(([, nickname]) => nickname);
  for (const line of text.split("\n")) {
    const [name, rack, action, ...rest] = line.split(/\s+/);
    if (/^#rack/.test(name)) racks[Number(name.at(-1)) - 1] = rack;
    if (!line.startsWith(">") || action === "(time)") continue;
    if (rack.startsWith("(")) bonus = { nickname: name.slice(1, -1), points: Number(action) };
    else if (action === "--") turns[turns.length - 1] = 0;
    else if (action === "(challenge)") turns[turns.length - 1] += Number(rest[0]);
    else turns.push(action.startsWith("-") ? 0 : Number(rest[1]));
  }
  const isPassedOut = turns.length > 6 && turns.slice(-6).every((points) => points === 0);
  return nicknames.map((nickname, seat) => {
    const keepsRack = !isPassedOut || (bonus && seat === (turns.length - 1) % 2);
    const ending =
      (bonus?.nickname === nickname ? bonus.points : 0) - (keepsRack ? 0 : rackValue(language, racks[seat]));
    return sum(turns.filter((_, index) => index % 2 === seat)) + ending;
  });
}

/** Macondo refuses a line of any other shape, a rack of anything but tiles, and an exchange of more than the rack. */
function scoresInMacondo(text: string) {
  const scores = new Map([...text.matchAll(/^#player\d (\S+)/gm)].map(([, nickname]) => [nickname, 0]));
  for (const line of text.split("\n").filter((other) => other.trim().startsWith(">"))) {
    const shape = /^>(\S+): ([\p{Lu}?]*) (\w+ \S+|--|-\S*|\(\S+\)) ([+-]\d+) -?\d+$/u;
    expect(line.trim()).toMatch(shape);
    const [, nickname, rack, action, points] = shape.exec(line.trim());
    if (rack === "") expect(`${action} ${points}`).toMatch(/^\(.*\+/);
    if (/^-\d/.test(action)) expect(rack).toMatch(new RegExp(`^[A-Z?]{${action.slice(1)}}`));
    if (/^-[^\d-]/.test(action)) expect(without(action.slice(1), rack)).toBe("");
    scores.set(nickname, scores.get(nickname) + Number(points));
  }
  return [...scores.values()];
}

const spreadOf = ([first, second]: number[]) => first - second;

function expectSameSpread(settings, events) {
  const text = gcg.write({ settings, names: ["Ann", "Żak"], events });
  const spread = spreadOf(foldGame(crossword, settings, 2, events).players.map(({ score }) => score));
  expect([spreadOf(scoresInQuackle(text, settings.language)), spreadOf(scoresInMacondo(text))]).toEqual([
    spread,
    spread,
  ]);
  return text;
}

it("a two-player export has the table's spread in both, finished or running", () => {
  const settings = fc.record({
    language: fc.constantFrom("pl", "en"),
    judging: fc.constantFrom(...JUDGING_MODES),
    challengePenalty: fc.constantFrom(...CHALLENGE_PENALTIES),
    exchangeLimit: fc.constant(null),
  });
  fc.assert(
    fc.property(settings, fc.nat(), (chosen, seed) => {
      const { events } = randomGame(chosen, 2, seed);
      expectSameSpread(chosen, events);
      const seen = events.slice(0, Math.floor(events.length / 2)).map((event) => crossword.redact(event, "spectator"));
      expectSameSpread(chosen, seen);
    }),
    { numRuns: 15 },
  );
});

it.each([
  ["passes", (game, seat) => game.pass(seat), 4],
  ["exchanges", (game, seat) => game.exchange(seat, game.rack(seat).slice(0, 3)), 6],
])("so has a game that ends in %s, and it comes back with its own scores", (_, move, turns) => {
  const game = gameWith({ racks: ["CATSQZJ", "DOGEEIR"] });
  game.play(0, "8H CAT");
  for (let turn = 1; turn <= turns; turn++) move(game, turn % 2);
  const { settings, events } = gcg.read(expectSameSpread(game.state.settings, game.events)).value;
  expect(foldGame(crossword, settings, 2, events).ending.tallies.map(({ score }) => score)).toEqual(
    game.state.ending.tallies.map(({ score }) => score),
  );
});

it("an imported game keeps its first mover and its miscounts", () => {
  const moves = ["#player1 a a", "#player2 b b", ">b: 8E WORD +18 18", ">a: H7 O.E +4 4", ">a: (Q) +20 24"];
  const text = gcg.write(gcg.read(moves.join("\n")).value);
  expect([scoresInQuackle(text, "en"), scoresInMacondo(text)]).toEqual([
    [18, 24],
    [18, 24],
  ]);
});

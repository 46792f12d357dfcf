import fc from "fast-check";
import { expect, test } from "vitest";
import { GAME_IDS } from "../src/games/game.ts";
import { seededRandom } from "../src/lib/random.ts";
import { commandSchema } from "../src/table/commands.ts";
import { Person, startMatch } from "./support/client.ts";
import { startTestSite } from "./support/site.ts";

const oddValue = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.integer({ min: -2, max: 230 }),
  fc.string({ unit: "binary", maxLength: 30 }),
  fc.constantFrom("__proto__", "constructor", "\u0000", "\ud800", 1e308, 0.5, 2 ** 53, true, null),
);
const mostly = <Value>(usual: fc.Arbitrary<Value>) => fc.oneof({ arbitrary: usual, weight: 9 }, oddValue);
const small = mostly(fc.integer({ min: 0, max: 4 }));
const oneOf = (...values: unknown[]) => mostly(fc.constantFrom(...values));

const action = fc.record({
  type: oneOf("play", "exchange", "pass", "vote", "challenge", "place", "placeAtRandom", "shoot", "swap"),
  cell: mostly(fc.integer({ min: -1, max: 400 })),
  tiles: oddValue,
  vote: oneOf("accept", "refuse"),
  ships: fc.array(fc.record({ cell: small, length: small, direction: oneOf("across", "down") }), { maxLength: 3 }),
  placements: fc.array(fc.record({ square: oneOf(112, 113), letter: oneOf("A", "I"), blank: fc.boolean() }), {
    maxLength: 2,
  }),
});

const commandTypes = commandSchema.options.map(({ entries }) => entries.type.literal);
const command = fc.record({
  // Resigning would end the fun at once, so it is left to the plans.
  type: fc.oneof(fc.constant("move"), oneOf(...commandTypes.filter((type) => type !== "resign"))),
  action: mostly(action),
  text: oddValue,
  name: oddValue,
  person: oddValue,
  seat: small,
  level: oneOf("easy"),
  agree: mostly(fc.boolean()),
  options: oneOf({}, { chat: "off" }, { listed: true }),
  proposal: fc.record({ kind: oneOf("pause", "skip", "lend", "drop"), seat: small }),
});

const plan = fc.record(
  {
    game: oneOf(...GAME_IDS),
    name: oneOf("Ola"),
    seats: small,
    settings: mostly(
      fc.dictionary(fc.constantFrom("side", "row", "language", "fleet", "wordList", "rules"), oddValue, { maxKeys: 1 }),
    ),
    clock: fc.record({ kind: oneOf("none", "bank", "perMove"), seconds: oneOf(60) }),
    classic: oneOf(false),
    sit: oneOf(true, false),
  },
  { requiredKeys: ["game", "name"] },
);

test("no message crashes the server, fails inside it, or disturbs another table", async () => {
  const { url, logLines } = await startTestSite();
  const bystanders = (await startMatch([url, url], { game: "battleship" })).players;
  const before = [...bystanders[0].entries];

  for (const game of GAME_IDS) {
    const { players } = await startMatch([url, url], { game, clock: { kind: "bank", seconds: 60 } });
    for (const [index, sent] of fc.sample(command, 600).entries()) {
      const player = players[index % 2];
      await player.send({ ...sent, turn: player.table.match?.turn } as never);
    }
    for (const bytes of fc.sample(fc.oneof(fc.uint8Array(), fc.json()), 100)) players[0].socket.send(bytes);
    await players[0].send({ type: "return" });
  }

  const visitor = await Person.arrive(url);
  const statuses = new Set<number>();
  const ask = async (...request: Parameters<Person["request"]>) =>
    statuses.add((await visitor.request(...request)).status);
  for (const body of fc.sample(mostly(plan), 150)) await ask("POST", "api/tables", body);
  for (const body of fc.sample(command, 50))
    await ask("POST", `api/tables/${bystanders[0].id}/commands`, { id: "a", command: body });
  for (const bytes of fc.sample(fc.uint8Array({ maxLength: 200 }), 30))
    await ask("POST", "api/records/crossword", bytes);
  for (const part of fc.sample(fc.oneof(fc.webSegment(), fc.constantFrom("%00", "%", "%ff")), 30)) {
    for (const path of [`api/tables/${part}?after=${part}`, `assets/${part}`, `t/${part}`]) await ask("GET", path);
  }

  expect(statuses).toContain(200);
  expect([...statuses].filter((status) => status >= 500)).toEqual([]);
  expect(logLines.filter((line) => line.includes('"level":"error"'))).toEqual([]);
  expect(bystanders[0].entries).toEqual(before);
  await Promise.all(bystanders.map((player, seat) => player.playToTheEnd(seededRandom(seat))));
});

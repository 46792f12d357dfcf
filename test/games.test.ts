import { expect, test } from "vitest";
import { seededRandom } from "../src/lib/random.ts";
import { Person, startMatch } from "./support/client.ts";
import { startServer } from "./support/server.ts";

const TABLES = [
  { game: "crossword", people: 3, settings: { judging: "vote" } },
  { game: "battleship", people: 2, settings: {} },
  { game: "gomoku", people: 2, settings: {} },
] as const;

test.each(TABLES)("$game is played to its end, and all who watch end up agreeing", async ({ people, ...plan }) => {
  const { url } = await startServer();
  const { id, keys, players } = await startMatch(Array(people).fill(url), plan);
  const playing = Promise.all(players.map((player, seat) => player.playToTheEnd(seededRandom(seat))));

  await players[0].until(() => players[0].table.seq > 12);
  const spectator = await new Person(url).watch(id, keys.watch);
  await playing;
  await spectator.until(() => spectator.table.status === "finished");

  const reloaded = await players[0].person.watch(id);
  for (const viewer of [...players, spectator]) expect(viewer.entries).toEqual(reloaded.entries);
});

test.each(TABLES)("a bot plays $game to its end, which can then be reviewed", async ({ game }) => {
  const { url, output } = await startServer();
  const ola = await Person.arrive(url);
  const { id } = await ola.create({ game, seats: 2, sit: false, bots: ["easy", "easy"], autoStart: true });
  const connection = await ola.watch(id);
  await connection.until(() => connection.table.status === "finished");

  const review = async () => (await ola.request("POST", `api/tables/${id}/review`)).body;
  await expect.poll(async () => (await review()).moves.length, { timeout: 100_000 }).toBeGreaterThan(0);
  expect(output.stderr).not.toContain('"level":"error"');
});

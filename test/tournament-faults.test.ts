import { randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { range } from "../src/lib/list.ts";
import { pick, seededRandom } from "../src/lib/random.ts";
import { TOURNAMENT_KIND } from "../src/live/tournament-kind.ts";
import { openStore, type StoreLocation } from "../src/store/store.ts";
import { Person } from "./support/client.ts";
import { hasPostgres, usePostgres } from "./support/postgres.ts";
import { freePort } from "./support/programs.ts";
import { type Server, startServer } from "./support/server.ts";
import { TestCup } from "./support/tournaments.ts";

const KILLS = Number(process.env.STOLIK_TEST_KILLS ?? 3);
const PLAYERS = 24;
const ROUNDS = Math.min(KILLS + 1, 20);

const postgres = usePostgres();

/** Plays a tournament to its end on any of the servers, while they are killed in turn. */
async function playThroughKills(servers: Server[], location: StoreLocation, plan: object) {
  const random = seededRandom(Number(process.env.STOLIK_TEST_SEED ?? 15));
  const cup = await TestCup.create(servers[0].url, PLAYERS, { rounds: ROUNDS, ...plan });

  /** As a page does: the same request, until some server has answered it. */
  async function insist({ id, token }: Person, method: string, path: string, body?: object) {
    for (;;) {
      const person = new Person(pick(servers, random).url, id, token);
      const answer = await person.request(method, path, body).catch(() => undefined);
      if (answer && answer.status !== 503) return answer.body;
      await setTimeout(50);
    }
  }
  const command = (person: Person, path: string, type: string) =>
    insist(person, "POST", `api/${path}/commands`, { id: randomUUID(), command: { type } });

  let kills = 0;
  let killing = Promise.resolve();
  async function kill() {
    const index = kills++ % servers.length;
    await setTimeout(random(60));
    await servers[index].stop("SIGKILL");
    servers[index] = await servers[index].startAgain();
  }

  for (let round = 0; ; await setTimeout(50)) {
    const { status, rounds } = await insist(cup.group.owner, "GET", `api/tournaments/${cup.id}`);
    if (status === "finished") break;
    const running = rounds.flatMap(({ pairings }) => pairings).filter(({ result }) => !result);
    // In odd rounds while results come in, and in even ones while the tables are made.
    const isMoment = rounds.length > round && (rounds.length % 2 === 1) === running.length > 0;
    if (isMoment && kills < KILLS) {
      round = rounds.length;
      await killing;
      killing = kill();
    }
    const askings =
      running.length === 0 ? range(2).map(() => command(cup.group.owner, `tournaments/${cup.id}`, "nextRound")) : [];
    await Promise.all([
      ...askings,
      ...running.map((game) => command(cup.seated(game)[1], `tables/${game.table}`, "resign")),
    ]);
  }
  await killing;
  expect(kills).toBeGreaterThan(0);

  const store = await openStore(location);
  onTestFinished(() => store.close());
  const events = (await store.logs.read(TOURNAMENT_KIND, cup.id)).map(({ entry }) => entry.event);
  const named = events.flatMap((event) => (event.type === "paired" ? event.pairings.map(({ table }) => table) : []));
  const tables = await store.backend.db.selectFrom("tables").select(["log_id", "status"]).execute();
  const games = range((ROUNDS * PLAYERS) / 2);
  expect(tables.map(({ log_id, status }) => `${log_id} ${status}`).sort()).toEqual(
    named.map((id) => `${id} finished`).sort(),
  );
  const decided = events.filter((event) => event.type === "decided").sort((one, other) => one.game - other.game);
  expect(decided.map(({ game, result }) => [game, result.winner])).toEqual(games.map((game) => [game, "first"]));
  expect(await store.backend.db.selectFrom("tournament_results").select("seat").execute()).toHaveLength(
    2 * games.length,
  );
}

const LONG = { timeout: 60_000 + KILLS * 40_000 };

test("killed at random moments, a server doubles and loses no table and no result of a tournament", LONG, async () => {
  const server = await startServer({ port: await freePort() });
  await playThroughKills([server], { folder: server.data }, {});
});

test.runIf(hasPostgres)(
  "nor do two nodes that are killed in turn, while rounds also pair themselves",
  LONG,
  async () => {
    const databaseUrl = await postgres.createDatabase();
    const servers = await Promise.all(range(2).map(async () => startServer({ databaseUrl, port: await freePort() })));
    await playThroughKills(servers, { url: databaseUrl }, { breakSeconds: 0 });
  },
);

import { randomInt } from "node:crypto";
import * as v from "valibot";
import { cardsSchema, createdGroupSchema } from "../src/api/groups.ts";
import { HOUR } from "../src/lib/duration.ts";
import { itemAt, range } from "../src/lib/list.ts";
import { shuffled } from "../src/lib/random.ts";
import { openStore } from "../src/store/store.ts";
import { storeRatedGames } from "../test/support/won-games.ts";
import { latencyOf } from "./driver.ts";
import { call, newToken, serve } from "./stolik.ts";
import { withScratchFolder } from "./subject.ts";

const MEMBERS = 100;
const GAMES = 30_000;
const SAMPLES = 50;

async function timeOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Milliseconds to get the ratings of a group with years of games, and the longest that another request waits. */
export function measureRatings(): Promise<Record<string, Record<string, number>>> {
  return withScratchFolder(async (folder) => {
    const server = await serve(["--data", folder]);
    const token = await newToken(server.url);
    const api = (path: string, body?: unknown): Promise<unknown> => call(`${server.url}api/${path}`, token, body);
    const { id } = v.parse(createdGroupSchema, await api("groups", { title: "Club", name: "Organiser" }));
    const names = range(MEMBERS).map((number) => `Member ${number}`);
    const people = v.parse(cardsSchema, await api(`groups/${id}/members`, { names })).cards.map(({ person }) => person);

    const store = await openStore({ folder });
    const start = Date.now() - (GAMES + SAMPLES) * HOUR;
    const play = (count: number, played: number): Promise<unknown> => {
      const games = range(count).map(() => shuffled(people, randomInt).slice(0, 2));
      return storeRatedGames(store, id, games, start + played * HOUR);
    };
    for (let played = 0; played < GAMES; played += 1000) await play(1000, played);

    await api("site");
    let first: number | undefined;
    const asking = timeOf(() => api(`groups/${id}/ratings`)).then((time) => {
      first = time;
    });
    const others: number[] = [];
    while (first === undefined) others.push(await Promise.race([timeOf(() => api("site")), asking.then(() => 0)]));

    const lists: number[] = [];
    const cards: number[] = [];
    for (const number of range(SAMPLES)) {
      await play(1, GAMES + number);
      lists.push(await timeOf(() => api(`groups/${id}/ratings`)));
      cards.push(await timeOf(() => api(`groups/${id}/ratings/gomoku/${itemAt(people, number)}`)));
    }
    await store.close();
    await server.stop();
    return {
      "the first list": { ms: Math.round(first) },
      "the slowest other request meanwhile": { ms: Math.round(Math.max(...others)) },
      "the list after a new result": { ms: latencyOf(lists).p50Ms },
      "a member's chart and games": { ms: latencyOf(cards).p50Ms },
    };
  });
}

import { randomInt } from "node:crypto";
import * as v from "valibot";
import { gamePageSchema } from "../src/api/history.ts";
import { identitySchema } from "../src/api/http.ts";
import { MINUTE } from "../src/lib/duration.ts";
import { numbered } from "../src/lib/entry.ts";
import { newPersonId, newTableId } from "../src/lib/ids.ts";
import { itemAt, range } from "../src/lib/list.ts";
import { TABLE_KIND } from "../src/live/table-kind.ts";
import { StoredLog } from "../src/log/stored-log.ts";
import { openStore } from "../src/store/store.ts";
import { wonGame } from "../test/support/won-games.ts";
import { latencyOf } from "./driver.ts";
import { call, newToken, serve } from "./stolik.ts";
import { withScratchFolder } from "./subject.ts";

const SIZES = [100, 10_000];
const OTHER_OPPONENTS = 20;
const SAMPLES = 150;

interface Reader {
  readonly games: number;
  readonly token: string;
  /** By name. */
  readonly paths: Record<string, string>;
}

/** The median milliseconds for each request of the history page. The two people are asked in turn, on one server. */
export function measureHistory(): Promise<Record<string, Record<string, number>>> {
  return withScratchFolder(async (folder) => {
    const server = await serve(["--data", folder]);
    const readers: Reader[] = [];
    for (const games of SIZES) readers.push(await readerWith(games, server.url, folder));

    const rows: Record<string, Record<string, number>> = {};
    for (const name of Object.keys(itemAt(readers, 0).paths)) {
      const waits = readers.map((): number[] => []);
      for (const _ of range(SAMPLES)) {
        for (const [index, { token, paths }] of readers.entries()) {
          const askedAt = performance.now();
          await call(`${server.url}api/${paths[name]}`, token);
          itemAt(waits, index).push(performance.now() - askedAt);
        }
      }
      const medians = readers.map(({ games }, index) => [`${games} games`, latencyOf(itemAt(waits, index)).p50Ms]);
      rows[name] = Object.fromEntries(medians);
    }
    await server.stop();
    return rows;
  });
}

/** Someone who has played every game against one rival, and the oldest few against others as well. */
async function readerWith(games: number, site: string, folder: string): Promise<Reader> {
  const token = await newToken(site);
  const { person } = v.parse(identitySchema, await call(`${site}api/session`, token, {}));
  const rival = newPersonId(randomInt);
  const store = await openStore({ folder });
  const endOf = (number: number): number => Date.now() - (games - number) * MINUTE;
  const storing = range(games).map((number) => {
    const players = [person, rival, ...(number < OTHER_OPPONENTS ? [newPersonId(randomInt)] : [])];
    const entries = numbered(wonGame(players, endOf(number)), 0, 0);
    return StoredLog.create(store.logs, TABLE_KIND, newTableId(randomInt), entries);
  });
  await Promise.all(storing);
  await store.close();

  const { next } = v.parse(gamePageSchema, await call(`${site}api/games`, token));
  const lastPage = next?.replace(/^\d+/, String(endOf(OTHER_OPPONENTS)));
  const paths = {
    "first page": "games",
    "last page": `games?before=${lastPage}`,
    "page for a game and an opponent": `games?game=gomoku&opponent=${rival}`,
    "figures and chart": "figures?game=gomoku",
    "head-to-head": `figures?opponent=${rival}`,
    opponents: "opponents",
    "home page": "tables",
  };
  return { games, token, paths };
}

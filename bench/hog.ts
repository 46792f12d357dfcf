// One visitor who takes all that the limits allow. It is a process of its own, so as not to delay those who are timed.

import { randomInt } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import * as v from "valibot";
import { type Created, createdSchema, type NewTable } from "../src/api/http.ts";
import { MOST_GCG_MOVES } from "../src/games/crossword/gcg/refusals.ts";
import { numbered } from "../src/lib/entry.ts";
import { newTableId } from "../src/lib/ids.ts";
import { itemAt, range } from "../src/lib/list.ts";
import { TABLE_KIND } from "../src/live/table-kind.ts";
import { StoredLog } from "../src/log/stored-log.ts";
import { openStore } from "../src/store/store.ts";
import type { TableEvent } from "../src/table/events.ts";
import { openMany } from "./driver.ts";
import { newToken } from "./stolik.ts";

const HOG = { identities: 12, tablesEach: 100, watched: 100, played: 100, reviews: 50, reads: 40, entries: 20_000 };
const CUBE: NewTable = {
  name: "Hog",
  game: "gomoku",
  settings: { rules: "classic", row: 9, scale: 3 },
  seats: 3,
  autoStart: true,
};
const PLAYERS = "#player1 ola Ola\n#player2 jan Jan\n";

/** One visitor, who sends each request from another address of the same /64. */
class Hog {
  readonly #site: string;
  refusals = 0;

  constructor(site: string) {
    this.#site = site;
  }

  /** Gives nothing if it is refused. */
  async ask(path: string, token: string, body?: object): Promise<string | undefined> {
    const isFile = body instanceof Buffer;
    const headers = {
      authorization: `Bearer ${token}`,
      "content-type": isFile ? "application/octet-stream" : "application/json",
      "x-forwarded-for": `2001:db8::${randomInt(0xffff).toString(16)}`,
    };
    const method = body ? "POST" : "GET";
    const response = await fetch(`${this.#site}api/${path}`, {
      method,
      headers,
      body: isFile ? body : JSON.stringify(body),
    });
    const text = await response.text();
    if (!response.ok) this.refusals++;
    return response.ok ? text : undefined;
  }

  async create(path: string, token: string, body: object): Promise<Created> {
    return v.parse(v.pipe(v.string(), v.parseJson(), createdSchema), await this.ask(path, token, body));
  }
}

function passes(moves: number): string {
  return PLAYERS + ">ola: AEINRST - +0 0\n>jan: AEINRSZ - +0 0\n".repeat(moves / 2);
}

/** A record as long as those that older releases took in. */
async function storeLongRecord(folder: string, model: Created): Promise<string> {
  const store = await openStore({ folder });
  const events = (await store.logs.read(TABLE_KIND, model.id)).map(({ entry }) => entry.event);
  const round = events.slice(-4);
  const more = range(HOG.entries - events.length).map((index): TableEvent => itemAt(round, index % round.length));
  const id = newTableId(randomInt);
  await StoredLog.create(store.logs, TABLE_KIND, id, numbered([...events, ...more], 0, Date.now()));
  await store.close();
  return id;
}

/** Leaves the server with the hog's bots and reviews, and gives what the hog then does again every second. */
async function startHogging(hog: Hog, site: string, folder: string): Promise<() => Promise<unknown>> {
  const token = await newToken(site);
  const tables: { id: string; owner: string }[] = [];
  for (const _ of range(HOG.identities)) {
    const owner = await newToken(site);
    const plan = { ...CUBE, sit: false, bots: ["expert", "expert", "expert"] };
    const created = await openMany(HOG.tablesEach, () => hog.create("tables", owner, plan));
    tables.push(...created.map(({ id }) => ({ id, owner })));
  }
  const finished = Buffer.from(
    `${passes(MOST_GCG_MOVES - 2)}>ola: AEINRST (AEINRST) -7 -7\n>jan: AEINRSZ (AEINRSZ) -16 -16\n`,
  );
  const imported = await openMany(HOG.reviews, () => hog.create("records/crossword", token, finished));
  const unfinished = await hog.create("records/crossword", token, Buffer.from(passes(10)));
  const long = await storeLongRecord(folder, unfinished);
  for (const { id } of imported) await hog.ask(`tables/${id}/review`, token, {});
  const played = await openMany(HOG.played, () => hog.create("tables", token, { ...CUBE, bots: ["expert", "expert"] }));
  if (hog.refusals > 0) throw new Error("The hog was refused before it had begun.");

  let round = 0;
  return () => {
    const action = { type: "place", cell: round };
    const move = { id: `move-${round}`, command: { type: "move", turn: 3 * Math.floor(round / 2), action } };
    round++;
    return Promise.all([
      ...range(HOG.reads).map(() => hog.ask(`tables/${long}`, token)),
      ...tables.slice(0, HOG.watched).map(({ id, owner }) => hog.ask(`tables/${id}?after=99999`, owner)),
      ...played.map(({ id }) => hog.ask(`tables/${id}/commands`, token, move)),
      ...[passes(4998), passes(MOST_GCG_MOVES)].map((text) => hog.ask("records/crossword", token, Buffer.from(text))),
    ]);
  };
}

const [site = "", folder = ""] = process.argv.slice(2);
process.on("disconnect", () => process.exit());
const hog = new Hog(site);
const hogAgain = await startHogging(hog, site, folder);
process.on("message", () => process.send?.(hog.refusals));
process.send?.("ready");
for (;;) await Promise.all([hogAgain(), setTimeout(1000)]);

import { setImmediate, setTimeout } from "node:timers/promises";
import * as v from "valibot";
import { type PersonId, tableIdSchema } from "../lib/ids.ts";
import { gamesOf } from "../live/history.ts";
import { TABLE_KIND } from "../live/table-kind.ts";
import type { HistoryPosition } from "../store/history.ts";
import type { Context } from "./context.ts";

const RESULTS_AT_ONCE = 100;

interface Download {
  readonly person: PersonId;
  readonly address: string;
}

/** Gives the items of one list, a few at a time, so that a long history is never held in memory. */
type Section = (download: Download, context: Context) => AsyncIterable<unknown>;

/** The lists in a person's download. A feature that keeps something about people adds a line. */
const SECTIONS: Readonly<Record<string, Section>> = {
  devices,
  alerts,
  blocked,
  results,
  namesAndChat,
  puzzles,
  tables,
};

/** All that the site keeps about a person, as the pieces of one JSON text. It holds no token, code or key. */
export async function* personalData(download: Download, context: Context): AsyncIterable<string> {
  const { person } = download;
  const profile = { person, ...(await context.store.people.profileOf(person)) };
  yield `{"profile": ${JSON.stringify(profile)}`;
  for (const [name, section] of Object.entries(SECTIONS)) {
    yield `,\n${JSON.stringify(name)}: [`;
    let separator = "";
    for await (const item of section(download, context)) {
      yield `${separator}\n${JSON.stringify(item)}`;
      separator = ",";
    }
    yield "\n]";
  }
  yield "}\n";
}

/** A long download is slowed and not refused, since it could not be resumed. */
async function pace({ address }: Download, { rateLimits }: Context, entries: number): Promise<void> {
  await setImmediate();
  while (!rateLimits.downloadedEntries.allows(address, entries)) {
    await setTimeout(rateLimits.downloadedEntries.waitFor(address));
  }
}

async function* devices({ person }: Download, { store }: Context): AsyncIterable<unknown> {
  for (const { label, signedInAt, seenAt } of await store.devices.of(person)) yield { label, signedInAt, seenAt };
}

/** An endpoint's path and keys would let anyone write to the browser. */
async function* alerts({ person }: Download, { store }: Context): AsyncIterable<unknown> {
  for (const { endpoint, language, off } of await store.subscriptions.of(person)) {
    yield { service: new URL(endpoint).host, language, off };
  }
}

async function* blocked({ person }: Download, { store }: Context): AsyncIterable<unknown> {
  yield* await store.blocks.madeBy(person);
}

async function* puzzles({ person }: Download, { store }: Context): AsyncIterable<unknown> {
  for (const [id, progress] of await store.puzzles.progressOf(person)) yield { id, ...progress };
}

async function* results(download: Download, context: Context): AsyncIterable<unknown> {
  let before: HistoryPosition | undefined;
  do {
    const { games, next } = await gamesOf(context.store, download.person, {}, RESULTS_AT_ONCE, before);
    await pace(download, context, games.length);
    yield* games;
    before = next;
  } while (before);
}

/** From logs of every kind, also those that the person may no longer open. */
async function* namesAndChat(download: Download, context: Context): AsyncIterable<unknown> {
  const { people } = context.store;
  for (const { id, kind } of await people.logsOf(download.person)) {
    const events = await people.eventsOf(download.person, id);
    await pace(download, context, events.length);
    yield { kind, id, events };
  }
}

/** As the person would see each now, so with no other player's secrets, and without the chat. */
async function* tables(download: Download, context: Context): AsyncIterable<unknown> {
  const { person } = download;
  for (const log of await context.store.people.logsOf(person)) {
    if (log.kind !== TABLE_KIND.name) continue;
    const id = v.parse(tableIdSchema, log.id);
    await pace(download, context, await context.tables.engine.entriesToRead(id, 0));
    const view = await context.tables.view(id, { person });
    if (view.ok) {
      const entries = view.value.entries.filter(({ event }) => event.type !== "said");
      yield { id, status: view.value.status, entries };
    } else {
      yield { id, refusal: view.refusal };
    }
  }
}

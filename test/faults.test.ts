import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { sql } from "kysely";
import { describe, expect, onTestFinished, test } from "vitest";
import { seededRandom } from "../src/lib/random.ts";
import { openStore } from "../src/store/store.ts";
import { scratchFolder, stolik } from "./support/cli.ts";
import { startMatch } from "./support/client.ts";
import { Load } from "./support/load.ts";
import { freePort } from "./support/programs.ts";
import { startServer } from "./support/server.ts";
import { startTestSite } from "./support/site.ts";
import { storedLog } from "./support/tables.ts";

const KILLS = Number(process.env.STOLIK_TEST_KILLS ?? 4);

async function storeIn(folder: string) {
  const store = await openStore({ folder });
  onTestFinished(() => store.close());
  return store;
}

test(`killed ${KILLS} times under load, the server loses and doubles nothing`, {
  timeout: KILLS * 40_000,
}, async () => {
  const random = seededRandom(9);
  let server = await startServer();
  const load = new Load([server.url], 1);
  for (let kill = 0; kill < KILLS; kill++) {
    await load.topUp(6);
    await load.progress(1 + random(100));
    await setTimeout(random(5));
    await server.stop("SIGKILL");
    server = await server.startAgain();
  }
  await load.verify(await storeIn(server.data));
});

test("on SIGTERM the server answers what it was asked, tells clients to come back, and exits with 0", async () => {
  const server = await startServer();
  const { id, players } = await startMatch([server.url, server.url]);
  const [ola] = players;
  const closed = once(ola.socket, "close");
  const answers = Array.from({ length: 200 }, (_, line) => ola.send({ type: "say", text: `${line}` }));
  const settled = Promise.allSettled(answers);
  await answers[0];
  expect(await server.stop("SIGTERM")).toBe(0);
  expect((await closed)[0]).toBe(1012);

  const acknowledged = (await settled).filter(({ status }) => status === "fulfilled");
  const stored = await storedLog(await storeIn(server.data), id);
  expect(stored.filter(({ entry }) => entry.event.type === "said")).toHaveLength(acknowledged.length);
  expect(server.output.stderr).not.toContain('"level":"error"');
});

test("a full disk refuses commands, tells nobody of them, and recovers", async () => {
  const { url, context } = await startTestSite();
  const { id, players } = await startMatch([url, url]);
  const [ola, jan] = players;
  const limitPages = (pages: number) =>
    sql`pragma max_page_count = ${sql.lit(pages)}`.execute(context.store.backend.db);
  const line = (number: number) => ({ type: "say", text: `${number} `.padEnd(500, "ż") }) as const;

  await limitPages(1);
  let said = 0;
  while (!(await ola.send(line(said), `line${said}`))) said++;
  expect(await ola.send(line(said), `line${said}`)).toEqual({ code: "unavailable" });
  expect((await ola.person.view(id)).entries).toEqual(ola.entries);
  expect(ola.chat).toHaveLength(said);

  await limitPages(1_000_000);
  expect(await ola.send(line(said), `line${said}`)).toBeUndefined();
  await jan.until(() => jan.chat.length > said);
  expect(jan.chat).toEqual(Array.from({ length: said + 1 }, (_, number) => line(number).text));
});

test("a commit whose outcome was never heard reaches everyone once", async () => {
  const { url, context } = await startTestSite();
  const [ola, jan] = (await startMatch([url, url])).players;
  const { backend } = context.store;
  const { write } = backend;
  backend.write = async (writes) => {
    backend.write = write;
    await write(writes);
    throw new Error("The connection broke.");
  };
  const line = { type: "say", text: "once" } as const;
  expect(await ola.send(line, "id")).toEqual({ code: "unavailable" });
  await jan.until(() => jan.chat.length > 0);
  expect(await ola.send(line, "id")).toBeUndefined();
  expect([ola.chat, jan.chat]).toEqual([["once"], ["once"]]);
});

test.each(['{"type":"game","rack":"SECRET', '{"type":"withdrew","seat":9,"reason":"time"}'])(
  "a table whose log holds %s does not stop the others",
  async (body) => {
    const site = await startTestSite();
    const [broken, sound] = [await startMatch([site.url, site.url]), await startMatch([site.url, site.url])];
    const [ola] = broken.players;
    await ola.move({ type: "place", cell: 0 });
    const lastEntry = site.context.store.backend.db
      .updateTable("events")
      .where("log_id", "=", broken.id)
      .where("seq", "=", ola.table.seq);
    await lastEntry.set({ body }).execute();
    await site.stop();

    const { url, logLines } = await startTestSite({ data: site.data });
    for (const { person } of [ola, sound.players[0]]) person.url = url;
    expect((await ola.person.watch(broken.id)).denied).toEqual({ code: "unreadableTable" });
    expect((await ola.person.request("GET", "api/tables")).status).toBe(200);
    expect(await (await sound.players[0].person.watch(sound.id)).move({ type: "place", cell: 0 })).toBeUndefined();
    expect(logLines.join()).toContain(`${broken.id} cannot be read at entry ${ola.table.seq}`);
    expect(logLines.join()).not.toContain("SECRET");
  },
);

describe("a server that cannot start says why in one sentence", () => {
  const refusal = (stderr: string) => ({ status: 1, stdout: "", stderr: `${stderr}\n` });

  test("a second one on the same folder", async () => {
    const { data } = await startServer();
    expect(await stolik(["serve", "--port", "0", "--data", data])).toEqual(
      refusal(`Another Stolik server is already using the data folder ${data}.`),
    );
  });

  test("a busy port", async () => {
    const port = await freePort();
    const squatter = createServer().listen(port, "127.0.0.1");
    onTestFinished(() => void squatter.close());
    expect(await stolik(["serve", "--data", scratchFolder()], { env: { STOLIK_PORT: `${port}` } })).toEqual(
      refusal(`Port ${port} is already in use; choose another with --port.`),
    );
  });

  test("a data folder that cannot be written to", async () => {
    const file = join(scratchFolder(), "file");
    writeFileSync(file, "");
    expect(await stolik(["serve", "--data", join(file, "data")])).toEqual(
      refusal(`The data folder ${join(file, "data")} cannot be written to; choose another with --data.`),
    );
  });

  test("a database that does not answer, without showing its password", async () => {
    const port = await freePort();
    expect(await stolik(["serve", "--database-url", `postgres://stolik:hunter2@127.0.0.1:${port}/stolik`])).toEqual(
      refusal(`The database at --database-url cannot be opened: connect ECONNREFUSED 127.0.0.1:${port}.`),
    );
  });

  test("wrong usage, with status 2", async () => {
    expect(await stolik(["serve", "--port", "80a"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("--port"),
    });
  });
});

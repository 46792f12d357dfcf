import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, readlinkSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { backUp, restore } from "../src/store/backup.ts";
import { ErasedText } from "../src/store/erased-text.ts";
import { isIndexedCommand } from "../src/store/logs.ts";
import { openStore } from "../src/store/store.ts";
import { filesWith, scratchFolder, stolik } from "./support/cli.ts";
import { startMatch } from "./support/client.ts";
import { findProgram, requireProgram } from "./support/programs.ts";
import { startServer } from "./support/server.ts";
import { startTestSite } from "./support/site.ts";
import { storeTable } from "./support/tables.ts";
import { wonGame } from "./support/won-games.ts";

test("only the server checkpoints by itself, and every connection asks macOS for a full flush", async () => {
  const { context, data } = await startTestSite();
  const command = await openStore({ folder: data });
  onTestFinished(() => command.close());
  const read = async ({ backend }, name) => (await sql.raw(`pragma ${name}`).execute(backend.db)).rows[0][name];
  expect(await read(context.store, "wal_autocheckpoint")).toBeGreaterThan(0);
  expect(await read(command, "wal_autocheckpoint")).toBe(0);
  expect([await read(context.store, "fullfsync"), await read(command, "fullfsync")]).toEqual([1, 1]);
});

test("no command beside a server checkpoints, and a server that stops leaves one whole file", async () => {
  const { url, data, child, stop } = await startServer();
  const { id, players } = await startMatch([url, url]);
  // The server would checkpoint after a deletion. It is frozen at a moment when it cannot be writing.
  const store = await openStore({ folder: data });
  await store.backend.db.transaction().execute(async (transaction) => {
    await store.backend.lockSchema(transaction);
    child.kill("SIGSTOP");
  });
  await store.close();
  const folder = scratchFolder();
  writeFileSync(join(folder, "words"), "kot");
  const before = readFileSync(join(data, "stolik.sqlite"));
  for (const command of [
    ["backup", join(folder, "backup")],
    ["words", "import", join(folder, "words"), "--lang", "pl", "--name", "Klub"],
    ["people", "delete", players[1].person.id],
    ["tables", "delete", id],
  ]) {
    expect((await stolik([...command, "--data", data])).status).toBe(0);
    expect(readFileSync(join(data, "stolik.sqlite")).equals(before), command[0]).toBe(true);
  }
  child.kill("SIGCONT");
  await stop();
  expect(readdirSync(data).sort()).toEqual(["stolik.sqlite", "stolik.sqlite.lock"]);
});

test("what is deleted leaves the journal too, once no reader is in the way", async () => {
  const folder = scratchFolder();
  const [server, other] = [await openStore({ folder }, { isServer: true }), await openStore({ folder })];
  onTestFinished(() => other.close().then(() => server.close()));
  const erasedText = new ErasedText(server.backend);
  await storeTable(server, "table", wonGame(["Brzeczyszczykiewicz", "Jan"], 0), 0);
  await other.tables.delete("table");

  await other.backend.db.transaction().execute(async (reading) => {
    await reading.selectFrom("site").selectAll().execute();
    await erasedText.removeFromDisk();
  });
  expect(filesWith("szczy", folder)).toEqual(["stolik.sqlite-wal"]);
  await erasedText.removeFromDisk();
  expect(filesWith("szczy", folder)).toEqual([]);
});

describe.runIf(process.platform === "linux")("on Linux", () => {
  function openFilesIn(folder: string) {
    const targets = readdirSync("/proc/self/fd").map((descriptor) => {
      try {
        return readlinkSync(`/proc/self/fd/${descriptor}`);
      } catch {
        return "the listing's own descriptor";
      }
    });
    return targets.filter((target) => target.startsWith(folder));
  }

  test("no file stays open, which Windows could not delete, after serving, backing up or restoring", async () => {
    const folder = realpathSync(scratchFolder());
    vi.stubEnv("TMPDIR", folder);
    onTestFinished(() => void vi.unstubAllEnvs());
    const site = await startTestSite();
    await startMatch([site.url, site.url]);
    await backUp(site.context.store, join(folder, "backup"));
    expect(openFilesIn(folder)).not.toEqual([]);
    await site.stop();
    expect(openFilesIn(folder)).toEqual([]);

    const store = await openStore({ folder: join(folder, "restored") });
    writeFileSync(join(folder, "junk"), "junk".repeat(1000));
    writeFileSync(join(folder, "empty"), "");
    for (const name of ["junk", "empty"]) {
      await expect(restore(join(folder, name), store)).rejects.toThrow("not a Stolik backup");
      expect(openFilesIn(join(folder, "stolik-restore"))).toEqual([]);
    }
    await restore(join(folder, "backup"), store);
    expect(openFilesIn(join(folder, "stolik-restore"))).toEqual([]);
    await store.close();
    expect(openFilesIn(folder)).toEqual([]);
  });

  // A limit of 0 on the size of files fails every write, and needs no privilege, as mounting a small disk would.
  const hasPrlimit = () => requireProgram(findProgram("prlimit"), "prlimit", "apt-get install util-linux");
  test.runIf(hasPrlimit()).each(["SIGTERM", "SIGKILL"] as const)(
    "a server that starts on a full disk after %s serves reads, stops the clocks, and recovers",
    async (signal) => {
      const first = await startServer();
      const { id, players } = await startMatch([first.url, first.url]);
      const [{ person, entries }] = players;
      await first.stop(signal);

      const { url, child, data } = await startServer({ data: first.data, through: ["prlimit", "--fsize=0:"] });
      person.url = url;
      const health = async () => (await person.request("GET", "healthz")).status;
      const view = await person.view(id);
      expect(view.entries).toEqual(entries);
      expect((await person.watch(id)).entries).toEqual(entries);
      expect(await person.send(id, { type: "say", text: "hej" })).toEqual({ refusal: { code: "unavailable" } });
      expect([await health(), (await person.view(id)).now]).toEqual([503, view.now]);

      execFileSync("prlimit", ["--pid", `${child.pid}`, "--fsize=unlimited:"]);
      expect((await person.send(id, { type: "say", text: "hej" })).refusal).toBeUndefined();
      await expect.poll(health).toBe(200);
      expect((await stolik(["tables", "list", "--data", data])).stdout).toContain(id);
    },
  );
});

test("an index finds a long log's command, and no append runs a function that would make SQLite copy pages", async () => {
  const { backend } = (await startTestSite()).context.store;
  const rowsOf = async (query) => (await query.execute(backend.db)).rows;
  const search = sql`select seq from events where log_id = ${"log"} and command = ${"@id"} and ${isIndexedCommand(backend)}`;
  expect((await rowsOf(sql`explain query plan ${search}`))[0].detail).toContain("events_by_command");
  const steps = await rowsOf(sql`explain insert or fail into events values ('log', 1, 0, 'id', null, '', null, null)`);
  expect(steps.map(({ opcode }) => opcode).join()).toMatch(/^(?!.*Func).*IdxInsert/);
});

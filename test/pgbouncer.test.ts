import { spawn } from "node:child_process";
import { chmodSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { seededRandom } from "../src/lib/random.ts";
import { scratchFolder, stolik } from "./support/cli.ts";
import { startMatch } from "./support/client.ts";
import { canRestartPostgres, NOBODY, query, usePostgres } from "./support/postgres.ts";
import { findProgram, freePort, requireProgram } from "./support/programs.ts";
import { startTestSite } from "./support/site.ts";

const PGBOUNCER = findProgram("pgbouncer", ["/usr/sbin"]);
const postgres = usePostgres();

/** Gives the URL of a new database, through a PgBouncer whose pooling is left as it comes. */
async function pooledDatabase() {
  const url = new URL(await postgres.createDatabase());
  const [folder, port] = [scratchFolder(), await freePort()];
  const settings = ["listen_addr = 127.0.0.1", `listen_port = ${port}`, "unix_socket_dir =", "auth_type = any"];
  const databases = `* = host=127.0.0.1 port=${url.port} user=${url.username}`;
  writeFileSync(join(folder, "pgbouncer.ini"), ["[databases]", databases, "[pgbouncer]", ...settings, ""].join("\n"));
  chmodSync(folder, 0o755);
  const pgbouncer = spawn(PGBOUNCER ?? "", [join(folder, "pgbouncer.ini")], { ...NOBODY, stdio: "ignore" });
  onTestFinished(() => void pgbouncer.kill("SIGKILL"));
  url.port = `${port}`;
  await expect.poll(() => query(url.href, "select 1 as up")).toEqual([{ up: 1 }]);
  return url.href;
}

// A database that was given may need a password, which this PgBouncer would not have.
const canRun = requireProgram(PGBOUNCER, "PgBouncer", "apt-get install pgbouncer") && canRestartPostgres;

test.runIf(canRun)("two nodes play, signal and back up through a default PgBouncer", async () => {
  const databaseUrl = await pooledDatabase();
  const nodes = [await startTestSite({ databaseUrl }), await startTestSite({ databaseUrl })];
  const { backend } = nodes[1].context.store;
  const signalled = new Set();
  backend.listen(({ log }) => signalled.add(log));
  const { id, players } = await startMatch(
    nodes.map(({ url }) => url),
    { settings: { side: 4, row: 4 } },
  );
  await Promise.all(players.map((player, seat) => player.playToTheEnd(seededRandom(seat))));
  expect(signalled).toContain(id);

  const { rows } = await sql`show idle_in_transaction_session_timeout`.execute(backend.db);
  expect(rows).toEqual([{ idle_in_transaction_session_timeout: "10s" }]);
  expect((await stolik(["backup", join(scratchFolder(), "backup"), "--database-url", databaseUrl])).status).toBe(0);
  expect(nodes.flatMap(({ logLines }) => logLines).join()).not.toContain('"level":"error"');
});

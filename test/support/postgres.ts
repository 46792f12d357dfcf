import { execFile, execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { chownSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";
import { afterAll, beforeAll } from "vitest";
import { findProgram, freePort, requireProgram } from "./programs.ts";

const GIVEN_URL = process.env.STOLIK_TEST_DATABASE_URL;
/** PostgreSQL will not run as root. */
export const NOBODY = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;

function findPgCtl() {
  const pgConfig = findProgram("pg_config");
  const beside = pgConfig && join(execFileSync(pgConfig, ["--bindir"], { encoding: "utf8" }).trim(), "pg_ctl");
  return beside && existsSync(beside) ? beside : findProgram("pg_ctl");
}

const PG_CTL = GIVEN_URL ? undefined : findPgCtl();

export const hasPostgres = requireProgram(GIVEN_URL ?? PG_CTL, "PostgreSQL", "apt-get install postgresql");
/** A database that was given is not ours to restart. */
export const canRestartPostgres = PG_CTL !== undefined;

export async function query(url: string, text: string) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

/** A throwaway PostgreSQL on loopback for the tests of one file, or the one in STOLIK_TEST_DATABASE_URL. */
export function usePostgres() {
  let adminUrl = GIVEN_URL ?? "";
  let folder = "";
  const databases: string[] = [];
  const pgCtl = (...args: string[]) =>
    promisify(execFile)(PG_CTL ?? "", ["-D", join(folder, "data"), ...args], { ...NOBODY, cwd: folder });
  const control = (action: string) => pgCtl(action, "-w", "-m", "immediate", "-l", join(folder, "log"));

  beforeAll(async () => {
    if (!PG_CTL) return;
    folder = mkdtempSync(join(tmpdir(), "stolik-postgres-"));
    if (NOBODY) chownSync(folder, NOBODY.uid, NOBODY.gid);
    const port = await freePort();
    await pgCtl("initdb", "-o", "--username=stolik --auth=trust --encoding=UTF8 --locale=C --no-sync");
    await pgCtl("start", "-w", "-l", join(folder, "log"), "-o", `-p ${port} -h 127.0.0.1 -k ${folder}`);
    adminUrl = `postgres://stolik@127.0.0.1:${port}/postgres`;
  });

  afterAll(async () => {
    if (GIVEN_URL) for (const name of databases) await query(adminUrl, `drop database ${name} with (force)`);
    if (!folder) return;
    await control("stop");
    rmSync(folder, { recursive: true, force: true });
  });

  return {
    /** Gives the URL of a new, empty database. */
    async createDatabase() {
      const name = `stolik_test_${randomBytes(6).toString("hex")}`;
      databases.push(name);
      await query(adminUrl, `create database ${name}`);
      return Object.assign(new URL(adminUrl), { pathname: name }).href;
    },
    /** With no checkpoint, as after a crash. */
    restart: () => control("restart"),
  };
}

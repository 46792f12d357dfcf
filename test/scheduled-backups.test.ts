import { mkdirSync, readdirSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder, stolik } from "./support/cli.ts";
import { Person } from "./support/client.ts";
import { hasPostgres, usePostgres } from "./support/postgres.ts";
import { freezeDate, startTestSite, type TestSite } from "./support/site.ts";

const postgres = usePostgres();
const backedUp = (site: TestSite) => expect.poll(() => site.logLines.join()).toContain("backed up");

test("a day has one backup, seven are kept, and no other file is touched", async () => {
  const first = await startTestSite();
  const { id } = await (await Person.arrive(first.url)).create();
  await first.stop();
  const backups = scratchFolder();
  const nameFor = (date: string) => `stolik-${first.context.store.siteId}-${date}.sqlite`;
  const earlier = [1, 2, 3, 4, 5, 6, 7, 8].map((day) => nameFor(`2020-01-0${day}`));
  const others = ["notes.txt", "stolik-00000000-2019-01-01.sqlite", `${earlier[0]}.copy`];
  for (const name of [...earlier, ...others]) writeFileSync(join(backups, name), "");
  for (const draft of ["abandoned", "running"]) mkdirSync(join(backups, `.stolik-backup-${draft}`));
  utimesSync(join(backups, ".stolik-backup-abandoned"), 0, 0);

  freezeDate();
  const today = nameFor(new Date().toISOString().slice(0, 10));
  const site = await startTestSite({ data: first.data, backups });
  await backedUp(site);
  await site.stop();
  const kept = [today, ...earlier.slice(2), ...others, ".stolik-backup-running"].sort();
  expect(readdirSync(backups).sort()).toEqual(kept);

  const again = await startTestSite({ data: first.data, backups });
  await again.stop();
  expect(readdirSync(backups).sort()).toEqual(kept);

  const data = scratchFolder();
  await stolik(["restore", join(backups, today), "--data", data]);
  expect((await stolik(["tables", "list", "--data", data])).stdout).toContain(id);
});

test.runIf(hasPostgres)("two nodes with one folder leave one backup that restores", async () => {
  freezeDate();
  const [databaseUrl, backups] = [await postgres.createDatabase(), scratchFolder()];
  const nodes = await Promise.all([1, 2].map(() => startTestSite({ databaseUrl, backups })));
  await expect.poll(() => readdirSync(backups)).toEqual([expect.stringMatching(/\.sqlite$/)]);
  expect(nodes.flatMap(({ logLines }) => logLines).join()).not.toContain("failed");
  const [file] = readdirSync(backups);
  expect((await stolik(["restore", join(backups, file), "--data", scratchFolder()])).status).toBe(0);
});

test("a folder that cannot take backups is refused at the start", async () => {
  const backups = join(scratchFolder(), "file");
  writeFileSync(backups, "");
  expect(await stolik(["serve", "--port", "0", "--data", scratchFolder(), "--backups", backups])).toMatchObject({
    status: 1,
    stderr: `The folder ${backups} cannot be written to; choose another with --backups.\n`,
  });
});

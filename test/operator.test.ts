import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { botAt } from "../src/table/table.ts";
import { filesWith, scratchFolder, stolik } from "./support/cli.ts";
import { Person, startMatch } from "./support/client.ts";
import { startServer } from "./support/server.ts";
import { startTestSite } from "./support/site.ts";

const failure = (words: string) => ({ status: 1, stderr: expect.stringContaining(words) });

describe("backup and restore", () => {
  test("copy a site that is being served, running games and identities included", async () => {
    const site = await startTestSite();
    const { id, players } = await startMatch([site.url, site.url], { game: "crossword" });
    const [ola] = players;
    await ola.do({ type: "say", text: "before" });
    const [file, data] = [join(scratchFolder(), "backup"), scratchFolder()];
    const duringACommit = site.context.store.backend.db.transaction().execute(async (transaction) => {
      await site.context.store.backend.lockSchema(transaction);
      return stolik(["backup", file, "--data", site.data]);
    });
    expect(await duringACommit).toMatchObject({ status: 0, stderr: "" });
    const bytes = readFileSync(file);
    expect((await stolik(["restore", file, "--data", data])).status).toBe(0);
    expect(readFileSync(file).equals(bytes)).toBe(true);

    const { url } = await startTestSite({ data });
    const again = await new Person(url, ola.person.id, ola.person.token).watch(id);
    expect(again.entries).toEqual(ola.entries);
    expect(await again.move({ type: "pass" })).toBeUndefined();
  });

  test("fill a site that has only been looked at, and keep the key that browsers subscribed with", async () => {
    const [site, fresh] = [await startTestSite(), await startTestSite()];
    const pushKeyOf = async ({ url }) => (await new Person(url).request("GET", "api/push")).body.key;
    const [key] = [await pushKeyOf(site), await pushKeyOf(fresh)];
    await fresh.stop();
    const file = join(scratchFolder(), "backup");
    await stolik(["backup", file, "--data", site.data]);
    expect(await stolik(["restore", file, "--data", fresh.data])).toMatchObject({ status: 0, stderr: "" });
    expect(await pushKeyOf(await startTestSite({ data: fresh.data }))).toBe(key);
  });

  test("overwrite nothing, and name what is wrong", async () => {
    const site = await startTestSite();
    await Person.arrive(site.url);
    const folder = scratchFolder();
    const [file, junk] = [join(folder, "backup"), join(folder, "junk")];
    await stolik(["backup", file, "--data", site.data]);
    await site.stop();
    writeFileSync(junk, readFileSync(file).subarray(0, 9000));

    expect(await stolik(["backup", junk, "--data", site.data])).toMatchObject(failure("already exists"));
    expect(await stolik(["backup", join(folder, "x"), "--data", folder])).toMatchObject(failure("no Stolik data"));
    expect(await stolik(["restore", file, "--data", site.data])).toMatchObject(failure("already holds data"));
    expect(await stolik(["restore", junk, "--data", scratchFolder()])).toMatchObject(failure("not a Stolik backup"));
    expect(readdirSync(folder).sort()).toEqual(["backup", "junk"]);
  });
});

test("deleting a table, by a link to it, turns away those who are at it", async () => {
  const { url, data } = await startTestSite();
  const { id, keys, players } = await startMatch([url, url]);
  const [ola] = players;
  expect((await stolik(["tables", "list", "--data", data])).stdout).toBe(`${id}\tgomoku\tplaying\tOla, Jan\n`);
  expect((await stolik(["tables", "delete", `${url}t/${id}#${keys.watch}`, "--data", data])).status).toBe(0);
  expect(await ola.until(() => ola.denied)).toEqual({ code: "noSuchTable" });
  expect((await ola.person.request("GET", "api/tables")).body.mine).toEqual([]);
});

test("deleting a person erases their name and words from the disk and from open pages, and the game goes on", async () => {
  const server = await startServer();
  const [ola, guest] = [await Person.arrive(server.url), await Person.arrive(server.url)];
  const { id, keys } = await ola.create({ seats: 2, autoStart: true });
  await guest.send(id, { type: "join", name: "Brzeczyszczykiewicz", sit: true }, keys.invite);
  await guest.send(id, { type: "say", text: "I live in Chrzaszczyzewoszyce" });
  const watching = await ola.watch(id);
  const [lingering, offline] = [await guest.watch(id, keys.invite), await ola.watch(id)];
  await offline.close();
  const shown = await stolik(["tables", "show", id, "--data", server.data]);
  expect(shown.stdout).toContain(`${guest.id}\tperson\tBrzeczyszczykiewicz\n`);

  expect((await stolik(["people", "delete", guest.id, "--data", server.data])).status).toBe(0);
  await watching.until(() => botAt(watching.table, 1));
  // They lose their device and their place at once, and the server may notice either first.
  expect(["removed", "signedOut"]).toContain((await lingering.until(() => lingering.denied)).code);
  await offline.open();
  const lists = await ola.request("GET", "api/tables");
  expect(JSON.stringify([watching.entries, offline.entries]) + lists.text).not.toContain("szczy");
  expect(await guest.send(id, { type: "say", text: "again" })).toEqual({ refusal: { code: "notIdentified" } });
  await expect.poll(() => filesWith("szczy", server.data)).toEqual([]);
});

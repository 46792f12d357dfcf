import { expect, test } from "vitest";
import type { Person } from "./support/client.ts";
import { TestGroup } from "./support/groups.ts";
import { startTestSite, type TestSite } from "./support/site.ts";
import { TestCup } from "./support/tournaments.ts";

async function deleteSelf(person: Person) {
  expect((await person.request("POST", "api/me/delete", { person: person.id })).status).toBe(200);
}

/** The ids of the logs that hold a text, in their events or their results. */
async function logsWith({ context }: TestSite, text: string) {
  const { db } = context.store.backend;
  const rows = await Promise.all(
    (["events", "results", "tables"] as const).map((table) => db.selectFrom(table).selectAll().execute()),
  );
  return [...new Set(rows.flat().flatMap((row) => (JSON.stringify(row).includes(text) ? row.log_id : [])))];
}

test("a deleted player loses their games in a group and its tournament, and no bot plays on for them", async () => {
  const { url } = await startTestSite();
  const cup = await TestCup.create(url, 2);
  const [first, second] = cup.players;
  const [inGroup] = await cup.group.pair(cup.players);
  const [game] = await cup.nextRound();
  for (const player of cup.players) await player.send(game.table, { type: "return" });
  await deleteSelf(first);
  const winner = game.players[0] === second.id ? "first" : "second";
  expect(await cup.resultOf(game)).toEqual({ winner, ending: "conceded" });
  await expect.poll(async () => (await cup.group.state()).members.get(second.id)?.won).toBe(1);
  expect(JSON.stringify(await second.view(inGroup))).not.toContain("stoodIn");
});

test("deleting someone erases the names of the entries attached to them, in that group only", async () => {
  const site = await startTestSite();
  const cup = await TestCup.create(site.url, ["Zdzisława", "Bruno"]);
  const { group } = cup;
  const [lost, bruno] = cup.players;
  const [second, successor] = await group.admit(["New", "Newer"]);
  const [managed] = await group.manage(["Zdzisława K."]);
  await managed.create({ name: "Zdzisława K.", bots: ["easy"], seats: 2 });
  const outside = await lost.create({ name: "Zdzisława" });
  const [running] = await group.pair([lost, bruno]);
  await lost.send(running, { type: "say", text: "Here is Zdzisława" });
  await cup.resign((await cup.nextRound())[0]);
  for (const [from, to] of [
    [managed, lost],
    [lost, second],
    [second, successor],
  ]) {
    await group.do({ type: "attach", from: from.id, to: to.id });
  }
  await deleteSelf(successor);
  expect((await lost.send(running, { type: "resign" })).refusal).toBeUndefined();
  expect(await logsWith(site, "Zdzisława")).toEqual([outside.id]);
  expect(JSON.stringify(await cup.view())).not.toContain("Zdzisława");
  expect((await lost.request("GET", "api/games")).body.games).toHaveLength(2);
});

test("someone whose entry was attached by mistake, and who has come back, keeps their name", async () => {
  const site = await startTestSite();
  const group = await TestGroup.create(site.url);
  const [ada, successor] = await group.admit(["Adelajda", "New"]);
  const [table] = await group.pair([ada, group.owner]);
  await group.do({ type: "attach", from: ada.id, to: successor.id });
  await group.knock(ada, "Ada");
  await deleteSelf(successor);
  expect(await logsWith(site, "Adelajda")).toContain(table);
});

test("an attachment in one group costs nobody their name in another", async () => {
  const { url } = await startTestSite();
  const cup = await TestCup.create(url, ["Adelajda", "Bruno"]);
  const [ada, bruno] = cup.players;
  await cup.resign((await cup.nextRound())[0]);
  const other = await TestGroup.create(url);
  await other.knock(ada, "Ada");
  await other.knock(bruno, "Bruno");
  await other.do({ type: "attach", from: ada.id, to: bruno.id });
  await deleteSelf(bruno);
  expect.soft((await cup.view()).standings).toContainEqual(expect.objectContaining({ name: "Adelajda" }));
  const { games } = (await ada.request("GET", "api/games")).body;
  expect(games[0].players).toContainEqual(expect.objectContaining({ person: ada.id, name: "Adelajda" }));
});

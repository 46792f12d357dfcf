import { describe, expect, test } from "vitest";
import { DAY, MINUTE, SECOND } from "../src/lib/duration.ts";
import { readClock } from "../src/table/clock.ts";
import { QUBIC, TestGroup } from "./support/groups.ts";
import { startTestSite } from "./support/site.ts";
import { TestCup } from "./support/tournaments.ts";

async function listedIn({ id, owner }: TestGroup) {
  return (await owner.request("GET", `api/groups/${id}/tournaments`)).body.tournaments;
}

describe("an organiser's own game", () => {
  test("outlasts each of their ways to end the group's games, but not another organiser's", async () => {
    const group = await TestGroup.create((await startTestSite()).url);
    const { owner } = group;
    const [ada, bruno] = await group.admit(["Ada", "Bruno"]);
    const [zofia] = await group.manage(["Zofia"]);
    const [own] = await group.pair([owner, zofia]);
    const [, other] = await group.pair([ada, bruno]);
    expect(await group.send({ type: "end", tables: [own, other] })).toBe("ownGame");
    expect((await group.post("cards", { people: [zofia.id], endGames: true })).refusal.code).toBe("ownGame");
    await group.pair([owner, zofia, ada, bruno], QUBIC, { endRound: true });
    await group.do({ type: "end" });
    expect([...(await group.state()).tables.keys()]).toEqual([own]);

    await group.do({ type: "setRole", person: ada.id, role: "organiser" });
    await group.do({ type: "end" }, ada);
    expect((await group.state()).results.map(({ endedBy }) => endedBy)).toEqual([owner.id, owner.id, ada.id]);
  });

  test("outlasts the end of a tournament's round, and takes no result from them while it runs", async () => {
    const cup = await TestCup.create((await startTestSite()).url, 3);
    await cup.do({ type: "enter" });
    const own = (await cup.nextRound()).find(({ players }) => players.includes(cup.group.owner.id));
    await cup.do({ type: "endRound" });
    await cup.group.do({ type: "end" });
    const refusals = [
      await cup.send({ type: "endRound" }),
      await cup.send({ type: "endGames", tables: [own.table] }),
      await cup.send({ type: "setResult", game: own.game, result: { winner: "draw" } }),
    ];
    expect(refusals).toEqual(refusals.map(() => "ownTournamentGame"));
    expect(await cup.running()).toEqual([own]);
  });
});

describe("a group's commands for all games", () => {
  test("stop a tournament's clocks, its wait for a no-show and its own time, until they resume", async () => {
    const { url, clock } = await startTestSite();
    const cup = await TestCup.create(url, 4, { format: "nonStop", minutes: 2, clock: { kind: "bank", seconds: 90 } });
    const [playing, awaited] = await cup.nextRound();
    const page = await cup.seated(playing)[0].watch(playing.table);
    clock.advance(20 * SECOND);
    await cup.group.do({ type: "endLesson" });
    clock.advance(DAY);
    await cup.seated(playing)[1].send(playing.table, { type: "return" });
    expect(await cup.send({ type: "resume" }, cup.players[0])).toBe("organisersOnly");
    expect(await page.send({ type: "resume" })).toEqual({ code: "pausedByOrganiser" });
    const tables = [playing, awaited].map(({ table, players }) => ({ id: table, players }));
    expect(await listedIn(cup.group)).toMatchObject([{ live: { isPaused: true, tables } }]);

    await cup.group.do({ type: "resume" });
    await page.until(() => page.table.match.pausedAt === undefined);
    expect(readClock(page.table, 0, clock.now())?.milliseconds).toBe(90 * SECOND);
    expect((await cup.get("/tables")).body.tables[1]).toMatchObject({
      missing: [0, 1],
      time: clock.now() + 40 * SECOND,
    });
    await cup.do({ type: "enter" });
    await cup.do({ type: "withdraw" });
    clock.advance(100 * SECOND);
    expect(await cup.send({ type: "enter" })).toBe("tournamentOver");
  });

  test("hold back a round that would pair itself, and end one in their sender's name", async () => {
    const { url, clock, context } = await startTestSite();
    const cup = await TestCup.create(url, 2, { rounds: 2, breakSeconds: 60 });
    await cup.nextRound();
    await cup.group.do({ type: "end" });
    await cup.group.do({ type: "pause" });
    clock.advance(5 * MINUTE);
    await context.tournaments.engine.sweep();
    await cup.group.do({ type: "resume", tables: [] });
    const corrections = [{ kind: "roundEnded", by: { name: "Teacher" } }];
    expect(await cup.view()).toMatchObject({ isPaused: true, rounds: [{}], corrections });
    await cup.group.do({ type: "resume", tournaments: [cup.id] });
    clock.advance(MINUTE);
    await expect.poll(async () => (await cup.running()).length).toBe(1);
  });

  test("leave a league alone, whose players can be paired meanwhile", async () => {
    const cup = await TestCup.create((await startTestSite()).url, 2, { format: "roundRobin", allAtOnce: true });
    const games = await cup.nextRound();
    expect(await cup.group.pair(cup.players)).toHaveLength(1);
    for (const type of ["pause", "end", "endLesson"] as const) await cup.group.do({ type });
    expect([await cup.running(), (await cup.view()).isPaused]).toEqual([games, false]);
  });
});

test("a new name reaches a tournament's running table", async () => {
  const cup = await TestCup.create((await startTestSite()).url, 2);
  const [{ table, players }] = await cup.nextRound();
  const page = await cup.group.owner.watch(table);
  await cup.group.do({ type: "rename", person: players[0], name: "Ola" });
  await expect.poll(() => page.table.members.get(players[0]).name).toBe("Ola");
});

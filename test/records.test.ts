import { expect, test } from "vitest";
import { MINUTE } from "../src/lib/duration.ts";
import { seededRandom } from "../src/lib/random.ts";
import { Person, startMatch } from "./support/client.ts";
import { startTestSite } from "./support/site.ts";

const UNFINISHED = "#player1 ola Ola\n#player2 jan Jan\n>ola: ACT 8G CAT +10 10\n";

test("a finished game that is exported and opened again has the same board, scores and result", async () => {
  const { url } = await startTestSite();
  const { id, players } = await startMatch([url, url, url], { game: "crossword", settings: { judging: "vote" } });
  await Promise.all(players.map((player, seat) => player.playToTheEnd(seededRandom(seat))));
  const file = await players[0].person.request("GET", `api/tables/${id}/record`);
  expect(file.headers.get("content-disposition")).toBe(`attachment; filename="stolik-${id}.gcg"`);

  const reader = await Person.arrive(url);
  const imported = await reader.watch(
    (await reader.request("POST", "api/records/crossword", Buffer.from(file.text))).body.id,
  );
  const [before, after] = [players[0], imported].map(({ table }) => {
    const state = table.match?.state as { board: unknown; players: { score: number }[] };
    return [state.board, state.players.map(({ score }) => score), table.game.outcome(state)?.places];
  });
  expect(after).toEqual(before);
});

test.each([
  { ending: "passes", minutes: 2.5, penalty: 20, withdrew: undefined },
  { ending: "a loss on time", minutes: 4, penalty: 30, withdrew: "time" },
])("overtime before $ending is in the history, and in the record both ways", async ({ minutes, penalty, withdrew }) => {
  const site = await startTestSite();
  const clock = { kind: "bank", seconds: 60, overtimeMinutes: 3 };
  const { id, players } = await startMatch([site.url, site.url], { game: "crossword", clock });
  const [first] = players;
  site.clock.advance(minutes * MINUTE);
  for (const turn of withdrew ? [] : [0, 1, 2, 3]) {
    const player = players[turn % 2];
    await player.until(() => player.table.match?.mover === turn % 2);
    await player.move({ type: "pass" });
  }
  await first.until(() => first.table.status === "finished");
  const { tallies } = first.table.match.state.ending;
  const scores = [-tallies[0].lost - penalty, 0 - tallies[1].lost];
  const { games } = (await first.person.request("GET", "api/games")).body;
  expect(games[0].players.map(({ score }) => score)).toEqual(scores);

  const { text } = await first.person.request("GET", `api/tables/${id}/record`);
  expect(text).toContain(` (time) -${penalty} -${penalty}\n`);
  expect(text).not.toContain("resigned");
  expect(text.includes("#note #lost-on-time ")).toBe(withdrew === "time");

  const opened = (await first.person.request("POST", "api/records/crossword", Buffer.from(text))).body;
  const { state, players: imported } = (await first.person.watch(opened.id)).table.match;
  expect(opened.warnings).toEqual([]);
  expect(state.players.map(({ score }) => score)).toEqual(scores);
  expect(state.ending.places).toEqual(first.table.match.state.ending.places);
  expect(imported[0].withdrew).toBe(withdrew);
});

test("an unfinished record has its turns reviewed, but cannot be played on", async () => {
  const { url } = await startTestSite();
  const reader = await Person.arrive(url);
  const { id } = (await reader.request("POST", "api/records/crossword", Buffer.from(UNFINISHED))).body;
  const review = async () => (await reader.request("POST", `api/tables/${id}/review`)).body;
  await expect.poll(async () => (await review()).moves, { timeout: 60_000 }).toMatchObject([{ seat: 0 }]);
  expect(await (await reader.watch(id)).move({ type: "pass" })).toEqual({ code: "gameOver" });
});

test("a bad record is refused with its line", async () => {
  const reader = await Person.arrive((await startTestSite()).url);
  const { body } = await reader.request("POST", "api/records/crossword", Buffer.from(UNFINISHED.replace("8G", "8O")));
  expect(body.refusal.params).toMatchObject({ line: 3 });
});

import { expect, test, vi } from "vitest";
import { OverrunError } from "../src/bots/pool.ts";
import { CLASSIC_FLEET } from "../src/games/battleship/fleets.testing.ts";
import { gameEventsOf } from "../src/table/events.ts";
import { type Connection, Person, startMatch } from "./support/client.ts";
import { freezeDate, startTestSite } from "./support/site.ts";

const QUBIC = { side: 4, row: 4, swap: false };

function askForHint({ person, id, table }: Connection) {
  return person.request("POST", `api/tables/${id}/hint`, { turn: table.match?.turn });
}

test.each(["crossword", "battleship", "gomoku"] as const)(
  "a %s hint comes from the seat's own view, and the others hear only that it was taken",
  async (game) => {
    const { url, context } = await startTestSite();
    const { id, players } = await startMatch([url, url], { game, seats: 2, help: "on" });
    const [ola, jan] = players;
    if (game === "battleship") for (const player of players) await player.move({ type: "place", ships: CLASSIC_FLEET });
    await ola.until(() => ola.table.game.phase(ola.table.match?.state) === "move");
    const seen = gameEventsOf(ola.entries);
    const run = vi.spyOn(context.bots, "run");

    expect((await askForHint(jan)).body.refusal.code).toBe("notYourTurn");
    await askForHint(ola);
    const { area, move } = (await askForHint(ola)).body;
    expect(await run.mock.calls[0]?.[2]()).toEqual(expect.objectContaining({ seat: 0, events: seen }));
    expect(area?.cells ?? []).toEqual(expect.arrayContaining(move.cells));

    const { entries } = await jan.person.view(id);
    const told = entries.slice(entries.findLastIndex(({ event }) => ["game", "started"].includes(event.type)) + 1);
    expect(told.map(({ event }) => event)).toEqual([{ type: "helped", seat: 0, help: "hint" }]);
    expect(await ola.move(move.action)).toBeUndefined();
    await jan.do({ type: "resign" });
    expect(await context.store.results.of([id])).toMatchObject([{ counts: false }]);
  },
);

test("between people there is no help unless the table was made with it, and a stranger learns nothing", async () => {
  const { url } = await startTestSite();
  const { id, players } = await startMatch([url, url], { seats: 2 });
  expect((await askForHint(players[0])).body.refusal.code).toBe("noHelp");
  await players[0].person.send(id, { type: "setOptions", options: { help: "on" } as object });
  expect((await askForHint(players[0])).body.refusal.code).toBe("noHelp");
  const stranger = await Person.arrive(url);
  expect((await stranger.request("POST", `api/tables/${id}/hint`, { turn: 0 })).body.refusal.code).toBe("noSuchTable");
});

test("a hint that overruns says that the computer is busy, and the game still counts", async () => {
  const { url, context } = await startTestSite();
  const ola = await Person.arrive(url);
  const { id } = await ola.create({ settings: QUBIC, seats: 2, bots: ["easy"], autoStart: true });
  vi.spyOn(context.bots, "run").mockRejectedValue(new OverrunError());
  const { body } = await ola.request("POST", `api/tables/${id}/hint`, { turn: 0 });
  expect(body.refusal.code).toBe("botsBusy");
  expect((await ola.view(id)).entries.map(({ event }) => event.type)).not.toContain("helped");
});

test("hints are limited for each address", async () => {
  freezeDate();
  const { url } = await startTestSite({ rateLimit: 1 });
  const ola = await Person.arrive(url);
  const { id } = await ola.create({ settings: QUBIC, seats: 2, bots: ["easy"], autoStart: true });
  const statuses = [];
  for (let count = 0; count < 11; count++) {
    statuses.push((await ola.request("POST", `api/tables/${id}/hint`, { turn: 0 })).status);
  }
  expect(statuses).toEqual([...Array(10).fill(200), 429]);
});

test("against a bot a move is taken back at once, the log only grows, and the game plays on and is reviewed", async () => {
  const ola = await Person.arrive((await startTestSite()).url);
  const { id } = await ola.create({ settings: QUBIC, seats: 2, bots: ["easy"], autoStart: true });
  const seat = await ola.watch(id);
  await seat.move({ type: "place", cell: 0 });
  await seat.until(() => seat.table.match?.turn === 2);
  const before = [...seat.entries];

  await seat.do({ type: "propose", proposal: { kind: "takeback" } });
  const view = await ola.view(id);
  expect(view).toMatchObject({ turn: 3, waitingOn: [0] });
  expect(view.entries.slice(0, before.length)).toEqual(before);
  expect(view.entries.at(-1).event.event).toEqual({
    type: "tookBack",
    seat: 0,
    cells: [0, expect.any(Number)],
    swap: false,
  });
  expect(await seat.send({ type: "move", turn: 2, action: { type: "place", cell: 5 } })).toEqual({ code: "staleTurn" });

  expect(await seat.move({ type: "place", cell: 0 })).toBeUndefined();
  await seat.until(() => seat.table.match?.turn === 5);
  await seat.do({ type: "resign" });
  const reviewed = async () => (await ola.request("POST", `api/tables/${id}/review`)).body.moves;
  await expect.poll(reviewed, { timeout: 60_000 }).toMatchObject([0, 1, 3, 4].map((eventIndex) => ({ eventIndex })));
});

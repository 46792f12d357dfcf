import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { Piscina } from "piscina";
import { expect, onTestFinished, test, vi } from "vitest";
import { BotPool, OverrunError, shareOfTime } from "../src/bots/pool.ts";
import { foldGame } from "../src/games/game.ts";
import { MINUTE } from "../src/lib/duration.ts";
import { TIME_TO_CHALLENGE } from "../src/table/bots.ts";
import { gameEventsOf } from "../src/table/events.ts";
import { waitingOn } from "../src/table/table.ts";
import { scratchFolder } from "./support/cli.ts";
import { Person, startMatch } from "./support/client.ts";
import { startTestSite } from "./support/site.ts";
import { storedLog } from "./support/tables.ts";

const AGAINST_A_BOT = { seats: 2, bots: ["easy" as const], autoStart: true };

function workerThat(body: string) {
  const file = join(scratchFolder(), "worker.mjs");
  writeFileSync(file, `export function choose({ job }) { ${body} }`);
  return pathToFileURL(file).href;
}

function spyOnThreads() {
  const run = vi.spyOn(Piscina.prototype, "run");
  onTestFinished(() => run.mockRestore());
  return run;
}

async function sitDown(url: string, plan = {}) {
  const ola = await Person.arrive(url);
  return ola.watch((await ola.create({ ...AGAINST_A_BOT, ...plan })).id);
}

test.each([
  ["throws", 'throw new Error("broken");'],
  ["crashes", "process.exit(1);"],
  ["never stops", "for (;;);"],
  ["plays an illegal move", 'return { type: "place", cell: -1 };'],
])("when a bot %s, a plain move is played and the error logged", async (_, body) => {
  const { url, logLines } = await startTestSite({}, { botWorker: workerThat(body) });
  const ola = await sitDown(url);
  await ola.move({ type: "place", cell: 0 });
  await ola.until(() => ola.isMyTurn);
  expect(logLines.join()).toMatch(/"level":"error".*a bot/);
});

test("a job is ended for its own slowness, and not for that of its thread's start", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const filename = workerThat("while (job.isEndless); return 'done';");
  const pool = new BotPool(() => {}, { filename, givesWay: false });
  onTestFinished(() => pool.close());
  const started = spyOnThreads();
  async function runForAMinute(job: object) {
    started.mockClear();
    const running = pool.run("choose", { address: "", priority: "foreground" }, async () => job);
    while (started.mock.calls.length === 0) await setImmediate();
    vi.advanceTimersByTime(MINUTE);
    return running;
  }
  expect(await runForAMinute({})).toBe("done");
  await expect(runForAMinute({ isEndless: true })).rejects.toThrow(OverrunError);
});

test("a bot is given its own seat's view and no more", async () => {
  const { url, context } = await startTestSite();
  const given: unknown[] = [];
  spyOnThreads().mockImplementation(async ({ job }) => {
    given.push(structuredClone(job.state));
    return { type: "pass" };
  });
  const ola = await sitDown(url, { game: "crossword" });
  await ola.move({ type: "pass" });
  await ola.until(() => ola.isMyTurn);
  const reads = vi.spyOn(context.store.backend, "read");
  await ola.move({ type: "exchange", tiles: ola.table.match.state.players[0].rack[0] });
  await ola.until(() => ola.isMyTurn);
  // Its view is kept up to date, so a later turn costs no more than the first.
  expect(reads).not.toHaveBeenCalled();

  const { game, setup } = ola.table;
  const upToThen = gameEventsOf((await storedLog(context.store, ola.id)).map(({ entry }) => entry)).slice(0, -1);
  const seen = upToThen.map((event) => game.redact(event, 1));
  expect(given[1]).toEqual(foldGame(game, setup.settings, 2, seen));
  expect(given[1]).not.toEqual(foldGame(game, setup.settings, 2, upToThen));
});

test("a bot whose turn it was moves after a restart, with nobody connected", async () => {
  const site = await startTestSite({ botPace: 1000 });
  const ola = await sitDown(site.url);
  await ola.move({ type: "place", cell: 0 });
  await site.stop();

  const { context } = await startTestSite({ data: site.data }, { clock: site.clock });
  site.clock.advance(3000);
  await expect.poll(() => storedLog(context.store, ola.id, ola.table.seq)).not.toEqual([]);
});

test("a bot leaves people ten seconds to challenge the play before its own", async () => {
  const { url, clock } = await startTestSite();
  const choose = spyOnThreads();
  const ola = await sitDown(url, {
    game: "crossword",
    settings: { judging: "challenge" },
    seats: 3,
    bots: ["medium", "medium"],
  });
  const isOpenToChallenge = () => ola.isMyTurn && waitingOn(ola.table).includes(2);
  // A bot may open with an exchange, which nobody can challenge.
  while (!isOpenToChallenge()) {
    await ola.move({ type: "pass" });
    await ola.until(() => ola.isMyTurn);
  }
  await expect.poll(() => choose.mock.calls.at(-1)?.[0].job.seat).toBe(2);
  await choose.mock.results.at(-1)?.value;

  const playedAt = clock.now();
  clock.advance(TIME_TO_CHALLENGE - 1);
  await ola.do({ type: "say", text: "hmm" });
  expect(waitingOn(ola.table)).toEqual([2]);
  clock.advance(1);
  await ola.until(() => waitingOn(ola.table).includes(0));
  expect(ola.table.at).toBe(playedAt + TIME_TO_CHALLENGE);
});

test("bots think less when many wait, so that a class of 30 on two threads is answered in time", () => {
  let timeLeft = 1700;
  for (let waiting = 29; waiting > 0; waiting -= 2) timeLeft -= shareOfTime(timeLeft, waiting, 2);
  expect(timeLeft).toBeGreaterThanOrEqual(0);
  expect(shareOfTime(1700, 0, 2)).toBeGreaterThan(10 * shareOfTime(1700, 29, 2));
});

test("a review is refused until the game is over, shows its progress, and is computed once", async () => {
  const site = await startTestSite();
  const { id, players } = await startMatch([site.url, site.url], {
    settings: { side: 3, row: 3, flat: true, swap: false },
  });
  const review = async () => (await players[0].person.request("POST", `api/tables/${id}/review`)).body;
  expect(await review()).toEqual({ refusal: { code: "gameNotOver" } });
  for (const [index, cell] of [0, 3, 1, 4, 2].entries()) {
    const player = players[index % 2];
    await player.until(() => player.isMyTurn);
    await player.move({ type: "place", cell });
  }

  const computed = spyOnThreads();
  const { done, total } = await review();
  expect(done).toBe(0);
  await expect.poll(async () => (await review()).done).toBe(total);
  expect((await review()).moves.map(({ seat }: { seat: number }) => seat)).toEqual([0, 1, 0, 1, 0]);
  const jobs = computed.mock.calls.map(([, options]) => options?.name);
  expect(jobs).toEqual([...Array(total).fill("review"), "puzzleFromMistake"]);
  expect((await new Person(site.url).request("POST", `api/tables/${id}/review`)).status).toBe(404);
});

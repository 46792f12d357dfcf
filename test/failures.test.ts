import { expect, onTestFinished, test, vi } from "vitest";
import { GAMES } from "../src/games/registry.ts";
import { TABLE_KIND } from "../src/live/table-kind.ts";
import { startMatch } from "./support/client.ts";
import { breakRule } from "./support/faults.ts";
import { startTestSite, type TestSite } from "./support/site.ts";

const MOVE = { type: "place", cell: 0 };

const RULES = { evolve: GAMES.gomoku, decide: GAMES.gomoku, summarise: TABLE_KIND, dateEvents: TABLE_KIND };

async function afterOneMove() {
  const site = await startTestSite();
  const { id, players } = await startMatch([site.url, site.url]);
  await players[0].move(MOVE);
  await players[1].until(() => players[1].isMyTurn);
  return { site, id, ola: players[0] };
}

/** What a restarted server logs when it turns a player away from the table. */
async function loggedOnReopening(site: TestSite, id: string, person) {
  await site.stop();
  const { url, logLines } = await startTestSite({ data: site.data });
  person.url = url;
  expect((await person.watch(id)).denied).toEqual({ code: "unreadableTable" });
  return logLines.join();
}

test("a reducer that fails on a stored entry is logged with its stack, and without its message", async () => {
  const { site, id, ola } = await afterOneMove();
  breakRule(GAMES.gomoku, "evolve");
  const log = await loggedOnReopening(site, id, ola.person);
  expect(log).toMatch(/the rules failed on a well-formed .*game.* event, with RangeError.*brokenRule/);
  expect(log).not.toMatch(/SECRET|damaged/);
});

test("a gap in a log is logged as damage", async () => {
  const { site, id, ola } = await afterOneMove();
  await site.context.store.backend.db.deleteFrom("events").where("seq", "=", 3).execute();
  expect(await loggedOnReopening(site, id, ola.person)).toContain("at entry 3: the log is damaged");
});

test("a missing word list is logged by its id", async () => {
  const site = await startTestSite();
  const { id, players } = await startMatch([site.url, site.url], { game: "crossword", settings: { language: "pl" } });
  const wordListId = vi.spyOn(GAMES.crossword, "wordListId").mockReturnValue("pl-00");
  onTestFinished(() => wordListId.mockRestore());
  const log = await loggedOnReopening(site, id, players[0].person);
  expect(log).toContain("its word list pl-00 is missing");
  expect(log).not.toContain("damaged");
});

test.each(Object.keys(RULES))("a command on which %s fails is not worth a retry", async (name) => {
  const site = await startTestSite();
  const [ola] = (await startMatch([site.url, site.url])).players;
  const rule = breakRule(RULES[name], name);
  expect(await ola.move(MOVE)).toEqual({ code: "serverFault" });
  expect(site.logLines.join()).toMatch(/The rules failed on a command, with RangeError.*brokenRule/);
  expect(site.logLines.join()).not.toContain("SECRET");
  rule.mockRestore();
  expect(await ola.move(MOVE)).toBeUndefined();
});

test("a command outlasts any number of lost races", async () => {
  const { site, id, ola } = await afterOneMove();
  const { logs } = site.context.store;
  const append = logs.append.bind(logs);
  let races = 30;
  logs.append = async (kind, table, entries, summary, command) => {
    const event = { type: "said", person: ola.person.id, text: "first" } as const;
    if (races-- > 0) await append(kind, table, [{ ...entries[0], event }], summary);
    return append(kind, table, entries, summary, command);
  };
  expect((await ola.person.send(id, { type: "say", text: "last" })).refusal).toBeUndefined();
  await ola.until(() => ola.chat.at(-1) === "last");
  expect(ola.chat).toHaveLength(31);
});

test("a conflict with an entry that never shows is not retried for ever", async () => {
  const { site, ola } = await afterOneMove();
  site.context.store.logs.append = async () => false;
  expect(await ola.send({ type: "say", text: "hej" })).toEqual({ code: "unavailable" });
});

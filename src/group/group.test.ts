import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { numbered } from "../lib/entry.ts";
import { range } from "../lib/list.ts";
import { pick, seededRandom } from "../lib/random.ts";
import { checkpointOf } from "./checkpoint.ts";
import { groupCommandSchema } from "./commands.ts";
import { automaticGroupEvents, decideInGroup } from "./decide.ts";
import { enter, openingEvents } from "./door.ts";
import { groupEventSchema } from "./events.ts";
import { beginGroup, evolveGroup } from "./evolve.ts";
import { randomGroupCommand } from "./group.testing.ts";
import { peopleAt, runningTables } from "./group.ts";
import { redactGroupEntry } from "./redact.ts";
import { recordReports } from "./rounds.ts";

function fold([first, ...rest]) {
  const group = beginGroup(first);
  for (const entry of rest) evolveGroup(group, entry);
  return group;
}

function startGroup(seed: number, pupils: number) {
  const random = seededRandom(seed);
  const people = range(pupils).map((index) => `p${index}`);
  const context = { now: 0, random, here: () => new Set(people) };
  const log = numbered(openingEvents("Club", { person: "owner", name: "Owner" }, context).value, 0, 0);
  const group = fold(log);
  function append(events) {
    for (const entry of numbered(events, group.seq, 0)) {
      log.push({ ...entry, event: v.parse(groupEventSchema, JSON.parse(JSON.stringify(entry.event))) });
      evolveGroup(group, entry);
    }
  }
  function decide(decision) {
    if (decision.ok) append(decision.value);
    append(automaticGroupEvents(group, context));
  }
  const join = (person) => decide(enter(group, group.code, { person, name: `Name ${person}` }, 0));
  const send = (sender, command) => decide(decideInGroup(group, sender, v.parse(groupCommandSchema, command), context));
  function finish({ id, players }) {
    const placed = players.map(({ person = "bot" }) => ({ person, place: 1 + random(2) }));
    const result = { game: "gomoku", endedAt: 0, counts: true, players: placed };
    decide({ ok: true, value: recordReports(group, new Map([[id, { status: "finished", result }]])) });
  }
  people.forEach(join);
  return { random, people, group, log, join, send, finish };
}

test("each round seats everyone once, with a bot for an odd one, and never with their last opponents in pairs", () => {
  const rounds = fc.property(
    fc.nat(),
    fc.integer({ min: 1, max: 40 }),
    fc.integer({ min: 2, max: 4 }),
    (seed, count, seats) => {
      const { group, people, send } = startGroup(seed, count);
      let met = new Set<string>();
      for (const _ of range(4)) {
        send("owner", { type: "pair", terms: { game: "crossword" }, seats, endRound: true });
        const tables = runningTables(group);
        expect(tables.flatMap(peopleAt).sort()).toEqual(people.toSorted());
        const sitters = tables.map(({ players }) => players.map(({ person = "bot" }) => person));
        expect(sitters.flat().length - count).toBe(Number(count % seats === 1));
        expect(sitters.filter(({ length }) => length !== seats).length).toBeLessThan(2);
        expect(sitters.every(({ length }) => length >= 2)).toBe(true);
        const pairs = sitters.flatMap((table) =>
          table.flatMap((one) => table.flatMap((other) => (one < other ? `${one} ${other}` : []))),
        );
        const hasRoomToAvoid = seats === 2 ? count > 2 : count >= 2 * seats * seats;
        if (hasRoomToAvoid) expect(pairs.filter((pair) => met.has(pair))).toEqual([]);
        met = new Set(pairs);
      }
    },
  );
  fc.assert(rounds, { numRuns: 150 });
});

test("after any history, a checkpoint restates the group, and what is read to open it stays short", () => {
  const histories = fc.property(fc.nat(), (seed) => {
    const { random, people, group, log, join, send, finish } = startGroup(seed, 8);
    const everyone = ["owner", ...people];
    for (const _ of range(2500)) {
      const luck = random(10);
      const tables = [...group.tables.values()];
      if (luck === 0) join(pick(people, random));
      else if (luck < 4 && tables.length > 0) finish(pick(tables, random));
      else send(pick([...group.members.keys()], random), randomGroupCommand(group, everyone, random));
    }
    expect(group.start).toBeGreaterThan(1);
    const latest = log.slice(group.start - 1);
    expect(latest.length).toBeLessThan(600);
    expect(fold(latest)).toEqual(group);
    expect(fold(numbered(checkpointOf(group), 0, 0))).toEqual({ ...group, seq: expect.any(Number), start: 1 });
    const seen = fold(latest.map((entry) => redactGroupEntry(group, entry, "member")));
    expect(seen).toEqual({ ...group, code: undefined, applicants: new Map() });
    expect([...group.members.values()].filter(({ role }) => role === "owner")).toHaveLength(1);
  });
  fc.assert(histories, { numRuns: 8 });
});

import * as v from "valibot";
import { type LogId, logIdSchema, type PersonId, personIdSchema } from "../lib/ids.ts";
import { ok, refuse } from "../lib/result.ts";
import type { Decide, LogKind } from "./kind.ts";

const eventSchema = v.variant("type", [
  v.object({ type: v.literal("opened"), owner: personIdSchema }),
  v.object({ type: v.literal("added"), person: personIdSchema, note: v.string() }),
  v.object({ type: v.literal("alarmSet"), at: v.number() }),
  v.object({ type: v.literal("restated"), owner: personIdSchema, count: v.number() }),
  v.object({ type: v.literal("rang") }),
  v.object({ type: v.literal("published") }),
  v.object({ type: v.literal("barred"), person: personIdSchema }),
]);
export type CounterEvent = v.InferOutput<typeof eventSchema>;

export interface CounterTypes {
  id: LogId;
  state: {
    owner: PersonId;
    count: number;
    restatedAt?: number;
    alarm?: number;
    isPublic: boolean;
    barred: PersonId[];
    erasedAt: number;
  };
  event: CounterEvent;
  context: { now: number };
  visitor: { person?: PersonId };
  rights: { viewer: "all" | "countOnly" };
  progress: { count: number };
  message: never;
}

/** A kind that is no table: people add one with a note, which only the owner reads until it is published. */
export const COUNTER: LogKind<CounterTypes> = {
  name: "counter",
  idSchema: logIdSchema,
  eventSchema,
  refusals: { missing: "noSuchCounter", unreadable: "unreadableCounter" },

  initial({ event }) {
    if (event.type !== "opened") throw new Error("A counter must be opened first.");
    return { owner: event.owner, count: 0, isPublic: false, barred: [], erasedAt: 0 };
  },
  evolve(state, { seq, event }) {
    if (event.type === "opened") throw new Error("A counter is opened once.");
    if (event.type === "added") state.count++;
    if (event.type === "alarmSet") state.alarm = event.at;
    if (event.type === "rang") state.alarm = undefined;
    if (event.type === "published") state.isPublic = true;
    if (event.type === "barred") {
      state.barred.push(event.person);
      state.erasedAt = seq;
    }
  },
  summarise: (state) => ({ waitingOn: [], dueAt: state.alarm, changes: [] }),
  deadline: (state) => state.alarm,
  automaticEvents: ({ alarm }, { now }) => (alarm !== undefined && alarm <= now ? [{ type: "rang" }] : []),

  rightsOf(state, { person }) {
    if (person && state.barred.includes(person)) return refuse("barred");
    return ok({ viewer: state.isPublic || person === state.owner ? "all" : "countOnly" });
  },
  mayChangeRights: (_, entries) => entries.some(({ event }) => event.type === "published" || event.type === "barred"),
  redact: (_, entry, viewer) => (viewer === "all" ? entry : { ...entry, event: COUNTER.erase(entry.event) }),
  progressOf: ({ count }) => ({ count }),

  personIn: (event) => (event.type === "added" ? event.person : undefined),
  erase: (event) => (event.type === "added" ? { ...event, note: "" } : event),
  forget: (_, person) => [{ type: "barred", person }],
  erasedAt: (state) => state.erasedAt,
};

/** The same, with a checkpoint at every tenth note. */
export const LONG_COUNTER: LogKind<CounterTypes> = {
  ...COUNTER,
  beginsCheckpoint: ({ type }) => type === "restated",
  initial({ seq, at, event }) {
    if (event.type !== "restated") return COUNTER.initial({ seq, at, event });
    return {
      owner: event.owner,
      count: event.count,
      restatedAt: event.count,
      isPublic: false,
      barred: [],
      erasedAt: 0,
    };
  },
  evolve(state, entry) {
    if (entry.event.type === "restated") state.restatedAt = entry.event.count;
    else COUNTER.evolve(state, entry);
  },
  automaticEvents: ({ owner, count, restatedAt = 0 }) =>
    count - restatedAt >= 10 ? [{ type: "restated", owner, count }] : [],
};

export function add(person: PersonId, note: string, most = Infinity): Decide<CounterTypes> {
  return ({ count }) => (count < most ? ok([{ type: "added", person, note }]) : refuse("full"));
}

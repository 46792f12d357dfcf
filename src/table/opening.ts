import * as v from "valibot";
import { BOT_LEVELS, GAME_IDS, type Game, type GameRecord } from "../games/game.ts";
import { numbered } from "../lib/entry.ts";
import type { PersonId } from "../lib/ids.ts";
import { newPersonId } from "../lib/ids.ts";
import { describeProblem } from "../lib/problem.ts";
import type { Random } from "../lib/random.ts";
import { ok, type Result, refuse } from "../lib/result.ts";
import { LONGEST_NAME, tidy } from "../lib/text.ts";
import { issueKeys } from "./access.ts";
import type { TableEvent } from "./events.ts";
import { evolve, foldTable } from "./evolve.ts";
import { type Invitee, invite } from "./invitation.ts";
import type { Decision, TableRefusalCode } from "./refusals.ts";
import { addBot, join } from "./seating.ts";
import {
  clockSettingsSchema,
  countSchema,
  DEFAULT_OPTIONS,
  type Options,
  optionChangesSchema,
  overtimeAllowed,
  type Setup,
  setupSchema,
} from "./setup.ts";
import type { Table, TimedWorld } from "./table.ts";

/** What someone asks for when they open a table. */
export const planSchema = v.object({
  game: v.picklist(GAME_IDS),
  settings: v.optional(v.unknown(), {}),
  /** By default, as many as the game allows. */
  seats: v.optional(countSchema),
  clock: v.optional(clockSettingsSchema, { kind: "none" }),
  options: v.optional(optionChangesSchema, {}),
  /** Whether the host takes the first seat. */
  sit: v.optional(v.boolean(), true),
  /** Bots for the next seats. */
  bots: v.optional(v.array(v.picklist(BOT_LEVELS)), []),
  /** By default only a classic table does, since its clients expect a full table to start. */
  autoStart: v.optional(v.boolean()),
  classic: v.optional(v.boolean(), false),
  language: setupSchema.entries.language,
  help: setupSchema.entries.help,
});
export type Plan = v.InferOutput<typeof planSchema>;

export interface Creator {
  readonly person: PersonId;
  readonly name: string;
  readonly invitees?: readonly Invitee[];
}

export function setupFor(game: Game, plan: Plan): Result<Setup, TableRefusalCode> {
  const settings = v.safeParse(game.settingsSchema, plan.settings);
  if (!settings.success) return refuse("badSettings", { problem: describeProblem(settings.issues) });
  const { min, max } = game.seatRange(settings.output);
  const seats = plan.seats ?? max;
  if (seats < min || seats > max) return refuse("wrongSeatCount", { least: min, most: max });
  const { clock, classic, autoStart = classic, help } = plan;
  if (overtimeAllowed(clock) > 0 && !game.overtime) {
    return refuse("badSettings", { problem: "clock.overtimeMinutes: this game has no overtime" });
  }
  return ok({
    game: game.id,
    settings: settings.output,
    seats,
    clock,
    autoStart,
    classic,
    timeoutForfeits: false,
    help,
  });
}

/** The first events of a table. With no creator, its first guest becomes the host. */
export function openingEvents(
  game: Game,
  setup: Setup,
  plan: Plan,
  creator: Creator | undefined,
  world: TimedWorld,
): Decision {
  const options: Options = { ...DEFAULT_OPTIONS, ...plan.options };
  const events: TableEvent[] = [{ type: "created", setup, options, host: creator?.person }, issueKeys(world.random)];
  const draft = foldTable(() => game, numbered(events, 0, world.now));

  const steps = plan.bots.map((level) => (table: Table) => addBot(table, level, undefined, world));
  if (creator) {
    steps.unshift(
      (table) => join(table, creator, "invited", { type: "join", name: creator.name, sit: plan.sit }, world),
      ...(creator.invitees ?? []).map((invitee) => (table: Table) => invite(table, invitee)),
    );
  }
  for (const step of steps) {
    const decision = step(draft);
    if (!decision.ok) return decision;
    for (const entry of numbered(decision.value, draft.seq, world.now)) evolve(draft, entry);
    events.push(...decision.value);
  }
  return ok(events);
}

/** A game from a file becomes a finished table, so that replay and review need nothing of their own. */
export function importEvents(
  game: Game,
  record: GameRecord<unknown, unknown>,
  owner: PersonId,
  random: Random,
): TableEvent[] {
  const setup: Setup = {
    game: game.id,
    settings: record.settings,
    seats: record.names.length,
    clock: { kind: "none" },
    autoStart: false,
    classic: false,
    timeoutForfeits: false,
  };
  const players = record.names.map((name) => ({
    person: newPersonId(random),
    name: [...tidy(name)].slice(0, LONGEST_NAME).join(""),
  }));
  return [
    { type: "created", setup, options: { ...DEFAULT_OPTIONS, chat: "off" }, host: owner },
    issueKeys(random),
    { type: "joined", person: owner, name: "", kind: "person", invited: true },
    ...players.map((player): TableEvent => ({ type: "joined", ...player, kind: "recorded", invited: true })),
    { type: "started", players: players.map(({ person }) => person), imported: true },
    ...record.events.map((event): TableEvent => ({ type: "game", event })),
    ...(record.forfeits ?? []).flatMap((reason, seat): TableEvent[] =>
      reason ? [{ type: "withdrew", seat, reason }] : [],
    ),
  ];
}

/** A managed member's own table has only them and bots, and nobody else can come to it. */
export function planForManaged(game: Game, plan: Plan): Result<Plan, TableRefusalCode> {
  const setup = setupFor(game, plan);
  if (!setup.ok) return setup;
  if (plan.classic || plan.bots.length + Number(plan.sit) < setup.value.seats) return refuse("managedMember");
  return ok({ ...plan, autoStart: true, options: { ...plan.options, listed: false, spectators: false } });
}

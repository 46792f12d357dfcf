// What a socket can watch. Its `watch` message names it in one of the fields that `SUBJECTS` lists.
import * as v from "valibot";
import { type BoardNews, groupSubmissionSchema, groupWatchSchema, wallWatchSchema } from "../api/groups.ts";
import { homeWatchSchema } from "../api/lists.ts";
import type { ServerRefusalCode } from "../api/refusals.ts";
import { tableWatchSchema } from "../api/socket.ts";
import { tournamentSubmissionSchema, tournamentWatchSchema } from "../api/tournaments.ts";
import type { LogId, PersonId, TableId } from "../lib/ids.ts";
import { sum } from "../lib/list.ts";
import { describeProblem } from "../lib/problem.ts";
import { ok, type Result, refuse } from "../lib/result.ts";
import type { TableMessage } from "../live/table-service.ts";
import { OutgoingMessage } from "../log/watchers.ts";
import type { Device } from "../store/devices.ts";
import { commandSchema } from "../table/commands.ts";
import { allowsCommand, submitToGroup, submitToTournament } from "./charges.ts";
import type { Context } from "./context.ts";

export type Tell = (outgoing: OutgoingMessage<{ readonly type: string }>) => void;
type Answer = Result<number> | Promise<Result<number>>;

export interface Subject {
  /** Where it is one log. */
  readonly log?: LogId;
  /** Mostly for all of it, since it is not yet known whether the client can resume. */
  entriesToRead(): Promise<number>;
  /** Gives the function that stops. */
  watch(person: PersonId | undefined, tell: Tell): Promise<Result<() => void>>;
  /** `command` is yet to be checked. */
  submit(device: Device | undefined, id: string, command: unknown): Answer;
}

/** Gives a subject for a `watch` message that is yet to be checked. */
type SubjectReader = (message: unknown, address: string, context: Context) => Result<Subject>;

function parse<Output>(schema: v.GenericSchema<unknown, Output>, sent: unknown, field?: string): Result<Output> {
  const parsed = v.safeParse(schema, sent, { abortEarly: true });
  if (parsed.success) return ok(parsed.output);
  return refuse<ServerRefusalCode>("badMessage", { problem: describeProblem(parsed.issues, field) });
}

function reader<Watch>(
  schema: v.GenericSchema<unknown, Watch>,
  open: (watch: Watch, address: string, context: Context) => Subject,
): SubjectReader {
  return (message, address, context) => {
    const watch = parse(schema, message);
    return watch.ok ? ok(open(watch.value, address, context)) : watch;
  };
}

function submitter<Command>(
  schema: v.GenericSchema<unknown, Command>,
  submit: (device: Device, id: string, command: Command) => Answer,
): Subject["submit"] {
  return (device, id, sent) => {
    const command = parse(schema, sent, "command");
    if (!command.ok) return command;
    return device ? submit(device, id, command.value) : refuse<ServerRefusalCode>("notIdentified");
  };
}

const readTable = reader(tableWatchSchema, ({ table, key, resume }, address, context) => ({
  log: table,
  entriesToRead: () => context.tables.engine.entriesToRead(table, 0),
  watch: (person, tell) => context.tables.watch(table, { visitor: { person, key }, tell }, resume),
  submit: submitter(commandSchema, ({ person }, id, command) => {
    const submit = (): Answer => context.tables.submit(table, { person, key }, id, command);
    const allowed = allowsCommand(command, table, address, context);
    if (allowed === true) return submit();
    return Promise.resolve(allowed).then((may) => (may ? submit() : refuse<ServerRefusalCode>("slowDown")));
  }),
}));

const readGroup = reader(groupWatchSchema, ({ group, resume }, address, context) => ({
  log: group,
  entriesToRead: () => context.groups.engine.entriesToRead(group, 0),
  async watch(person, tell): Promise<Result<() => void>> {
    const watching = await context.groups.engine.get(group).watch({ visitor: { person }, tell }, resume);
    if (!watching.ok) return watching;
    context.rateLimits.groupsInUse.note(address, group);
    return ok(watching.value.stop);
  },
  submit: submitter(groupSubmissionSchema.entries.command, (device, id, command) =>
    submitToGroup(group, device, { id, command }, address, context),
  ),
}));

const readTournament = reader(tournamentWatchSchema, ({ tournament, key, resume }, address, context) => ({
  log: tournament,
  entriesToRead: () => context.tournaments.engine.entriesToRead(tournament, resume?.after ?? 0),
  watch: (person, tell) =>
    context.tournaments.watch(
      tournament,
      { visitor: { person, key }, tell },
      resume,
      (entries) => void context.rateLimits.entries.charge(address, entries),
    ),
  submit: submitter(tournamentSubmissionSchema.entries.command, ({ person }, id, command) =>
    submitToTournament(tournament, person, { id, command }, address, context),
  ),
}));

const readWall = reader(wallWatchSchema, ({ boards }, _address, context) => ({
  entriesToRead: async () => sum(await Promise.all(boards.map((id) => context.tables.engine.entriesToRead(id, 0)))),
  watch: (person, tell) => watchWall([...new Set(boards)], person, tell, context),
  submit: () => refuse<ServerRefusalCode>("badMessage", { problem: "A wall takes no commands." }),
}));

/** Many of a group's tables, each as a spectator sees it. Those that the person may not see are left out. */
async function watchWall(
  ids: readonly TableId[],
  person: PersonId | undefined,
  tell: Tell,
  { tables, clock }: Context,
): Promise<Result<() => void>> {
  // The histories go in one message, which does not count as a backlog.
  let histories: BoardNews[] | undefined = [];
  function forward(table: TableId, { message }: TableMessage): void {
    if (!("entries" in message) && message.type !== "denied") return;
    const news = { table, entries: "entries" in message ? message.entries : [] };
    if (histories) histories.push(news);
    else tell(new OutgoingMessage({ type: "boards", boards: [news] }));
  }
  const visitor = { person, onWall: true };
  const watchings = await Promise.all(
    ids.map((id) => tables.engine.get(id).watch({ visitor, tell: (outgoing) => forward(id, outgoing) })),
  );
  function stop(): void {
    for (const watching of watchings) if (watching.ok) watching.value.stop();
  }
  if (watchings.some((watching) => !watching.ok && watching.refusal.code === "unavailable")) {
    stop();
    return refuse<ServerRefusalCode>("unavailable");
  }
  tell(new OutgoingMessage({ type: "welcome", now: clock.now() }));
  tell(new OutgoingMessage({ type: "boards", boards: histories }));
  histories = undefined;
  return ok(stop);
}

const readHome = reader(homeWatchSchema, (_watch, _address, { homeWatchers, clock }) => ({
  entriesToRead: async () => 0,
  async watch(person, tell): Promise<Result<() => void>> {
    if (!person) return refuse<ServerRefusalCode>("notIdentified");
    const stop = await homeWatchers.watch(person, () => tell(new OutgoingMessage({ type: "changed" })));
    tell(new OutgoingMessage({ type: "welcome", now: clock.now() }));
    return ok(stop);
  },
  submit: () => refuse<ServerRefusalCode>("badMessage", { problem: "The home page takes no commands." }),
}));

const SUBJECTS: Readonly<Record<string, SubjectReader>> = {
  table: readTable,
  group: readGroup,
  tournament: readTournament,
  boards: readWall,
  home: readHome,
};

export function subjectOf(watch: object, address: string, context: Context): Result<Subject> {
  const [, read = readTable] = Object.entries(SUBJECTS).find(([field]) => field in watch) ?? [];
  return read(watch, address, context);
}

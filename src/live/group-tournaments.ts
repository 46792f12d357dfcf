import type { ListedTournament } from "../api/tournaments.ts";
import type { DirectingCommand } from "../group/commands.ts";
import type { GroupId, PersonId, TournamentId } from "../lib/ids.ts";
import { ok, type Result } from "../lib/result.ts";
import type { SummarySchema } from "../store/schema.ts";
import type { Store } from "../store/store.ts";
import { isPaused, runsByItself } from "../tournament/schedule.ts";
import { MOST_UNFINISHED } from "../tournament/setup.ts";
import { runningGames } from "../tournament/stopping.ts";
import { participantOf, type Tournament, tableExists } from "../tournament/tournament.ts";
import type { GroupService } from "./group-service.ts";
import type { TournamentService } from "./tournament-service.ts";

const MOST_LISTED = 200;

const COMMANDS = { pause: "pause", resume: "resume", end: "endRound", endLesson: "pause" } as const;

/** A group's tournaments as its page sees them, and as its organisers' commands for all games reach them. */
export class GroupTournaments {
  readonly #groups: GroupService;
  readonly #tournaments: TournamentService;
  readonly #store: Store;

  constructor(groups: GroupService, tournaments: TournamentService, store: Store) {
    this.#groups = groups;
    this.#tournaments = tournaments;
    this.#store = store;
    groups.directTournamentsWith((...directing) => this.#direct(...directing));
  }

  async list(group: GroupId, person: PersonId | undefined): Promise<Result<ListedTournament[]>> {
    const sender = await this.#groups.asMember(group, person);
    if (!sender.ok) return sender;
    const rows = await this.#store.tournaments.of(group, MOST_LISTED);
    const listing = rows.map(async (row): Promise<ListedTournament> => {
      const { log_id: id, title, game, format, status, players, created_on: createdOn } = row;
      const live = isAtOneSitting(row) ? await this.#liveOf(id) : undefined;
      return { id, title, game, format, status, players, createdOn, live: live?.ok ? live.value : undefined };
    });
    return ok(await Promise.all(listing));
  }

  #liveOf(id: TournamentId): Promise<Result<ListedTournament["live"]>> {
    return this.#tournaments.engine.get(id).read(({ state }) => ok(liveOf(state)));
  }

  async #direct(
    group: GroupId,
    organiser: PersonId,
    commandId: string,
    sent: DirectingCommand,
  ): Promise<Result<unknown>> {
    const isMeant = (id: TournamentId): boolean =>
      sent.type === "endLesson" || (sent.tournaments?.includes(id) ?? !sent.tables);
    const rows = await this.#store.tournaments.of(group, MOST_UNFINISHED);
    const submission = { id: `group:${commandId}`, command: { type: COMMANDS[sent.type] } };
    const directing = rows
      .filter((row) => isAtOneSitting(row) && isMeant(row.log_id))
      .map(async ({ log_id: id }) => {
        const live = await this.#liveOf(id);
        return live.ok && live.value ? this.#tournaments.submit(id, organiser, submission, group) : live;
      });
    const answers = await Promise.all(directing);
    return answers.find((answer) => !answer.ok && answer.refusal.code === "unavailable") ?? ok(undefined);
  }
}

/** A league goes on for weeks, whatever bell rings. */
function isAtOneSitting({ status, slow }: SummarySchema["tournaments"]): boolean {
  return status === "playing" && !slow;
}

function liveOf(tournament: Tournament): ListedTournament["live"] {
  if (!runsByItself(tournament)) return undefined;
  const tables = runningGames(tournament).flatMap(({ table, players }) => {
    if (!table || !tableExists(tournament, table)) return [];
    return { id: table, players: players.flatMap((player) => participantOf(tournament, player).person ?? []) };
  });
  return { isPaused: isPaused(tournament), tables };
}

import * as v from "valibot";
import type { Cards } from "../api/groups.ts";
import { issueCards } from "../group/cards.ts";
import { asOrganiser } from "../group/decide.ts";
import { addManaged, type Newcomer } from "../group/door.ts";
import type { Group } from "../group/group.ts";
import { type GroupId, newKey, newPersonId, type PersonId, tournamentIdSchema } from "../lib/ids.ts";
import { ok, type Result, refuse } from "../lib/result.ts";
import type { RunningGame } from "../store/groups.ts";
import { endEarly } from "../table/play.ts";
import type { GroupService } from "./group-service.ts";
import type { Services } from "./services.ts";
import type { TableService } from "./table-service.ts";
import type { TournamentService } from "./tournament-service.ts";

/** The members whom an organiser makes, and their sign-in cards. */
export class ManagedMembers {
  readonly #groups: GroupService;
  readonly #tournaments: TournamentService;
  readonly #tables: TableService;
  readonly #services: Services;

  constructor(groups: GroupService, tournaments: TournamentService, tables: TableService, services: Services) {
    this.#groups = groups;
    this.#tournaments = tournaments;
    this.#tables = tables;
    this.#services = services;
  }

  /** People come first and codes last, so a failure midway leaves nobody who can sign in and is not a member. */
  async add(id: GroupId, sender: PersonId, names: readonly string[]): Promise<Result<Cards>> {
    const { store, clock, random } = this.#services;
    const newcomers = names.map((name) => ({ person: newPersonId(random), name }));
    const decide = (group: Group): ReturnType<typeof addManaged> => {
      const organiser = asOrganiser(group, sender);
      return organiser.ok ? addManaged(group, newcomers) : organiser;
    };
    const planned = await this.#groups.engine.get(id).read(({ state }) => decide(state));
    if (!planned.ok) return planned;
    const members = planned.value.flatMap((event) => (event.type === "joined" ? event.member : []));
    if (members.length === 0) return ok({ cards: [] });

    await store.people.createMany(
      members.map(({ person }) => ({ id: person })),
      clock.now(),
    );
    await store.groups.markManaged(id, peopleOf(members));
    const added = await this.#groups.engine.get(id).submit(decide);
    return added.ok ? this.#issueCards(id, sender, members) : added;
  }

  /**
   * Voids these members' cards, signs them out, and gives new ones. A card is a way into its member's seat, so none is
   * given for someone in the middle of a game: with `endGames`, their games are first ended as they stand.
   */
  async replaceCards(
    id: GroupId,
    sender: PersonId,
    people: readonly PersonId[],
    endGames: boolean,
  ): Promise<Result<Cards>> {
    const { store } = this.#services;
    const organiser = await this.#groups.asOrganiser(id, sender);
    if (!organiser.ok) return organiser;
    const { group } = organiser.value;
    const allowed = issueCards(group, sender, [...people]);
    if (!allowed.ok) return allowed;
    const members = [...new Set(people)].flatMap((person) => group.members.get(person) ?? []);

    const games = await store.groups.runningGamesOf(people);
    const player = games[0] && group.members.get(games[0].person);
    if (games.length > 0 && !endGames) return refuse("memberIsPlaying", { name: player?.name ?? "" });
    const own = new Set((await store.groups.runningGamesOf([sender])).map(({ table }) => table));
    if (games.some(({ table }) => own.has(table))) return refuse("ownGame");
    for (const game of games) {
      const ended = await this.#end(id, sender, game);
      if (!ended.ok) return ended;
    }
    // A table may be slow to follow its runner, and a new game may have been paired meanwhile.
    const [left] = games.length > 0 ? await store.groups.runningGamesOf(people) : [];
    if (left) return refuse("memberIsPlaying", { name: group.members.get(left.person)?.name ?? "" });
    return this.#issueCards(id, sender, members);
  }

  /** Through the log that runs the table, which shows who ended it. A game against bots has none. */
  #end(id: GroupId, sender: PersonId, { table, runner }: RunningGame): Promise<Result<number>> {
    if (!runner) return this.#tables.engine.get(table).submit((state, world) => ok(endEarly(state, world)));
    const [commandId, tables] = [newKey(this.#services.random), [table]];
    if (runner === id) return this.#groups.submit(id, sender, commandId, { type: "end", tables });
    const submission = { id: commandId, command: { type: "endGames", tables } } as const;
    return this.#tournaments.submit(v.parse(tournamentIdSchema, runner), sender, submission, id);
  }

  /** The codes are given out only once the log says who has them, which it does only for someone who is still an organiser. */
  async #issueCards(id: GroupId, sender: PersonId, members: readonly Newcomer[]): Promise<Result<Cards>> {
    const { store, random } = this.#services;
    const people = peopleOf(members);
    await this.#groups.settled(id);
    const codes = await store.people.replaceCodes(people, random);
    await store.devices.signOutEverywhere(people);
    const issued = await this.#groups.engine.get(id).submit((group) => issueCards(group, sender, people));
    if (!issued.ok) return issued;
    const cards = members.flatMap(({ person, name }) => {
      const code = codes.get(person);
      return code ? { person, name, code } : [];
    });
    return ok({ cards });
  }
}

function peopleOf(members: readonly Newcomer[]): PersonId[] {
  return members.map(({ person }) => person);
}

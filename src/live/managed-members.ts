import type { Cards } from "../api/groups.ts";
import { asOrganiser } from "../group/decide.ts";
import { addManaged, type Newcomer } from "../group/door.ts";
import type { Group } from "../group/group.ts";
import { type GroupId, newPersonId, type PersonId } from "../lib/ids.ts";
import { ok, type Result, refuse } from "../lib/result.ts";
import { endEarly } from "../table/play.ts";
import type { GroupService } from "./group-service.ts";
import type { Services } from "./services.ts";
import type { TableService } from "./table-service.ts";

/** The members whom an organiser makes, and their sign-in cards. */
export class ManagedMembers {
  readonly #groups: GroupService;
  readonly #tables: TableService;
  readonly #services: Services;

  constructor(groups: GroupService, tables: TableService, services: Services) {
    this.#groups = groups;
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
    return added.ok ? ok(await this.#issueCards(members)) : added;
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
    const members = [...new Set(people)].map((person) => group.members.get(person));
    if (!members.every((member) => member !== undefined)) return refuse("noSuchMember");
    if (!members.every(({ managed }) => managed)) return refuse("notManaged");

    const games = await store.groups.runningGamesOf(people);
    const player = games[0] && group.members.get(games[0].person);
    if (games.length > 0 && !endGames) return refuse("memberIsPlaying", { name: player?.name ?? "" });
    const endings = games.map(({ table }) =>
      this.#tables.engine.get(table).submit((state, world) => ok(endEarly(state, world))),
    );
    const failure = (await Promise.all(endings)).find((ending) => !ending.ok);
    if (failure) return failure;

    const cards = await this.#issueCards(members);
    await store.devices.signOutEverywhere(people);
    return ok(cards);
  }

  async #issueCards(members: readonly Newcomer[]): Promise<Cards> {
    const { store, random } = this.#services;
    const codes = await store.people.replaceCodes(peopleOf(members), random);
    const cards = members.flatMap(({ person, name }) => {
      const code = codes.get(person);
      return code ? { person, name, code } : [];
    });
    return { cards };
  }
}

function peopleOf(members: readonly Newcomer[]): PersonId[] {
  return members.map(({ person }) => person);
}

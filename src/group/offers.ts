// Challenges, and tables that are open to the group.
import { newTableId, type PersonId } from "../lib/ids.ts";
import { type Random, shuffled } from "../lib/random.ts";
import { ok, type Refused, refuse } from "../lib/result.ts";
import type { GroupCommandOf } from "./commands.ts";
import { type Group, isOrganiser, peopleAt, runningTables } from "./group.ts";
import { MOST_GAMES_AT_ONCE, MOST_OFFERS, MOST_TABLES } from "./limits.ts";
import type { GroupMember, GroupTable, Offer } from "./records.ts";
import type { GroupDecision } from "./refusals.ts";
import { orderTable } from "./rounds.ts";

const LEAST_PLAYERS = 2;

export function seatsOffered({ seats, invited, bot }: GroupCommandOf<"offer">): number {
  if (bot) return LEAST_PLAYERS;
  return invited.length > 0 ? new Set(invited).size + 1 : seats;
}

export function offer(group: Group, by: PersonId, command: GroupCommandOf<"offer">, random: Random): GroupDecision {
  const { terms, bot } = command;
  const table = newTableId(random);
  if (bot) return startTable(group, { table, terms, players: [by] }, random, { level: bot });

  const invited = [...new Set(command.invited)];
  if (invited.some((person) => person === by || !group.members.has(person))) return refuse("noSuchMember");
  const own = [...group.offers.values()].filter(({ players }) => players[0] === by);
  if (own.length >= MOST_OFFERS) return refuse("tooManyOffers", { most: MOST_OFFERS });
  return ok([{ type: "offered", offer: { table, terms, seats: seatsOffered(command), players: [by], invited } }]);
}

export function mayAccept({ players, invited }: Offer, person: PersonId): boolean {
  return !players.includes(person) && (invited.length === 0 || invited.includes(person));
}

export function accept(group: Group, open: Offer, person: PersonId, random: Random): GroupDecision {
  if (open.players.includes(person)) return ok([]);
  if (!mayAccept(open, person)) return refuse("noSuchOffer");
  const accepted = { ...open, players: [...open.players, person] };
  const isFull = accepted.players.length === open.seats;
  return isFull ? startTable(group, accepted, random) : ok([{ type: "offered", offer: accepted }]);
}

/** Gives up a seat at an open table. From its maker, from someone challenged or from an organiser, it ends the offer. */
export function decline(open: Offer, member: GroupMember): GroupDecision {
  const { person } = member;
  const closed: GroupDecision = ok([{ type: "offerClosed", table: open.table }]);
  if (open.players[0] === person || open.invited.includes(person)) return closed;
  if (!open.players.includes(person)) return isOrganiser(member) ? closed : refuse("noSuchOffer");
  return ok([{ type: "offered", offer: { ...open, players: open.players.filter((other) => other !== person) } }]);
}

/** Its maker may start with seats still free. */
export function startEarly(group: Group, open: Offer, person: PersonId, random: Random): GroupDecision {
  if (open.players[0] !== person) return refuse("noSuchOffer");
  if (open.players.length < LEAST_PLAYERS) return refuse("tooFewPlayers", { least: LEAST_PLAYERS });
  return startTable(group, open, random);
}

function startTable(
  group: Group,
  { table, terms, players }: Pick<Offer, "table" | "terms" | "players">,
  random: Random,
  ...bots: GroupTable["players"]
): GroupDecision {
  const sitters = shuffled([...players.map((person) => ({ person })), ...bots], random);
  return lackOfRoom(group, players) ?? ok([orderTable({ id: table, terms, players: sitters, paired: false })]);
}

function lackOfRoom(group: Group, players: readonly PersonId[]): Refused<"groupBusy" | "tooManyGames"> | undefined {
  if (group.tables.size >= MOST_TABLES) return refuse("groupBusy", { most: MOST_TABLES });
  const seated = runningTables(group).flatMap(peopleAt);
  const busiest = players.find((person) => seated.filter((one) => one === person).length >= MOST_GAMES_AT_ONCE);
  if (busiest === undefined) return undefined;
  return refuse("tooManyGames", { name: group.members.get(busiest)?.name ?? "", most: MOST_GAMES_AT_ONCE });
}

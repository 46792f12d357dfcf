import type { PersonId } from "../lib/ids.ts";
import { ok, refuse } from "../lib/result.ts";
import type { Roster, RosterMember } from "./context.ts";
import type { TournamentEvent } from "./events.ts";
import type { Player } from "./pairing/contender.ts";
import type { Decision } from "./refusals.ts";
import { mostPlayers } from "./setup.ts";
import { isOnShow, participantOf, playerOf, type Tournament } from "./tournament.ts";

/** Entries and reports by one player. An organiser can still act for them. */
const MOST_SIDE_EVENTS = 300;

export function isWornOut(tournament: Tournament, person: PersonId): boolean {
  const player = playerOf(tournament, person);
  return player !== undefined && participantOf(tournament, player).sideEvents >= MOST_SIDE_EVENTS;
}

/** Gives numbers to members, and collects the events that name those whom some viewer does not know yet. */
export class Numbering {
  readonly events: TournamentEvent[] = [];
  readonly #tournament: Tournament;
  readonly #players: Map<PersonId | undefined, Player>;
  #count: number;

  constructor(tournament: Tournament) {
    this.#tournament = tournament;
    this.#players = new Map(tournament.participants.map(({ person }, player) => [person, player]));
    this.#count = tournament.participants.length;
  }

  /** Ask once for each member. */
  of({ person, name }: RosterMember): Player {
    const known = this.#players.get(person);
    if (known !== undefined && isOnShow(this.#tournament, known)) return known;
    const player = known ?? this.#count++;
    this.events.push({ type: "named", player, person, name });
    return player;
  }
}

/** It takes effect at the next pairing. */
export function enter(tournament: Tournament, persons: readonly PersonId[], roster: Roster): Decision {
  if (tournament.status === "finished" || tournament.isPairingClosed) return refuse("tournamentOver");
  const numbering = new Numbering(tournament);
  const entering = new Set<Player>();
  for (const person of new Set(persons)) {
    const member = roster.memberOf(person);
    if (!member) return refuse("entrantNotInGroup");
    const player = numbering.of(member);
    if (!tournament.participants[player]?.isActive) entering.add(player);
  }
  const most = mostPlayers(tournament.setup);
  if (new Set([...tournament.field, ...entering]).size > most) return refuse("tournamentFull", { most });
  return ok([...numbering.events, ...[...entering].map((player): TournamentEvent => ({ type: "entered", player }))]);
}

/** A game that has been paired is still to be played, and results stay. */
export function withdraw(tournament: Tournament, persons: readonly PersonId[]): Decision {
  if (tournament.status === "finished") return refuse("tournamentOver");
  const players = [...new Set(persons)].flatMap((person) => playerOf(tournament, person) ?? []);
  return ok(players.flatMap((player) => leave(tournament, player)));
}

/**
 * Follows the group: new names, people who have left, and a member attached to someone else. It stops at an attachment,
 * which changes who is who, so ask again until it gives nothing.
 */
export function rosterEvents(tournament: Tournament, roster: Roster): TournamentEvent[] {
  const events: TournamentEvent[] = [];
  for (const [player, { person, name }] of tournament.participants.entries()) {
    const successor = person && roster.successorOf(person);
    if (successor && successor.person === person) {
      // A name that has been erased here does not come back from a group that has yet to hear of it.
      if (successor.name !== name && name !== "") events.push({ type: "named", player, person, name: successor.name });
      continue;
    }
    const handover = successor && handOver(tournament, player, successor);
    if (handover) return [...events, ...handover];
    events.push(...leave(tournament, player));
  }
  return events;
}

/** Nothing if the successor has a record of their own here, since two cannot become one. */
function handOver(
  tournament: Tournament,
  player: Player,
  { person, name }: RosterMember,
): TournamentEvent[] | undefined {
  const named: TournamentEvent = { type: "named", player, person, name };
  const own = playerOf(tournament, person);
  if (own === undefined) return [named];
  const { games, isActive, hasActed } = participantOf(tournament, own);
  if (games.length > 0 || hasActed) return undefined;
  const staysIn: TournamentEvent[] = isActive
    ? [
        { type: "withdrew", player: own },
        { type: "entered", player },
      ]
    : [];
  return [{ type: "named", player: own, name: "" }, named, ...staysIn];
}

function leave(tournament: Tournament, player: Player): TournamentEvent[] {
  const isIn = participantOf(tournament, player).isActive && tournament.status !== "finished";
  return isIn ? [{ type: "withdrew", player }] : [];
}

export function forget(tournament: Tournament, person: PersonId): TournamentEvent[] {
  const player = playerOf(tournament, person);
  return [{ type: "forgotten", player }, ...(player === undefined ? [] : leave(tournament, player))];
}

/** Drops the names of those who have been attached to another member, and whose record here has not. */
export function forgetFormer(tournament: Tournament, formers: readonly PersonId[]): TournamentEvent[] {
  const players = formers.flatMap((person) => playerOf(tournament, person) ?? []);
  return players.map((player) => ({ type: "forgotten", player }));
}

export function personIn(event: TournamentEvent): PersonId | undefined {
  return event.type === "named" ? event.person : undefined;
}

export function erase(event: TournamentEvent): TournamentEvent {
  return event.type === "named" ? { ...event, name: "" } : event;
}

import { MINUTE } from "../lib/duration.ts";
import type { PersonId, TableId } from "../lib/ids.ts";
import { newKey } from "../lib/ids.ts";
import { itemAt } from "../lib/list.ts";
import type { Random } from "../lib/random.ts";
import { ok, type Result, refuse } from "../lib/result.ts";
import { issueKeys } from "./access.ts";
import { decide } from "./decide.ts";
import type { TableEvent } from "./events.ts";
import { remove } from "./moderation.ts";
import type { RematchCommand } from "./rematch.ts";
import { startEvents } from "./seating.ts";
import { type DecisionContext, memberAt, type Rematch, seatOf, type Table } from "./table.ts";

/** Until an offer is this old, a next table that does not exist is yet to be made, and has not been deleted. */
const TIME_TO_CREATE = MINUTE;

export function isYetToBeCreated({ players, offeredAt }: Rematch, now: number): boolean {
  return !players && now < offeredAt + TIME_TO_CREATE;
}

/**
 * The opening of the next table: the same people and links, with the first move passed on to the next seat.
 * Each person's seat is reserved, and the game starts when the last of them takes it.
 */
export function rematchEvents(old: Table, rematchOf: TableId, random: Random): TableEvent[] {
  const members = [...old.members.values()].filter(({ gone }) => !gone);
  const host = members.find(({ id }) => id === old.host)?.id;
  const setup = { ...old.setup, seats: old.seats.length, autoStart: true };
  const keys = old.keys && { ...old.keys, replay: newKey(random) };
  const events: TableEvent[] = [
    { type: "created", setup, options: old.options, host, rematchOf },
    keys ? { type: "keysIssued", keys } : issueKeys(random),
  ];

  for (const { id, name, kind, level, invited } of members) {
    events.push({ type: "joined", person: id, name, kind, level, invited });
  }
  for (const seat of old.seats.keys()) {
    const sitter = itemAt(old.seats, (seat + 1) % old.seats.length);
    const member = members.find(({ id }) => id === sitter);
    if (member) events.push({ type: "sat", person: member.id, seat, reserved: member.kind === "person" });
  }
  return events;
}

/** What a command that the old table has accepted does at the next one. */
export function answerEvents(
  old: Table,
  next: Table,
  person: PersonId,
  { type }: RematchCommand,
  world: DecisionContext,
): Result<TableEvent[]> {
  if (next.status === "closed") return refuse("noProposal");
  if (next.status !== "open") return type === "declineRematch" ? refuse("alreadyStarted") : ok([]);
  if (type === "rematch") return agree(old, next, person, world);
  if (type === "declineRematch") return ok(decline(old, next, person));

  const players = next.seats.filter((sitter) => sitter !== undefined).filter((sitter) => hasAgreed(next, sitter));
  const least = leastPlayers(next);
  return players.length < least ? refuse("tooFewPlayers", { least }) : ok(startEvents(next, players, world));
}

function agree(old: Table, next: Table, person: PersonId, world: DecisionContext): Result<TableEvent[]> {
  if (seatOf(old, person) === undefined || hasAgreed(next, person)) return ok([]);
  if (next.reserved.includes(person)) return decide(next, { person }, { type: "sit" }, world);
  // They declined or left, and have changed their mind.
  const name = old.members.get(person)?.name ?? "";
  return decide(next, { person, key: next.keys?.invite }, { type: "join", name, sit: true }, world);
}

/** The offer ends if it is taken back, or if too few are left to play. */
function decline(old: Table, next: Table, person: PersonId): TableEvent[] {
  const others = next.seats.flatMap((sitter, seat) => (sitter === person ? [] : (memberAt(next, seat) ?? [])));
  const canGoOn = others.length >= leastPlayers(next) && others.some(({ kind }) => kind === "person");
  const events: TableEvent[] = seatOf(next, person) === undefined ? [] : [{ type: "stood", person }];
  if (person === old.rematch?.offeredBy) return [{ type: "closed" }];
  return canGoOn ? events : [...events, { type: "closed" }];
}

/** Removes from the next table one of those who have been removed from the old one, if any is left. */
export function removalEvents(old: Table, next: Table, world: DecisionContext): TableEvent[] {
  if (next.status === "closed") return [];
  for (const { id, gone } of old.members.values()) {
    const removal = gone === "removed" ? remove(next, id, world) : undefined;
    if (removal?.ok) return removal.value.map((event) => withLinksOf(old, event));
  }
  return [];
}

/** The two tables go on sharing their links, so that a spectator can follow the rematch. */
function withLinksOf({ keys }: Table, event: TableEvent): TableEvent {
  if (event.type !== "keysIssued" || !keys) return event;
  return { ...event, keys: { ...keys, replay: event.keys.replay } };
}

/** What the old table has yet to record of the next one, which is nothing if that has been deleted. */
export function progressEvents(old: Table, rematch: Rematch, next: Table | undefined): TableEvent[] {
  if (!next) return [{ type: "rematchCancelled" }];
  if (rematch.players) return [];
  if (next.match) return [{ type: "rematchStarted", players: next.seats.filter((sitter) => sitter !== undefined) }];

  const events: TableEvent[] = [];
  for (const seat of old.seats.keys()) {
    const member = memberAt(old, seat);
    if (member?.kind !== "person" || member.gone || next.reserved.includes(member.id)) continue;
    const agree = hasAgreed(next, member.id);
    if (agree !== rematch.answers.get(member.id)) events.push({ type: "rematchAnswered", person: member.id, agree });
  }
  return next.status === "closed" ? [...events, { type: "rematchCancelled" }] : events;
}

function hasAgreed(next: Table, person: PersonId): boolean {
  return seatOf(next, person) !== undefined && !next.reserved.includes(person);
}

function leastPlayers({ game, setup }: Table): number {
  return game.seatRange(setup.settings).min;
}

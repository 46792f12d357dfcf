import type { PersonId } from "../lib/ids.ts";
import { ok, type Result, refuse } from "../lib/result.ts";
import type { Roster } from "./context.ts";
import type { Entry, Pairing, TournamentEvent } from "./events.ts";
import type { TournamentRefusalCode } from "./refusals.ts";
import { isOnShow, participantOf, type Tournament } from "./tournament.ts";

export const VIEWERS = ["member", "public"] as const;
export type Viewer = (typeof VIEWERS)[number];

export interface Visitor {
  readonly person?: PersonId | undefined;
  /** Of a published link. */
  readonly key?: string | undefined;
}

export interface Rights {
  readonly viewer: Viewer;
  readonly isOrganiser: boolean;
  /** Of the published link, for organisers only. No event carries it out. */
  readonly key?: string | undefined;
}

/** To anyone else, the tournament does not exist. */
export function rightsOf(
  tournament: Tournament,
  { person, key }: Visitor,
  { roster }: { readonly roster: Roster },
): Result<Rights, TournamentRefusalCode> {
  const member = person && roster.memberOf(person);
  if (member?.isOrganiser) return ok({ viewer: "member", isOrganiser: true, key: tournament.key });
  if (member) return ok({ viewer: "member", isOrganiser: false });
  const hasLink = key !== undefined && key === tournament.key;
  return hasLink ? ok({ viewer: "public", isOrganiser: false }) : refuse("noSuchTournament");
}

/** The one door through which a tournament's log leaves the server. */
export function redact(tournament: Tournament, entry: Entry, viewer: Viewer): Entry {
  const { event } = entry;
  if (event.type === "published" || event.type === "unpublished") return { ...entry, event: { type: "hidden" } };
  // A name that has been changed is not shown again.
  const current = event.type === "named" ? { ...event, name: participantOf(tournament, event.player).name } : event;
  return { ...entry, event: viewer === "member" ? current : redactForPublic(tournament, current) };
}

/** A published link shows the title, the rules, names, pairings, results and corrections, and leads nowhere else. */
function redactForPublic(tournament: Tournament, event: TournamentEvent): TournamentEvent {
  switch (event.type) {
    case "created":
      return { type: "created", title: event.title, setup: event.setup, date: event.date };
    case "named":
      return { type: "named", player: event.player, name: isOnShow(tournament, event.player) ? event.name : "" };
    case "paired":
      return { ...event, pairings: event.pairings.map(publicPairing) };
    case "swapped":
      return { ...event, pairings: event.pairings.map(publicPairing) };
    case "tablesFollowed":
    case "tableEnded":
    case "reported":
      return { type: "hidden" };
    default:
      return event;
  }
}

function publicPairing<Paired extends Pairing>({
  table: _,
  unrated: __,
  ...pairing
}: Paired): Omit<Paired, "table" | "unrated"> {
  return pairing;
}

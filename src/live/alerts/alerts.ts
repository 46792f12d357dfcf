// What a person should be told of a log as it stands. Pure, and read from the state, so nothing stale is ever sent.
import type { AlertKind } from "../../api/push.ts";
import type { GameId, Seat } from "../../games/game.ts";
import type { Group } from "../../group/group.ts";
import { DAY } from "../../lib/duration.ts";
import type { GroupId, LogId, PersonId, TableId, TournamentId } from "../../lib/ids.ts";
import { ENDED_TABLES_FOLLOWED } from "../../store/alert-cursors.ts";
import { deadlineOf } from "../../table/clock.ts";
import { inviterOf } from "../../table/invitation.ts";
import { isSlow } from "../../table/setup.ts";
import { botAt, isInTournament, type Match, memberOf, seatOf, type Table, waitingOn } from "../../table/table.ts";
import { gamesOf, opponentIn, participantOf, playerOf, type Tournament } from "../../tournament/tournament.ts";

/** A deadline is near when this share of the turn's time is left, or a day if that is less. */
const NEAR_SHARE = 1 / 4;

export type Headline =
  | { readonly type: "turn" | "vote" | "round" | "started" | "won" | "drawn" | "ended" }
  | { readonly type: "invited" | "rematch" | "satDown"; readonly name: string }
  | { readonly type: "deadline"; readonly at: number };

export interface Alert {
  /** Tells it from the others of its log. Each is sent once. */
  readonly key: string;
  readonly kind: AlertKind;
  readonly headline: Headline;
  /** The site time from which it holds, where the state knows. It may be yet to come. */
  readonly from?: number;
  /** It is dropped if the person has blocked them. */
  readonly sender?: PersonId | undefined;
  /** Another log whose page shows it too. */
  readonly alsoShownAt?: LogId | undefined;
  readonly game: GameId;
  /** The other players, or a group's or tournament's title. */
  readonly names: readonly string[];
  readonly path: string;
}

type TableAlert = Omit<Alert, "game" | "names" | "path">;

/** The most pressing first, as for the other kinds of log. */
export function tableAlerts(id: TableId, table: Table, person: PersonId, now: number): Alert[] {
  const { match } = table;
  const seat = seatOf(table, person);
  let alerts: TableAlert[] = [];
  if (table.status === "open") alerts = beforeStart(table, person);
  else if (match && seat !== undefined) {
    alerts = table.status === "playing" ? inPlay(table, match, seat) : afterEnd(table, match, seat, now);
  }
  const names = table.seats.flatMap((other) => (other !== person && memberOf(table, other)?.name) || []);
  return alerts.map((alert) => ({ ...alert, game: table.setup.game, names, path: `t/${id}` }));
}

function beforeStart(table: Table, person: PersonId): TableAlert[] {
  const { reserved, rematchOf, host } = table;
  if (reserved.includes(person)) {
    const sender = inviterOf(table);
    const headline = { type: rematchOf ? "rematch" : "invited", name: memberOf(table, sender)?.name ?? "" } as const;
    return [{ key: "invited", kind: "invitation", headline, sender, alsoShownAt: rematchOf }];
  }
  if (person !== host) return [];
  return table.seats.flatMap((sitter): TableAlert[] => {
    const guest = memberOf(table, sitter);
    if (!guest || guest.id === host || guest.kind === "bot" || reserved.includes(guest.id)) return [];
    const headline = { type: "satDown", name: guest.name } as const;
    return [{ key: `sat ${guest.id}`, kind: "invitation", headline, sender: guest.id, alsoShownAt: rematchOf }];
  });
}

function inPlay(table: Table, match: Match, seat: Seat): TableAlert[] {
  const { turn, proposal } = match;
  const alerts: TableAlert[] = [];
  if (table.group && turn < table.seats.length) {
    const headline = { type: isInTournament(table) ? "round" : "started" } as const;
    alerts.push({ key: "round", kind: "round", headline });
  }
  if (waitingOn(table).includes(seat) && !botAt(table, seat)) {
    const type = table.game.phase(match.state) === "reply" ? "vote" : "turn";
    alerts.unshift(...nearDeadline(table, match, seat));
    alerts.push({ key: `${type} ${turn}`, kind: type, headline: { type } });
  }
  if (proposal?.undecided.includes(seat)) {
    const key = `proposal ${turn} ${proposal.seat} ${proposal.proposal.kind}`;
    alerts.push({ key, kind: "vote", headline: { type: "vote" } });
  }
  return alerts;
}

function nearDeadline(table: Table, match: Match, seat: Seat): TableAlert[] {
  const at = isSlow(table.setup.clock) ? deadlineOf(table, match, seat) : undefined;
  if (at === undefined || at <= match.turnBeganAt) return [];
  const from = at - Math.ceil(Math.min((at - match.turnBeganAt) * NEAR_SHARE, DAY));
  return [{ key: `deadline ${match.turn}`, kind: "deadline", headline: { type: "deadline", at }, from }];
}

function afterEnd(table: Table, match: Match, seat: Seat, now: number): TableAlert[] {
  const places = table.game.outcome(match.state)?.places;
  const from = match.end?.at;
  const isNews = !match.imported && match.players[seat]?.withdrew !== "resigned";
  if (!places || !isNews || from === undefined || from <= now - ENDED_TABLES_FOLLOWED) return [];
  const isShared = places.filter((place) => place === 1).length > 1;
  const asFirst = isShared ? "drawn" : "won";
  const type = places[seat] === 1 && !match.isVoid ? asFirst : "ended";
  return [{ key: "end", kind: "end", headline: { type }, from }];
}

/** Challenges. */
export function groupAlerts(id: GroupId, { offers, members, title }: Group, person: PersonId): Alert[] {
  return [...offers.values()].flatMap(({ table, terms, players, invited }): Alert[] => {
    const [sender] = players;
    if (!sender || !invited.includes(person) || players.includes(person)) return [];
    const headline = { type: "invited", name: members.get(sender)?.name ?? "" } as const;
    return [{ key: table, kind: "invitation", headline, sender, game: terms.game, names: [title], path: `g/${id}` }];
  });
}

/** Games over the board. Any other has a table, which gives the alert. */
export function tournamentAlerts(id: TournamentId, tournament: Tournament, person: PersonId): Alert[] {
  const player = playerOf(tournament, person);
  if (player === undefined) return [];
  return gamesOf(tournament, player).flatMap((game): Alert[] => {
    const opponent = opponentIn(game, player);
    if (game.table || game.result || opponent === undefined) return [];
    const names = [tournament.title, participantOf(tournament, opponent).name];
    const about = { game: tournament.setup.game, names, path: `tournament/${id}` };
    return [{ key: `game ${game.number} ${opponent}`, kind: "round", headline: { type: "round" }, ...about }];
  });
}

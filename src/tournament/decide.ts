import { newKey, type PersonId, type TableId } from "../lib/ids.ts";
import { ok, type Result, refuse } from "../lib/result.ts";
import type { Command, CommandOf } from "./commands.ts";
import type { DecisionContext, Roster, RosterMember } from "./context.ts";
import { enter, isWornOut, Numbering, withdraw } from "./entrants.ts";
import type { TournamentEvent } from "./events.ts";
import type { Player } from "./pairing/contender.ts";
import type { Decision, TournamentRefusalCode } from "./refusals.ts";
import { report, setResult } from "./results.ts";
import { swap } from "./rounds.ts";
import { closingTime } from "./schedule.ts";
import { endGames, endRound, pause } from "./stopping.ts";
import { playerOf, type Tournament } from "./tournament.ts";

/** `nextRound` is decided in steps, since its matching runs elsewhere: see rounds.ts. */
type DirectCommand = Exclude<Command, CommandOf<"nextRound">>;
type OrganiserCommand = Exclude<DirectCommand, CommandOf<"enter" | "report">>;

/** Past this, a log takes only the commands that cannot be repeated without end. */
const MOST_ENTRIES = 100_000;
const WINDING_UP: readonly Command["type"][] = ["withdraw", "endRound", "endGames", "resume", "finish", "unpublish"];

export interface CommandContext extends DecisionContext {
  /** For a swap: which of its tables have seen a move. */
  readonly begunTables?: ReadonlySet<TableId>;
}

export function checkOrganiser(person: PersonId, roster: Roster): Result<RosterMember, TournamentRefusalCode> {
  const sender = roster.memberOf(person);
  if (!sender) return refuse("noSuchTournament");
  return sender.isOrganiser ? ok(sender) : refuse("organisersOnly");
}

/** What a command does. Changes nothing. No events means that there was nothing left to do. */
export function decide(
  tournament: Tournament,
  person: PersonId,
  command: DirectCommand,
  context: CommandContext,
): Decision {
  const { roster } = context;
  const organiser = checkOrganiser(person, roster);
  if (!organiser.ok && !roster.memberOf(person)) return organiser;

  if (tournament.seq >= MOST_ENTRIES && !WINDING_UP.includes(command.type)) return refuse("tournamentTooLong");

  if (command.type === "report") {
    return isWornOut(tournament, person)
      ? refuse("tournamentWornOut")
      : report(tournament, person, command, context.date);
  }
  if (command.type === "withdraw" && !namesOthers(command, person))
    return withdraw(tournament, command.players ?? [person]);
  if (command.type === "enter") {
    const { players = [person] } = command;
    if (!organiser.ok && namesOthers(command, person)) return organiser;
    return !organiser.ok && isWornOut(tournament, person)
      ? refuse("tournamentWornOut")
      : enter(tournament, players, roster);
  }
  if (!organiser.ok) return organiser;

  const numbering = new Numbering(tournament);
  const decision = decideForOrganiser(tournament, numbering.of(organiser.value), command, context);
  const namesOrganiser = decision.ok && decision.value.some((event) => "by" in event);
  return namesOrganiser ? ok([...numbering.events, ...decision.value]) : decision;
}

function namesOthers({ players = [] }: CommandOf<"enter" | "withdraw">, sender: PersonId): boolean {
  return players.some((player) => player !== sender);
}

function decideForOrganiser(
  tournament: Tournament,
  by: Player,
  command: OrganiserCommand,
  context: CommandContext,
): Decision {
  switch (command.type) {
    case "withdraw":
      return signed(tournament, by, withdraw(tournament, command.players ?? []));
    case "endRound":
      return endRound(tournament, by, context.date);
    case "endGames":
      return endGames(tournament, by, command.tables);
    case "pause":
      return pause(tournament, by);
    case "resume":
      return ok(tournament.pause ? [{ type: "resumed" }] : []);
    case "setResult":
      return setResult(tournament, by, command, context.date);
    case "swap": {
      const [one, other] = command.players.map((person) => playerOf(tournament, person));
      if (one === undefined || other === undefined) return refuse("noSuchPairing");
      return swap(tournament, by, [one, other], context.begunTables ?? new Set(), context);
    }
    case "setRounds":
      return signed(tournament, by, setRounds(tournament, command.rounds));
    case "finish":
      if (tournament.status === "open") return refuse("tournamentNotStarted");
      return ok(tournament.isPairingClosed || tournament.status === "finished" ? [] : [{ type: "pairingClosed", by }]);
    case "publish":
      return ok(tournament.key ? [] : [{ type: "published", key: newKey(context.random) }]);
    case "unpublish":
      return ok(tournament.key ? [{ type: "unpublished" }] : []);
  }
}

/** Before the first round these are only preparations. */
function signed({ status }: Tournament, by: Player, decision: Decision): Decision {
  return decision.ok && status !== "open" ? ok(decision.value.map((event) => ({ ...event, by }))) : decision;
}

function setRounds({ setup, round, plannedRounds, isPairingClosed }: Tournament, rounds: number): Decision {
  if (setup.format !== "swiss") return refuse("roundsNotAdjustable");
  if (isPairingClosed) return refuse("tournamentOver");
  if (rounds < round) return refuse("roundsAlreadyPaired", { rounds: round });
  return ok(rounds === plannedRounds ? [] : [{ type: "roundsSet", rounds }]);
}

export function automaticEvents(tournament: Tournament, { now }: DecisionContext): TournamentEvent[] {
  const closesAt = closingTime(tournament);
  return closesAt !== undefined && closesAt <= now ? [{ type: "pairingClosed" }] : [];
}

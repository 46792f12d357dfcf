import type { Seat } from "../games/game.ts";
import { SECOND } from "../lib/duration.ts";
import { ok, type Result, refuse } from "../lib/result.ts";
import { botStandIn, remedyAllowedAt, voters } from "./absence.ts";
import type { Proposal, TableEvent } from "./events.ts";
import { takebackEvents, votersOnTakeback } from "./help.ts";
import { withdraw } from "./play.ts";
import type { Decision, TableRefusalCode } from "./refusals.ts";
import {
  type DecisionContext,
  type Match,
  memberAt,
  type OpenProposal,
  peoplePlaying,
  type Table,
  type TimedWorld,
} from "./table.ts";

/** A proposal takes effect once all its voters agree. It agrees with an open one like it, and replaces any other. */
export function propose(table: Table, match: Match, seat: Seat, proposal: Proposal, world: DecisionContext): Decision {
  if (match.pausedAt !== undefined) return refuse("paused");
  const open = match.proposal;
  if (open && isSame(open, seat, proposal)) {
    if (open.undecided.includes(seat)) return answer(table, match, seat, true, world);
    // A remedy is put again, to those who are connected now.
    if (!("seat" in proposal)) return ok([]);
  }
  const asked = whoMustAgree(table, match, seat, proposal, world);
  if (!asked.ok) return asked;
  const voters = asked.value.filter((voter) => voter !== seat);
  const proposed: TableEvent = { type: "proposed", seat, proposal, voters };
  return ok(voters.length > 0 ? [proposed] : [proposed, ...carryOut(table, match, seat, proposal, world)]);
}

function isSame(open: OpenProposal, proposer: Seat, proposal: Proposal): boolean {
  if (open.proposal.kind !== proposal.kind) return false;
  if (proposal.kind === "takeback") return open.seat === proposer;
  return !("seat" in proposal && "seat" in open.proposal) || proposal.seat === open.proposal.seat;
}

function whoMustAgree(
  table: Table,
  match: Match,
  proposer: Seat,
  proposal: Proposal,
  world: DecisionContext,
): Result<Seat[], TableRefusalCode> {
  if (proposal.kind === "takeback") return votersOnTakeback(table, match, proposer);
  if (proposal.kind === "pause") {
    const players = peoplePlaying(table);
    const cannotBeAsked = players.some((seat) => memberAt(table, seat)?.kind === "classic");
    return table.setup.clock.kind === "none" || cannotBeAsked ? refuse("cannotPause") : ok(players);
  }
  const allowedAt = remedyAllowedAt(table, proposal.seat, proposal.kind, world.presence);
  if (allowedAt === undefined || proposal.seat === proposer) return refuse("notAbsent");
  if (allowedAt > world.now) return refuse("tooSoon", { seconds: Math.ceil((allowedAt - world.now) / SECOND) });
  return ok(voters(table, proposal.seat, world.presence));
}

export function answer(table: Table, match: Match, seat: Seat, agree: boolean, world: TimedWorld): Decision {
  const open = match.proposal;
  const takesItBack = open?.seat === seat && !agree;
  if (!open || !(takesItBack || open.undecided.includes(seat))) return refuse("noProposal");
  const answered: TableEvent = { type: "answered", seat, agree };
  const isCarried = agree && open.undecided.length === 1;
  return ok(isCarried ? [answered, ...carryOut(table, match, open.seat, open.proposal, world)] : [answered]);
}

function carryOut(table: Table, match: Match, proposer: Seat, proposal: Proposal, world: TimedWorld): TableEvent[] {
  switch (proposal.kind) {
    case "pause":
      return [{ type: "paused" }];
    case "takeback":
      return takebackEvents(table, match, proposer);
    case "skip":
      return [{ type: "stoodIn", seat: proposal.seat, standIn: { kind: "skip" } }];
    case "lend":
      return [{ type: "stoodIn", seat: proposal.seat, standIn: botStandIn(table) }];
    case "drop":
      return withdraw(table, match, proposal.seat, "absent", world);
  }
}

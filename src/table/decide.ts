import type { Seat } from "../games/game.ts";
import type { PersonId } from "../lib/ids.ts";
import { itemAt } from "../lib/list.ts";
import { ok, type Result, refuse } from "../lib/result.ts";
import { takeSeatBack } from "./absence.ts";
import { type Access, accessOf } from "./access.ts";
import { say } from "./chat.ts";
import type { BotMove, Command, CommandOf, Sender } from "./commands.ts";
import type { TableEvent } from "./events.ts";
import { decideAtGroupTable } from "./group-commands.ts";
import { hasUsedUpSideEvents } from "./limits.ts";
import { remove } from "./moderation.ts";
import { move, playDefault, withdraw } from "./play.ts";
import { answer, propose } from "./proposals.ts";
import type { Decision } from "./refusals.ts";
import { decideRematch } from "./rematch.ts";
import { addBot, join, leave, sit, stand, start } from "./seating.ts";
import {
  botAt,
  type DecisionContext,
  isRemoved,
  type Match,
  mayAct,
  runningMatch,
  seatOf,
  type Table,
  waitingOn,
} from "./table.ts";

/** All that is left to a player whom the host has removed. */
const PLAYING_COMMANDS: readonly Command["type"][] = ["move", "resign", "propose", "answer", "resume", "return"];

/** What a command does at a table. Changes nothing. No events means that there was nothing left to do. */
export function decide(table: Table, sender: Sender, command: Command, world: DecisionContext): Result<TableEvent[]> {
  const access = accessOf(table, sender, world.group);
  if (!access.ok) return access;
  const isBarred = isRemoved(table, sender.person);
  if (access.value === "replay") return refuse(isBarred ? "removed" : "notInvited");
  if (isBarred && !PLAYING_COMMANDS.includes(command.type)) return refuse("removed");
  if (hasUsedUpSideEvents(table, sender.person, access.value === "invited", command)) return refuse("tableWornOut");
  const inGroup = table.group && decideAtGroupTable(table, sender.person, world.group, command);
  if (inGroup) return inGroup;
  if (command.type === "return") return ok(takeSeatBack(table, sender.person));
  if (command.type === "join") return join(table, sender, access.value, command, world);

  const member = table.members.get(sender.person);
  if (!member || member.gone === "left") return refuse("notJoined");
  return decideForMember(table, sender.person, access.value, command, world);
}

type MemberCommand = Exclude<Command, CommandOf<"join" | "return">>;
type HostCommand = CommandOf<"addBot" | "remove" | "setOptions" | "start" | "close">;
type PlayerCommand = CommandOf<"move" | "resign" | "propose" | "answer" | "resume">;

function decideForMember(
  table: Table,
  person: PersonId,
  access: Access,
  command: MemberCommand,
  world: DecisionContext,
): Result<TableEvent[]> {
  switch (command.type) {
    case "say":
      return say(table, person, command.text);
    case "sit":
      return sit(table, person, access, command.seat, world);
    case "stand":
      return stand(table, person);
    case "leave":
      return leave(table, person);
    case "rematch":
    case "declineRematch":
    case "startRematch":
      return decideRematch(table, person, command, world);
    case "addBot":
    case "remove":
    case "setOptions":
    case "start":
    case "close":
      return person === table.host ? decideForHost(table, command, world) : refuse("notHost");
    default: {
      const match = runningMatch(table);
      if (!match) return refuse(table.match ? "gameOver" : "notStarted");
      const seat = seatOf(table, person);
      if (seat === undefined || match.players[seat]?.withdrew) return refuse("notSeated");
      return decideForPlayer(table, match, seat, command, world);
    }
  }
}

function decideForHost(table: Table, command: HostCommand, world: DecisionContext): Decision {
  switch (command.type) {
    case "addBot":
      return addBot(table, command.level, command.seat, world);
    case "remove":
      return remove(table, command.person, world);
    case "setOptions":
      return ok([{ type: "optionsChanged", options: { ...table.options, ...command.options } }]);
    case "start":
      return start(table, world);
    case "close":
      return table.status === "open" ? ok([{ type: "closed" }]) : refuse("alreadyStarted");
  }
}

function decideForPlayer(
  table: Table,
  match: Match,
  seat: Seat,
  command: PlayerCommand,
  world: DecisionContext,
): Result<TableEvent[]> {
  switch (command.type) {
    case "move": {
      const moved = move(table, match, seat, command, world);
      const comeback = takeSeatBack(table, itemAt(table.seats, seat));
      return moved.ok && comeback.length > 0 ? ok([...comeback, ...moved.value]) : moved;
    }
    case "resign":
      return ok(withdraw(table, match, seat, "resigned", world));
    case "propose":
      return propose(table, match, seat, command.proposal, world);
    case "answer":
      return answer(table, match, seat, command.agree, world);
    case "resume":
      return ok(match.pausedAt === undefined ? [] : [{ type: "resumed", seat }]);
  }
}

export function decideForBot(
  table: Table,
  { seat, turn, action }: BotMove,
  world: DecisionContext,
): Result<TableEvent[]> {
  const match = runningMatch(table);
  const isOvertaken = turn !== match?.turn || !botAt(table, seat) || !mayAct(table).includes(seat);
  if (isOvertaken) return ok([]);
  if (action !== undefined) return move(table, match, seat, { turn, action }, world);
  return ok(waitingOn(table).includes(seat) ? playDefault(table, match, seat, world) : []);
}

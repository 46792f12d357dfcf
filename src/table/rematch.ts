import type { PersonId } from "../lib/ids.ts";
import { newTableId } from "../lib/ids.ts";
import { ok, refuse } from "../lib/result.ts";
import type { Command, CommandOf } from "./commands.ts";
import type { TableEvent } from "./events.ts";
import { isHostOrSeated } from "./limits.ts";
import type { Decision } from "./refusals.ts";
import type { DecisionContext, Presence, Rematch, Table } from "./table.ts";

export type RematchCommand = CommandOf<"rematch" | "declineRematch" | "startRematch">;

export function isRematchCommand(command: Command): command is RematchCommand {
  return command.type === "rematch" || command.type === "declineRematch" || command.type === "startRematch";
}

/** Only an offer is settled here. Answers are settled by the seats of the next table, and recorded here afterwards. */
export function decideRematch(
  table: Table,
  person: PersonId,
  { type }: RematchCommand,
  world: DecisionContext,
): Decision {
  const { rematch } = table;
  if (table.status !== "finished") return refuse("gameNotOver");
  if (table.setup.classic || table.match?.imported) return refuse("noRematch");
  if (!isHostOrSeated(table, person)) return refuse("notSeated");
  if (type === "rematch")
    return ok(rematch ? [] : [{ type: "rematchOffered", person, table: newTableId(world.random) }]);
  if (!rematch) return refuse("noProposal");
  return type === "startRematch" && !mayStartRematch(table, rematch, person, world.presence)
    ? refuse("notHost")
    : ok([]);
}

/** The host may start without those who have not agreed. So may anyone who has, if the host is away or has declined. */
export function mayStartRematch(
  { host }: Table,
  { answers }: Rematch,
  person: PersonId,
  presence: Pick<Presence, "has">,
): boolean {
  if (person === host) return true;
  const isHostOut = host === undefined || answers.get(host) === false || !presence.has(host);
  return isHostOut && answers.get(person) === true;
}

export function evolveRematch(table: Table, event: TableEvent): void {
  switch (event.type) {
    case "rematchOffered":
      table.rematch = {
        table: event.table,
        offeredBy: event.person,
        offeredAt: table.at,
        answers: new Map([[event.person, true]]),
        players: undefined,
      };
      break;
    case "rematchAnswered":
      table.rematch?.answers.set(event.person, event.agree);
      break;
    case "rematchStarted":
      if (table.rematch) table.rematch.players = event.players;
      break;
    case "rematchCancelled":
      table.rematch = undefined;
      break;
  }
}

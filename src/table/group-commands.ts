import type { PersonId } from "../lib/ids.ts";
import { ok, refuse } from "../lib/result.ts";
import { say } from "./chat.ts";
import type { Command } from "./commands.ts";
import type { TableEvent } from "./events.ts";
import type { GroupRules, Membership } from "./group-rules.ts";
import { checkLineIn } from "./phrases.ts";
import type { Decision } from "./refusals.ts";
import { isPlayer, type Table } from "./table.ts";

/** The commands that go differently at a table that a group runs. Gives nothing for the rest. */
export function decideAtGroupTable(
  table: Table,
  person: PersonId,
  group: GroupRules | undefined,
  command: Command,
): Decision | undefined {
  const membership = group?.membershipOf(person);
  switch (command.type) {
    case "join":
      return membership ? ok(introduce(table, person, membership)) : refuse("removed");
    case "say": {
      if (!membership) return refuse("removed");
      const allowed = checkLineIn(membership.chat, command.text);
      const said = allowed.ok ? say(table, person, allowed.value) : allowed;
      return said.ok ? ok([...introduce(table, person, membership), ...said.value]) : said;
    }
    case "leave":
      return refuse(isPlayer(table, person) ? "alreadySeated" : "notJoined");
    case "rematch":
      return refuse("noRematch");
    case "resume":
      return table.group?.directive === "pause" ? refuse("pausedByOrganiser") : undefined;
    default:
      return undefined;
  }
}

/** Everyone goes by their name in the group. */
function introduce(table: Table, person: PersonId, { name }: Membership): TableEvent[] {
  const member = table.members.get(person);
  if (member?.name === name && !member.gone) return [];
  return [{ type: "joined", person, name, kind: "person", invited: member?.invited ?? false }];
}

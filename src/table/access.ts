import { ok, type Result, refuse } from "../games/result.ts";
import type { Visitor } from "./commands.ts";
import type { Keys } from "./events.ts";
import { isHostOrSeated } from "./limits.ts";
import type { TableRefusalCode } from "./refusals.ts";
import { isPlayer, type Member, type Table } from "./table.ts";

/** `invited` may take a seat, `watch` may look on and chat, and `replay` sees a finished game without its chat. */
export const ACCESS_LEVELS = ["invited", "watch", "replay"] as const;
export type Access = (typeof ACCESS_LEVELS)[number];

export function accessOf(table: Table, visitor: Visitor): Result<Access, TableRefusalCode> {
  const { person, key } = visitor;
  const { keys, options, status } = table;
  if (status === "closed" || !keys) return refuse("noSuchTable");
  if (status === "finished" && key === keys.replay) return ok("replay");

  const member = person === undefined ? undefined : table.members.get(person);
  if (member?.gone === "removed" || member?.gone === "forgotten") return accessWhenRemoved(table, member);
  const belongs = member !== undefined && !member.gone;
  if (isPlayer(table, person) || (belongs && isHostOrSeated(table, member.id))) return ok("invited");

  const byLink = accessByLink(table, keys, visitor);
  const asMember = member?.invited || byLink === "invited" ? "invited" : "watch";
  const access = belongs ? asMember : byLink;
  if (!access) return refuse(key ? "linkReplaced" : "noSuchTable");
  const maySit = access === "invited" && status === "open";
  return options.spectators || maySit ? ok(access) : refuse("spectatorsBarred");
}

/** A player loses the company, but never the game. */
function accessWhenRemoved(table: Table, { id, gone }: Member): Result<Access, TableRefusalCode> {
  if (gone === "forgotten" || !isPlayer(table, id)) return refuse("removed");
  return ok(table.status === "finished" ? "replay" : "watch");
}

/** What the bare address of a listed table gives. A link with a key gives what it says, listed or not. */
const LISTED_ACCESS = { open: "invited", playing: "watch", finished: "replay", closed: undefined } as const;

function accessByLink({ options, setup, status }: Table, keys: Keys, { key, classic }: Visitor): Access | undefined {
  if (key === keys.invite || (classic === true && setup.classic)) return "invited";
  if (key === keys.watch) return "watch";
  return options.listed ? LISTED_ACCESS[status] : undefined;
}

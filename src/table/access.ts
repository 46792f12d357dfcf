import { ok, type Result, refuse } from "../games/result.ts";
import type { Visitor } from "./commands.ts";
import { MINUTE } from "./duration.ts";
import { isHostOrSeated } from "./limits.ts";
import type { TableRefusalCode } from "./refusals.ts";
import type { Table } from "./table.ts";

export const SEAT_LINK_LIFETIME = 15 * MINUTE;

/** `invited` may take a seat, `watch` may look on and chat, and `replay` sees a finished game without its chat. */
export const ACCESS_LEVELS = ["invited", "watch", "replay"] as const;
export type Access = (typeof ACCESS_LEVELS)[number];

export function accessOf(table: Table, visitor: Visitor): Result<Access, TableRefusalCode> {
  const { person, key } = visitor;
  const { keys, options, status } = table;
  if (status === "closed" || !keys) return refuse("noSuchTable");
  if (status === "finished" && key === keys.replay) return ok("replay");

  const member = person === undefined ? undefined : table.members.get(person);
  if (member?.gone === "removed") return refuse("removed");
  const belongs = member !== undefined && !member.gone;
  const ownsSeat = table.match?.players.some(({ owner }) => owner === person);
  if (ownsSeat || (belongs && isHostOrSeated(table, member.id))) return ok("invited");

  const invited = (belongs && member.invited) || holdsInvitation(table, visitor);
  if (!invited && !belongs && key !== keys.watch) return refuse(key ? "linkReplaced" : "noSuchTable");
  if (!options.spectators && !(invited && status === "open")) return refuse("spectatorsBarred");
  return ok(invited ? "invited" : "watch");
}

function holdsInvitation({ options, keys, setup }: Table, { key, classic }: Visitor): boolean {
  return options.listed || key === keys?.invite || (classic === true && setup.classic);
}

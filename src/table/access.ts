import { newKey } from "../lib/ids.ts";
import type { Random } from "../lib/random.ts";
import { ok, type Result, refuse } from "../lib/result.ts";
import type { Visitor } from "./commands.ts";
import type { Keys, TableEvent } from "./events.ts";
import type { GroupRules } from "./group-rules.ts";
import { isHostOrSeated } from "./limits.ts";
import type { TableRefusalCode } from "./refusals.ts";
import { isPlayer, isRemoved, memberOf, type Table } from "./table.ts";

/** `invited` may take a seat, `watch` may look on and chat, and `replay` sees a finished game without its chat. */
export const ACCESS_LEVELS = ["invited", "watch", "replay"] as const;
export type Access = (typeof ACCESS_LEVELS)[number];

/** What the bare address of a listed table gives. A link with a key gives what it says, listed or not. */
const LISTED_ACCESS = { open: "invited", playing: "watch", finished: "replay", closed: undefined } as const;

/** What a visitor is to a table, whichever link they came by. Someone who has left is a stranger again. */
type Role = "forgotten" | "removedPlayer" | "removed" | "hostOrPlayer" | "invitedMember" | "spectator" | "stranger";

function roleOf(table: Table, { person }: Visitor): Role {
  const member = memberOf(table, person);
  if (!member) return "stranger";
  if (member.gone === "forgotten") return "forgotten";
  if (member.gone === "removed") return isPlayer(table, person) ? "removedPlayer" : "removed";
  if (isPlayer(table, person)) return "hostOrPlayer";
  if (member.gone === "left") return "stranger";
  if (isHostOrSeated(table, member.id)) return "hostOrPlayer";
  return member.invited ? "invitedMember" : "spectator";
}

export function accessOf(table: Table, visitor: Visitor, group?: GroupRules): Result<Access, TableRefusalCode> {
  const { keys, status } = table;
  if (table.group) return accessInGroup(table, visitor, group);
  if (status === "closed" || !keys) return refuse("noSuchTable");
  if (status === "finished" && visitor.key === keys.replay) return ok("replay");

  switch (roleOf(table, visitor)) {
    case "forgotten":
    case "removed":
      return refuse("removed");
    case "removedPlayer":
      // A player loses the chat, but never the game.
      return ok(status === "finished" ? "replay" : "watch");
    case "hostOrPlayer":
      return ok("invited");
    case "invitedMember":
      return unlessBarred(table, "invited");
    case "spectator":
      return unlessBarred(table, accessByLink(table, keys, visitor) === "invited" ? "invited" : "watch");
    case "stranger": {
      const access = accessByLink(table, keys, visitor);
      return access ? unlessBarred(table, access) : refuse(visitor.key ? "linkReplaced" : "noSuchTable");
    }
  }
}

/** A player who has left the group loses its chat, but never the game. */
function accessInGroup(table: Table, { person }: Visitor, group?: GroupRules): Result<Access, TableRefusalCode> {
  const membership = person && group?.membershipOf(person);
  if (isPlayer(table, person) && memberOf(table, person)?.gone !== "forgotten") {
    if (membership) return ok("invited");
    return ok(table.status === "finished" ? "replay" : "watch");
  }
  if (!membership) return refuse("noSuchTable");
  return membership.mayWatch ? ok("watch") : refuse("spectatorsBarred");
}

function accessByLink({ options, setup, status }: Table, keys: Keys, { key, classic }: Visitor): Access | undefined {
  const cameByPort = classic === true && setup.classic;
  if (key === keys.invite || cameByPort) return "invited";
  if (key === keys.watch) return "watch";
  return options.listed ? LISTED_ACCESS[status] : undefined;
}

/** Where spectators are barred, only those who could still take a seat get in. */
function unlessBarred({ options, status }: Table, access: Access): Result<Access, TableRefusalCode> {
  const maySit = access === "invited" && status === "open";
  return options.spectators || maySit ? ok(access) : refuse("spectatorsBarred");
}

/** The keys of the links that a visitor may pass on. No event carries a key out. */
export interface SharedKeys {
  invite?: string | undefined;
  watch?: string | undefined;
  replay?: string | undefined;
}

export function keysFor(table: Table, visitor: Visitor, access: Access): SharedKeys {
  const { keys, status, options } = table;
  const shared: SharedKeys = {};
  if (status === "finished") shared.replay = keys?.replay;
  const held = access === "replay" ? undefined : linkHeldBy(table, visitor);
  if (held && options.spectators) shared.watch = keys?.watch;
  if (held === "invite" && status === "open") shared.invite = keys?.invite;
  return shared;
}

/** The best link that a visitor has, or joined by. A passer-by at a listed table has none, which would outlast the listing. */
function linkHeldBy(table: Table, { person, key }: Visitor): "invite" | "watch" | undefined {
  if (isRemoved(table, person)) return undefined;
  if (key === table.keys?.invite) return "invite";
  const member = memberOf(table, person);
  if (member && !member.gone) return member.invited ? "invite" : "watch";
  return key === table.keys?.watch ? "watch" : undefined;
}

export function issueKeys(random: Random): TableEvent {
  return { type: "keysIssued", keys: { invite: newKey(random), watch: newKey(random), replay: newKey(random) } };
}

/** The replay link stays: it lets nobody into the chat, and it belongs to the players as much as to the host. */
export function replaceKeys({ replay }: Keys, random: Random): TableEvent {
  return { type: "keysIssued", keys: { invite: newKey(random), watch: newKey(random), replay } };
}

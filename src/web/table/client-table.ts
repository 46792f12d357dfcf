import type { ReadonlySignal } from "@preact/signals";
import type { Rights } from "../../api/socket.ts";
import type { Seat } from "../../games/game.ts";
import type { PersonId, TableId } from "../../lib/ids.ts";
import type { Refusal } from "../../lib/result.ts";
import type { Command } from "../../table/commands.ts";
import type { Entry } from "../../table/events.ts";
import { botAt, type Member, memberAt, memberOf, type Table } from "../../table/table.ts";
import type { GameUi, PlayerInfo } from "../game-ui.ts";
import { toast } from "../kit/notices.tsx";
import { explain } from "../messages/explain.ts";
import { t } from "../messages/shell.ts";
import { shownName } from "../site/muting.ts";

/** A table as one visitor has it. `table` and `entries` grow in place; this is a new object after every change. */
export interface ClientTable {
  readonly id: TableId;
  /** The key of the link that the visitor came by. */
  readonly key: string | undefined;
  readonly ui: GameUi;
  readonly table: Table;
  readonly entries: readonly Entry[];
  readonly rights: Rights;
  /** Nothing until the visitor has given a name here. */
  readonly me: Member | undefined;
  readonly mySeat: Seat | undefined;
  readonly isHost: boolean;
  readonly present: ReadonlySet<PersonId>;
  /** By seat, in site time. */
  readonly lastSeen: readonly number[];
  readonly spectators: number;
  readonly isCutOff: ReadonlySignal<boolean>;
  /** Site time. */
  now(): number;
  send(command: Command): Promise<Refusal | undefined>;
}

/** The commands that await an answer, with their tables' ids. */
const underWay = new Set<string>();

/** Sends a command and shows any refusal. Resolves to whether it was carried out. A double tap sends it once. */
export async function perform(client: ClientTable, command: Command): Promise<boolean> {
  const written = JSON.stringify([client.id, command]);
  if (underWay.has(written) && command.type !== "say") return false;
  underWay.add(written);
  const refusal = await client.send(command);
  underWay.delete(written);
  if (refusal) toast(explain(refusal, client.ui));
  return !refusal;
}

export function nameOf(table: Table, person: PersonId | undefined): string {
  const member = memberOf(table, person);
  return member ? shownName(member.id, member.name) : t().someone;
}

export function nameAt(table: Table, seat: Seat): string {
  return nameOf(table, memberAt(table, seat)?.id);
}

export function playersOf(table: Table): PlayerInfo[] {
  return table.seats.map((_, seat) => ({
    name: nameAt(table, seat),
    level: botAt(table, seat),
    withdrew: table.match?.players[seat]?.withdrew,
  }));
}

/** Whether the visitor has a seat in a game that is going on, and has not withdrawn from it. */
export function isStillPlaying({ table, mySeat }: ClientTable): boolean {
  return mySeat !== undefined && table.status === "playing" && !table.match?.players[mySeat]?.withdrew;
}

import type { InvitationRefusalCode } from "../api/refusals.ts";
import { newId, type PersonId } from "../lib/ids.ts";
import { ok, type Result, refuse } from "../lib/result.ts";
import type { Store } from "../store/store.ts";
import { MOST_LIVE_TABLES_READ, type TableSummary } from "../store/tables.ts";
import { isReservedFor } from "../table/card.ts";
import type { Invitee } from "../table/invitation.ts";
import type { TableRefusalCode } from "../table/refusals.ts";
import type { Services } from "./services.ts";
import type { TableService } from "./table-service.ts";

/** From one person to another: one for each game. */
const MOST_OPEN_INVITATIONS = 3;

/** Checks that a person may invite these others, and finds the names that they know them by. */
export async function inviteesOf(
  store: Store,
  sender: PersonId,
  people: readonly PersonId[],
): Promise<Result<Invitee[], InvitationRefusalCode>> {
  const invitees: Invitee[] = [];
  for (const person of new Set(people)) {
    const name = await lastNameOf(store, sender, person);
    // One refusal for every cause, so that it does not announce a block.
    if (!name || (await isBarred(store, sender, person))) return refuse("cannotInvite");
    if ((await openInvitations(store, sender, person)).length >= MOST_OPEN_INVITATIONS) {
      return refuse("tooManyInvitations", { name, most: MOST_OPEN_INVITATIONS });
    }
    invitees.push({ person, name });
  }
  return ok(invitees);
}

/** Stops a sender's invitations, and declines those that are open. */
export async function block(
  { store, random }: Services,
  tables: TableService,
  person: PersonId,
  sender: PersonId,
): Promise<Result<void, TableRefusalCode>> {
  const open = await openInvitations(store, sender, person);
  if (open.length === 0 && !(await lastNameOf(store, person, sender))) return refuse("noSuchPerson");
  await store.blocks.add(person, sender);
  // One that cannot be declined, such as the rematch of one's own table, is hidden all the same.
  for (const { id } of open) await tables.submit(id, { person }, newId(random), { type: "leave" });
  return ok(undefined);
}

/** Leaves out the invitations and offers of a rematch that come from someone whom the person has blocked. */
export async function withoutBlocked(store: Store, person: PersonId, tables: TableSummary[]): Promise<TableSummary[]> {
  if (!tables.some(({ card }) => isReservedFor(card, person))) return tables;
  const blocked = await store.blocks.madeBy(person);
  return tables.filter(({ card }) => !(isReservedFor(card, person) && card.inviter && blocked.has(card.inviter)));
}

/** A managed member plays only in their group. */
async function isBarred(store: Store, sender: PersonId, person: PersonId): Promise<boolean> {
  const managed = await store.groups.managedAmong([sender, person]);
  return managed.size > 0 || (await store.blocks.madeBy(person)).has(sender);
}

async function openInvitations(store: Store, sender: PersonId, person: PersonId): Promise<TableSummary[]> {
  const live = await store.tables.live(person, MOST_LIVE_TABLES_READ);
  return live.filter(({ card }) => card.inviter === sender && isReservedFor(card, person));
}

/** The name that an opponent had in their last game with a person. */
async function lastNameOf(store: Store, person: PersonId, opponent: PersonId): Promise<string | undefined> {
  const games = await store.history.games(person, { opponent }, 1);
  const [result] = await store.results.of(games.map(({ log_id }) => log_id));
  return result?.players.find((player) => player.person === opponent)?.name;
}

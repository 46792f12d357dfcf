// A table that a group runs has no host and no links. Who may see it, and who may say what, is the group's affair.
import type { PersonId, TableId } from "../lib/ids.ts";

export const CHAT_MODES = ["on", "phrases", "off"] as const;
export type ChatMode = (typeof CHAT_MODES)[number];

/** What a member of the group may do at its tables. */
export interface Membership {
  readonly name: string;
  readonly mayWatch: boolean;
  readonly chat: ChatMode;
}

/** The group as it is now, as far as its tables need to know. */
export interface GroupRules {
  membershipOf(person: PersonId): Membership | undefined;
  /** The running table that an organiser has paired a person at. */
  currentTableOf(person: PersonId): TableId | undefined;
}

/** An organiser can sign in as a managed member, and so could play both sides. */
export function mayBeRated(
  players: readonly { readonly isOrganiser: boolean; readonly isManaged?: boolean }[],
): boolean {
  return !(players.some(({ isOrganiser }) => isOrganiser) && players.some(({ isManaged }) => isManaged));
}

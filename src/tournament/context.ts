import type { PersonId } from "../lib/ids.ts";
import type { Random } from "../lib/random.ts";

export interface RosterMember {
  readonly person: PersonId;
  readonly name: string;
  readonly isOrganiser: boolean;
  readonly isManaged?: boolean;
}

/** Those who are in the tournament's group now. */
export interface Roster {
  memberOf(person: PersonId): RosterMember | undefined;
  /** They themselves, or the member whom they have been attached to. */
  successorOf(person: PersonId): RosterMember | undefined;
}

/** All that a decision may consult besides the tournament. */
export interface DecisionContext {
  /** Site time. */
  readonly now: number;
  /** Real time. */
  readonly date: number;
  readonly random: Random;
  readonly roster: Roster;
}

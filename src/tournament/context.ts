import type { PersonId } from "../lib/ids.ts";
import type { Random } from "../lib/random.ts";

export interface RosterEntry {
  readonly person: PersonId;
  readonly name: string;
  readonly isOrganiser: boolean;
  readonly isManaged?: boolean;
}

/** Those who are in the tournament's group now. */
export interface Roster {
  entryOf(person: PersonId): RosterEntry | undefined;
  /** Their own entry, or the one that theirs has been attached to. */
  successorOf(person: PersonId): RosterEntry | undefined;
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

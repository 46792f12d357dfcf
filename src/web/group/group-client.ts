import { signal } from "@preact/signals";
import { type GroupMessage, type GroupRights, groupMessageSchema } from "../../api/groups.ts";
import type { ListedTournament } from "../../api/tournaments.ts";
import type { GroupCommandInput } from "../../group/commands.ts";
import type { GroupEntry } from "../../group/events.ts";
import { beginGroup, evolveGroup } from "../../group/evolve.ts";
import { type Group, isOrganiser, memberFor } from "../../group/group.ts";
import type { GroupMember } from "../../group/records.ts";
import type { GroupId, PersonId } from "../../lib/ids.ts";
import type { Refusal } from "../../lib/result.ts";
import { toast } from "../kit/notices.tsx";
import { explain } from "../messages/explain.ts";
import { t as shared } from "../messages/shell.ts";
import { Connection } from "../net/connection.ts";
import { newCommandId } from "../net/http.ts";

/** A group as one member has it. `group` changes in place; this is a new object after every change. */
export interface ClientGroup {
  readonly id: GroupId;
  readonly group: Group;
  readonly me: GroupMember;
  readonly isOrganiser: boolean;
  readonly present: ReadonlySet<PersonId>;
  readonly tournaments: readonly ListedTournament[];
  /** Site time. */
  now(): number;
  send(command: GroupCommandInput): Promise<Refusal | undefined>;
}

/** All but the tournaments, which are logs of their own. */
export type FollowedGroup = Omit<ClientGroup, "tournaments">;

/** Sends a command and shows any refusal. Resolves to whether it was carried out. */
export async function perform(client: ClientGroup, command: GroupCommandInput): Promise<boolean> {
  const refusal = await client.send(command);
  if (refusal) toast(explain(refusal));
  return !refusal;
}

export function nameOf({ group }: ClientGroup, person: PersonId): string {
  return memberFor(group, person)?.name || shared().someone;
}

/** Folds what the connection brings into a `FollowedGroup`. */
export class GroupClient {
  readonly client = signal<FollowedGroup>();
  readonly connection: Connection<GroupMessage, GroupCommandInput>;

  readonly #id: GroupId;
  #person: PersonId | undefined;
  #rights: GroupRights | undefined;
  /** With the viewer that it was redacted for, which differs from the rights' between a `welcome` and its `reset`. */
  #folded: { readonly group: Group; readonly viewer: GroupRights["viewer"] | undefined } | undefined;
  #present: ReadonlySet<PersonId> = new Set();

  constructor(id: GroupId) {
    this.#id = id;
    this.connection = new Connection({
      schema: groupMessageSchema,
      greeting: () => {
        const resume = this.#folded && { after: this.#folded.group.seq, viewer: this.#folded.viewer };
        return { type: "watch", group: id, resume };
      },
      receive: (message) => this.#receive(message),
    });
  }

  #receive(message: GroupMessage): void {
    switch (message.type) {
      case "welcome":
        this.#person = message.person;
        this.#rights = message.rights;
        return;
      case "reset":
        this.#folded = undefined;
        this.#fold(message.entries);
        break;
      case "entries":
        this.#fold(message.entries);
        break;
      case "presence":
        this.#present = new Set(message.people);
        break;
      default:
        return;
    }
    this.#publish();
  }

  /** An entry that does not follow throws, and the connection then asks for everything again. */
  #fold(entries: readonly GroupEntry[]): void {
    let folded = this.#folded;
    this.#folded = undefined;
    for (const entry of entries) {
      if (folded) evolveGroup(folded.group, entry);
      else folded = { group: beginGroup(entry), viewer: this.#rights?.viewer };
    }
    this.#folded = folded;
  }

  #publish(): void {
    const group = this.#folded?.group;
    const me = this.#person && group?.members.get(this.#person);
    if (!group || !me) return;
    this.client.value = {
      id: this.#id,
      group,
      me,
      isOrganiser: isOrganiser(me),
      present: this.#present,
      now: () => this.connection.now(),
      send: (command) => this.connection.send(newCommandId(), command),
    };
  }
}

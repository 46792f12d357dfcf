import type { VNode } from "preact";
import type { Member } from "../../table/table.ts";
import { t } from "../messages/shell.ts";
import { type ClientTable, nameOf } from "./client-table.ts";

interface PersonProps {
  readonly client: ClientTable;
  readonly member: Member;
}

/** A name, with a filled dot for someone who is connected and a ring for someone who is not. */
export function PersonName({ client, member }: PersonProps): VNode {
  const isHere = client.present.has(member.id);
  const presence = isHere ? t().people.here : t().people.away;
  const canConnect = member.kind === "person" || member.kind === "classic";
  return (
    <span class="person-name">
      <bdi>{nameOf(client.table, member.id)}</bdi>
      {canConnect && client.rights.access !== "replay" && (
        <span class={isHere ? "presence here" : "presence"} role="img" aria-label={presence} title={presence} />
      )}
    </span>
  );
}

/** "you", "host", or a bot's level. */
export function rolesOf({ table, me }: ClientTable, member: Member): string[] {
  const roles = [
    member.id === me?.id && t().you,
    member.id === table.host && t().people.host,
    member.level && t().levels[member.level].toLowerCase(),
  ];
  return roles.flatMap((role) => role || []);
}

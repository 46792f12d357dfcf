import type { VNode } from "preact";
import type { Member } from "../../table/table.ts";
import { confirm } from "../kit/confirm.tsx";
import { t } from "../messages/shell.ts";
import { nameOf, perform, type Room } from "./room.ts";

interface PersonProps {
  readonly room: Room;
  readonly member: Member;
}

/** A name, with a filled dot for someone who is connected and a ring for someone who is not. */
export function PersonName({ room, member }: PersonProps): VNode {
  const isHere = room.present.has(member.id);
  const presence = isHere ? t().people.here : t().people.away;
  const canConnect = member.kind === "person" || member.kind === "classic";
  return (
    <span class="person-name">
      <bdi>{nameOf(room.table, member.id)}</bdi>
      {canConnect && room.rights.access !== "replay" && (
        <span class={isHere ? "presence here" : "presence"} role="img" aria-label={presence} title={presence} />
      )}
    </span>
  );
}

/** "you", "host", or a bot's level. */
export function rolesOf({ table, me }: Room, member: Member): string[] {
  const roles = [
    member.id === me?.id && t().you,
    member.id === table.host && t().people.host,
    member.level && t().levels[member.level].toLowerCase(),
  ];
  return roles.flatMap((role) => role || []);
}

export async function removePerson(room: Room, member: Member): Promise<void> {
  const { removeQuestion, removeDetail, remove } = t().people;
  const question = { title: removeQuestion(member.name), detail: removeDetail, action: remove, isGrave: true };
  if (member.kind === "bot" || (await confirm(question))) await perform(room, { type: "remove", person: member.id });
}

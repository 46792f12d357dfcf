import type { VNode } from "preact";
import { isPlayer, type Member } from "../../table/table.ts";
import { confirm } from "../kit/confirm.tsx";
import { t } from "../messages/shell.ts";
import { type ClientTable, nameOf, perform } from "./client-table.ts";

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

/** Asks first, and says all that will follow. Resolves to whether they were removed. */
export async function removePerson(client: ClientTable, member: Member): Promise<boolean> {
  const words = t().people;
  const { table } = client;
  const effects = [
    isPlayer(table, member.id) ? words.removePlayer : words.removeGuest,
    words.removeLinks,
    ...(table.options.listed ? [words.removeListing] : []),
  ];
  const title = words.removeQuestion(nameOf(table, member.id));
  const question = { title, detail: effects.join(" "), action: words.remove, isGrave: true };
  const isSure = member.kind === "bot" || (await confirm(question));
  return isSure && perform(client, { type: "remove", person: member.id });
}

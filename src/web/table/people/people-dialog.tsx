import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Member, seatOf } from "../../../table/table.ts";
import { Dialog } from "../../kit/dialog.tsx";
import { SeatMark } from "../../kit/seat-mark.tsx";
import { t as shared } from "../../messages/shell.ts";
import { isMuted, toggleMute } from "../../site/muting.ts";
import { Absences } from "../absences.tsx";
import type { ClientTable } from "../client-table.ts";
import { linkKindsOf } from "../link-kinds.ts";
import { Links } from "../links.tsx";
import { PersonName, rolesOf } from "../person.tsx";
import { t } from "./messages/catalogue.ts";
import { removePerson } from "./remove.ts";

interface PeopleDialogProps {
  readonly client: ClientTable;
  onClose(): void;
}

export function PeopleDialog({ client, onClose }: PeopleDialogProps): VNode {
  const words = t();
  const { table, spectators } = client;
  const [hasNewLinks, setNewLinks] = useState(false);
  const rank = ({ id, gone }: Member): number => seatOf(table, id) ?? table.seats.length + (gone ? 1 : 0);
  // Those who have left stay on the list, to be muted or removed.
  const members = [...table.members.values()].filter(
    ({ id, kind, gone }) => !gone || (gone === "left" && kind !== "bot") || seatOf(table, id) !== undefined,
  );

  async function remove(member: Member): Promise<void> {
    if (await removePerson(client, member)) setNewLinks(true);
  }

  return (
    <Dialog title={shared().people.title} onClose={onClose}>
      {hasNewLinks && linkKindsOf(client).length > 0 && (
        <>
          <p role="alert">{words.newLinks}</p>
          <Links client={client} />
        </>
      )}
      <ul class="roster">
        {members
          .sort((one, other) => rank(one) - rank(other))
          .map((member) => (
            <PersonRow key={member.id} client={client} member={member} onRemove={() => remove(member)} />
          ))}
      </ul>
      {spectators > 0 && <p class="note">{words.spectators(spectators)}</p>}
      <Absences client={client} showsLongWaits />
    </Dialog>
  );
}

interface PersonRowProps {
  readonly client: ClientTable;
  readonly member: Member;
  onRemove(): void;
}

function PersonRow({ client, member, onRemove }: PersonRowProps): VNode {
  const words = t();
  const { table, me, isHost } = client;
  const seat = seatOf(table, member.id);
  const isSomeoneElse = member.id !== me?.id && member.kind !== "bot";
  const roles = rolesOf(client, member);
  if (member.gone === "left" || member.gone === "removed") roles.push(words[member.gone]);
  else if (seat === undefined) roles.push(words.watching);
  return (
    <li class="roster-row">
      {seat === undefined ? <span class="seat-mark" /> : <SeatMark seat={seat} />}
      <div class="roster-who">
        <PersonName client={client} member={member} />
        <span class="note">{roles.join(" · ")}</span>
      </div>
      {isSomeoneElse && (
        <div class="row">
          <button type="button" class="button small" onClick={() => toggleMute(member)}>
            {isMuted(member.id) ? words.unmute : words.mute}
          </button>
          {isHost && (!member.gone || member.gone === "left") && (
            <button type="button" class="button small danger" onClick={onRemove}>
              {shared().people.remove}
            </button>
          )}
        </div>
      )}
    </li>
  );
}

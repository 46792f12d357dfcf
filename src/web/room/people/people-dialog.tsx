import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Member, seatOf } from "../../../table/table.ts";
import { Dialog } from "../../kit/dialog.tsx";
import { SeatMark } from "../../kit/seat-mark.tsx";
import { t as shared } from "../../messages/shell.ts";
import { isMuted, toggleMute } from "../../site/muting.ts";
import { Absences } from "../absences.tsx";
import { linkKindsOf } from "../link-kinds.ts";
import { Links } from "../links.tsx";
import { PersonName, removePerson, rolesOf } from "../person.tsx";
import type { Room } from "../room.ts";
import { t } from "./messages/catalogue.ts";

interface PeopleDialogProps {
  readonly room: Room;
  onClose(): void;
}

export function PeopleDialog({ room, onClose }: PeopleDialogProps): VNode {
  const words = t();
  const { table, onlookers } = room;
  const [hasNewLinks, setNewLinks] = useState(false);
  const rank = ({ id, gone }: Member): number => seatOf(table, id) ?? table.seats.length + (gone ? 1 : 0);
  // Those who have left stay on the list, to be muted or removed.
  const company = [...table.members.values()].filter(
    ({ id, kind, gone }) => !gone || (gone === "left" && kind !== "bot") || seatOf(table, id) !== undefined,
  );

  async function remove(member: Member): Promise<void> {
    if (await removePerson(room, member)) setNewLinks(true);
  }

  return (
    <Dialog title={shared().people.title} onClose={onClose}>
      {hasNewLinks && linkKindsOf(room).length > 0 && (
        <>
          <p role="alert">{words.newLinks}</p>
          <Links room={room} />
        </>
      )}
      <ul class="roster">
        {company
          .sort((one, other) => rank(one) - rank(other))
          .map((member) => (
            <PersonRow key={member.id} room={room} member={member} onRemove={() => remove(member)} />
          ))}
      </ul>
      {onlookers > 0 && <p class="hint">{words.onlookers(onlookers)}</p>}
      <Absences room={room} showsLongWaits />
    </Dialog>
  );
}

interface PersonRowProps {
  readonly room: Room;
  readonly member: Member;
  onRemove(): void;
}

function PersonRow({ room, member, onRemove }: PersonRowProps): VNode {
  const words = t();
  const { table, me, isHost } = room;
  const seat = seatOf(table, member.id);
  const isSomeoneElse = member.id !== me?.id && member.kind !== "bot";
  const roles = rolesOf(room, member);
  if (member.gone === "left" || member.gone === "removed") roles.push(words[member.gone]);
  else if (seat === undefined) roles.push(words.watching);
  return (
    <li class="roster-row">
      {seat === undefined ? <span class="seat-mark" /> : <SeatMark seat={seat} />}
      <div class="roster-who">
        <PersonName room={room} member={member} />
        <span class="hint">{roles.join(" · ")}</span>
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

import type { VNode } from "preact";
import type { Seat } from "../../games/game.ts";
import { SEAT_LINK_LIFETIME } from "../../table/access.ts";
import { type Member, seatOf } from "../../table/table.ts";
import { confirm } from "../kit/confirm.tsx";
import { Dialog } from "../kit/dialog.tsx";
import { SeatMark } from "../kit/seat-mark.tsx";
import { t } from "../messages/shell.ts";
import { fromNow } from "../messages/time.ts";
import { seatPath } from "../router.ts";
import { SharedLink } from "../site/shared-link.tsx";
import { Absences } from "./absences.tsx";
import { isMuted, toggleMute } from "./muting.ts";
import { PersonName, removePerson, rolesOf } from "./person.tsx";
import { nameAt, perform, type Room } from "./room.ts";

interface PeopleDialogProps {
  readonly room: Room;
  onClose(): void;
}

export function PeopleDialog({ room, onClose }: PeopleDialogProps): VNode {
  const { table, onlookers } = room;
  const rank = (member: Member): number => seatOf(table, member.id) ?? table.seats.length;
  const company = [...table.members.values()].filter((member) => !member.gone || rank(member) < table.seats.length);
  return (
    <Dialog title={t().people.title} onClose={onClose}>
      <ul class="roster">
        {company
          .sort((one, other) => rank(one) - rank(other))
          .map((member) => (
            <PersonRow key={member.id} room={room} member={member} />
          ))}
      </ul>
      {onlookers > 0 && <p class="hint">{t().people.onlookers(onlookers)}</p>}
      <Absences room={room} showsLongWaits />
      <SeatLink room={room} />
    </Dialog>
  );
}

async function issueSeatLink(room: Room, seat: Seat): Promise<void> {
  const { seatLinkQuestion, seatLinkDetail, seatLinkAction } = t().people;
  const question = {
    title: seatLinkQuestion(nameAt(room.table, seat)),
    detail: seatLinkDetail,
    action: seatLinkAction,
  };
  if (await confirm(question)) await perform(room, { type: "issueSeatLink", seat });
}

function PersonRow({ room, member }: { readonly room: Room; readonly member: Member }): VNode {
  const words = t().people;
  const { table, me, isHost } = room;
  const seat = seatOf(table, member.id);
  const isSomeoneElse = member.id !== me?.id && member.kind !== "bot";
  const isAway = !room.present.has(member.id) && member.gone !== "removed";
  const roles = [...rolesOf(room, member), ...(seat === undefined ? [words.watching] : [])];
  return (
    <li class="roster-row">
      {seat === undefined ? <span class="seat-mark" /> : <SeatMark seat={seat} />}
      <div class="roster-who">
        <PersonName room={room} member={member} />
        <span class="hint">{roles.join(" · ")}</span>
      </div>
      {isSomeoneElse && (
        <div class="row">
          <button type="button" class="button small" onClick={() => toggleMute(member.id)}>
            {isMuted(member.id) ? words.unmute : words.mute}
          </button>
          {isHost && seat !== undefined && table.status === "playing" && isAway && (
            <button type="button" class="button small" onClick={() => issueSeatLink(room, seat)}>
              {words.seatLink}
            </button>
          )}
          {isHost && !member.gone && (
            <button type="button" class="button small danger" onClick={() => removePerson(room, member)}>
              {words.remove}
            </button>
          )}
        </div>
      )}
    </li>
  );
}

function SeatLink({ room }: { readonly room: Room }): VNode | null {
  const { id, table, rights } = room;
  const link = rights.keys.seat;
  const timeLeft = table.seatLink ? table.seatLink.issuedAt + SEAT_LINK_LIFETIME - room.now() : 0;
  if (!link || timeLeft <= 0) return null;
  const hint = t().people.seatLinkHint(nameAt(table, link.seat), fromNow(timeLeft));
  return <SharedLink path={seatPath(id, link.key)} hint={hint} />;
}

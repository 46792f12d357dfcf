import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { BotLevel, Seat } from "../../../games/game.ts";
import { type Member, memberAt } from "../../../table/table.ts";
import { Dialog } from "../../kit/dialog.tsx";
import { ICONS, IconButton, LabelledButton } from "../../kit/icon.tsx";
import { SeatMark } from "../../kit/seat-mark.tsx";
import { t as shared } from "../../messages/shell.ts";
import { LevelPicker } from "../../site/level-picker.tsx";
import { PersonName, removePerson, rolesOf } from "../person.tsx";
import { nameOf, perform, type Room } from "../room.ts";
import { t } from "./messages/catalogue.ts";

interface SeatProps {
  readonly room: Room;
  readonly seat: Seat;
}

/** The seats of a table that has not started. */
export function Seats({ room }: { readonly room: Room }): VNode {
  return (
    <ol class="seats" aria-label={t().seats}>
      {room.table.seats.map((_, seat) => {
        const member = memberAt(room.table, seat);
        return member ? (
          <TakenSeat key={seat} room={room} seat={seat} member={member} />
        ) : (
          <FreeSeat key={seat} room={room} seat={seat} />
        );
      })}
    </ol>
  );
}

function TakenSeat({ room, seat, member }: SeatProps & { readonly member: Member }): VNode {
  const words = t();
  const { table, me, isHost } = room;
  const notes = rolesOf(room, member);
  if (table.seats.findIndex(Boolean) === seat) notes.push(words.movesFirst);
  if (table.reserved.includes(member.id)) notes.push(words.reserved);
  return (
    <li class="roster-row seat">
      <SeatMark seat={seat} />
      <div class="roster-who">
        <PersonName room={room} member={member} />
        <span class="hint">{notes.join(" · ")}</span>
      </div>
      {member.id === me?.id && (
        <button type="button" class="button small" onClick={() => perform(room, { type: "stand" })}>
          {words.stand}
        </button>
      )}
      {member.id !== me?.id && isHost && (
        <IconButton
          shape={ICONS.close}
          label={`${shared().people.remove}: ${nameOf(table, member.id)}`}
          kind="quiet small"
          onClick={() => removePerson(room, member)}
        />
      )}
    </li>
  );
}

function FreeSeat({ room, seat }: SeatProps): VNode {
  const words = t();
  const { me, isHost, rights } = room;
  const [picksLevel, pickLevel] = useState(false);

  function addBot(level: BotLevel): void {
    pickLevel(false);
    void perform(room, { type: "addBot", level, seat });
  }

  return (
    <li class="roster-row seat free">
      <SeatMark seat={seat} />
      {me && rights.access === "invited" ? (
        <button type="button" class="roster-who" onClick={() => perform(room, { type: "sit", seat })}>
          {words.free} <span class="hint">{words.sitHere}</span>
        </button>
      ) : (
        <span class="roster-who">{words.free}</span>
      )}
      {isHost && <LabelledButton shape={ICONS.bot} label={words.addBot} kind="small" onClick={() => pickLevel(true)} />}
      {picksLevel && (
        <Dialog title={words.addBot} onClose={() => pickLevel(false)}>
          <LevelPicker onPick={addBot} />
        </Dialog>
      )}
    </li>
  );
}

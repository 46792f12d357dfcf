import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { BotLevel, Seat } from "../../../games/game.ts";
import { type Member, memberAt } from "../../../table/table.ts";
import { Dialog } from "../../kit/dialog.tsx";
import { ICONS, IconButton, LabelledButton } from "../../kit/icon.tsx";
import { lazy } from "../../kit/lazy.tsx";
import { SeatMark } from "../../kit/seat-mark.tsx";
import { t as shared } from "../../messages/shell.ts";
import { type ClientTable, nameOf, perform } from "../client-table.ts";
import { removePerson } from "../people/remove.ts";
import { PersonName, rolesOf } from "../person.tsx";
import { t } from "./messages/catalogue.ts";

const LevelPicker = lazy(async () => (await import("../../levels/level-picker.tsx")).LevelPicker);

interface SeatProps {
  readonly client: ClientTable;
  readonly seat: Seat;
}

/** The seats of a table that has not started. */
export function Seats({ client }: { readonly client: ClientTable }): VNode {
  return (
    <ol class="seats" aria-label={t().seats}>
      {client.table.seats.map((_, seat) => {
        const member = memberAt(client.table, seat);
        return member ? (
          <TakenSeat key={seat} client={client} seat={seat} member={member} />
        ) : (
          <FreeSeat key={seat} client={client} seat={seat} />
        );
      })}
    </ol>
  );
}

function TakenSeat({ client, seat, member }: SeatProps & { readonly member: Member }): VNode {
  const words = t();
  const { table, me, isHost } = client;
  const notes = rolesOf(client, member);
  if (table.seats.findIndex(Boolean) === seat) notes.push(words.movesFirst);
  if (table.reserved.includes(member.id)) notes.push(words.reserved);
  return (
    <li class="roster-row seat">
      <SeatMark seat={seat} />
      <div class="roster-who">
        <PersonName client={client} member={member} />
        <span class="note">{notes.join(" · ")}</span>
      </div>
      {member.id === me?.id && (
        <button type="button" class="button small" onClick={() => perform(client, { type: "stand" })}>
          {words.stand}
        </button>
      )}
      {member.id !== me?.id && isHost && (
        <IconButton
          shape={ICONS.close}
          label={`${shared().people.remove}: ${nameOf(table, member.id)}`}
          kind="quiet small"
          onClick={() => removePerson(client, member)}
        />
      )}
    </li>
  );
}

function FreeSeat({ client, seat }: SeatProps): VNode {
  const words = t();
  const { me, isHost, rights } = client;
  const [picksLevel, pickLevel] = useState(false);

  function addBot(level: BotLevel): void {
    pickLevel(false);
    void perform(client, { type: "addBot", level, seat });
  }

  return (
    <li class="roster-row seat free">
      <SeatMark seat={seat} />
      {me && rights.access === "invited" ? (
        <button type="button" class="roster-who" onClick={() => perform(client, { type: "sit", seat })}>
          {words.free} <span class="note">{words.sitHere}</span>
        </button>
      ) : (
        <span class="roster-who">{words.free}</span>
      )}
      {isHost && <LabelledButton shape={ICONS.bot} label={words.addBot} kind="small" onClick={() => pickLevel(true)} />}
      {picksLevel && (
        <Dialog title={words.addBot} onClose={() => pickLevel(false)}>
          <LevelPicker game={client.table.setup.game} settings={client.table.setup.settings} onPick={addBot} />
        </Dialog>
      )}
    </li>
  );
}

import type { VNode } from "preact";
import { receiptSchema } from "../../api/http.ts";
import type { ListedTable } from "../../api/lists.ts";
import type { PersonId } from "../../lib/ids.ts";
import type { Refusal } from "../../lib/result.ts";
import { isReservedFor } from "../../table/card.ts";
import { askToBlock } from "../game-row/blocking.ts";
import { GameRow } from "../game-row/game-row.tsx";
import { Problem, useTask } from "../kit/task.tsx";
import { newCommandId, post } from "../net/http.ts";
import { navigate, tablePath } from "../router.ts";
import { shownName } from "../site/muting.ts";
import { t } from "./messages/catalogue.ts";

/** A rematch is answered at its table, beside the old chat. */
export function isInvitation({ card }: ListedTable, me: PersonId | undefined): boolean {
  return isReservedFor(card, me) && !card.rematch;
}

interface InvitationRowProps {
  readonly table: ListedTable;
  readonly me: PersonId | undefined;
  onAnswer(): Promise<void>;
}

export function InvitationRow({ table, me, onAnswer }: InvitationRowProps): VNode {
  const words = t();
  const { id, card } = table;
  const task = useTask();
  const players = card.seats.filter((seat) => seat !== null);
  const { inviter } = card;
  const senderName = players.find(({ person }) => person === inviter)?.name ?? card.host;
  const sender = inviter && { person: inviter, name: shownName(inviter, senderName) };

  async function send(type: "sit" | "leave"): Promise<Refusal | undefined> {
    const body = { id: newCommandId(), command: { type } };
    const answer = await post(`tables/${id}/commands`, receiptSchema, { body });
    if (!answer.ok) return answer.refusal;
    if (type === "sit") navigate(tablePath(id));
    else await onAnswer();
    return undefined;
  }

  async function block(): Promise<Refusal | undefined> {
    const refusal = sender && (await askToBlock(sender.person, sender.name));
    await onAnswer();
    return refusal;
  }

  return (
    <GameRow
      id={id}
      terms={card}
      players={players}
      me={me}
      badge={words.invitation}
      tone="waiting"
      lines={[sender && words.invitedBy(sender.name)]}
    >
      <button type="button" class="button primary small" onClick={() => task.run(() => send("sit"))}>
        {words.accept}
      </button>
      <button type="button" class="button small" onClick={() => task.run(() => send("leave"))}>
        {words.decline}
      </button>
      {sender && (
        <button type="button" class="button quiet small" onClick={() => task.run(block)}>
          {words.block}
        </button>
      )}
      <Problem refusal={task.refusal} />
    </GameRow>
  );
}

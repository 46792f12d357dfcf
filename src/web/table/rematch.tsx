import type { VNode } from "preact";
import { mayStartRematch } from "../../table/rematch.ts";
import { memberAt } from "../../table/table.ts";
import { ICONS, Icon, LabelledButton } from "../kit/icon.tsx";
import { t } from "../messages/shell.ts";
import { tablePath } from "../router.ts";
import { awaitedAnswers } from "./absences.tsx";
import { type ClientTable, nameOf, perform } from "./client-table.ts";

/** An open offer: who made it, whom it waits for, and the ways to end the wait. */
export function RematchOffer({ client }: { readonly client: ClientTable }): VNode | null {
  const { table, me, mySeat, present } = client;
  const { rematch } = table;
  if (!rematch || rematch.players) return null;

  const players = table.seats.flatMap((_, seat) => memberAt(table, seat) ?? []).filter(({ gone }) => !gone);
  const agreed = players.filter(({ id, kind }) => kind === "bot" || rematch.answers.get(id));
  const awaited = players.filter(({ id, kind }) => kind === "person" && !rematch.answers.has(id) && id !== me?.id);
  const isMine = me?.id === rematch.offeredBy;
  const myAnswer = me && rematch.answers.get(me.id);
  const mayDecline = isMine || (mySeat !== undefined && myAnswer !== false);
  const hasEnough = agreed.length >= table.game.seatRange(table.setup.settings).min;
  const mayStart =
    me && hasEnough && (myAnswer || mySeat === undefined) && mayStartRematch(table, rematch, me.id, present);
  return (
    <div class="result-offer">
      <p>
        <strong>{t().news.rematchOffered(nameOf(table, rematch.offeredBy))}</strong>{" "}
        {awaited.length > 0 &&
          awaitedAnswers(
            client,
            awaited.map(({ id }) => id),
          )}
      </p>
      {mayDecline && (
        <button type="button" class="button small" onClick={() => perform(client, { type: "declineRematch" })}>
          {isMine ? t().proposals.takeBack : t().proposals.decline}
        </button>
      )}
      {mayStart && (
        <button type="button" class="button small primary" onClick={() => perform(client, { type: "startRematch" })}>
          {t().result.startRematch}
        </button>
      )}
    </div>
  );
}

/** Offers a rematch, agrees to one, or leads to one that has started. */
export function RematchButton({ client }: { readonly client: ClientTable }): VNode | null {
  const words = t().result;
  const { table, me, mySeat, isHost, key } = client;
  const { rematch } = table;
  if (table.setup.classic || table.match?.imported || table.group) return null;

  if (rematch?.players) {
    const isPlayer = me !== undefined && rematch.players.includes(me.id);
    if (!isPlayer && !isHost && !table.options.spectators) return null;
    return (
      <a class="button primary" href={tablePath(rematch.table, key)}>
        <Icon shape={ICONS.again} />
        {isPlayer ? words.acceptRematch : words.followRematch}
      </a>
    );
  }
  const mayAsk = rematch ? mySeat !== undefined && !(me && rematch.answers.get(me.id)) : mySeat !== undefined || isHost;
  if (!mayAsk) return null;
  return (
    <LabelledButton
      shape={ICONS.again}
      label={rematch ? words.acceptRematch : words.rematch}
      kind={rematch ? "primary beckoning" : "primary"}
      onClick={() => perform(client, { type: "rematch" })}
    />
  );
}

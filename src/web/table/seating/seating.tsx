import type { TargetedSubmitEvent, VNode } from "preact";
import { useState } from "preact/hooks";
import { namesDeclined } from "../../../table/invitation.ts";
import { confirm } from "../../kit/confirm.tsx";
import { ICONS, LabelledButton } from "../../kit/icon.tsx";
import { toast } from "../../kit/notices.tsx";
import { Problem, useTask } from "../../kit/task.tsx";
import { explain } from "../../messages/explain.ts";
import { t as shared } from "../../messages/shell.ts";
import { navigate } from "../../router.ts";
import { AlertsOffer } from "../../site/alerts-offer.tsx";
import { Banner } from "../../site/banner.tsx";
import { CodeOffer, isCodeWorthOffering } from "../../site/code-offer.tsx";
import { Frame } from "../../site/frame.tsx";
import { NameField, nickname } from "../../site/identity-fields.tsx";
import { RulesButton } from "../../site/rules-button.tsx";
import { describeTerms, isSlow } from "../../site/terms.ts";
import { Chat } from "../chat.tsx";
import { type ClientTable, nameOf, perform } from "../client-table.ts";
import { linkKindsOf } from "../link-kinds.ts";
import { Links } from "../links.tsx";
import { OptionsDialog } from "../options-dialog.tsx";
import { PeopleDialog } from "../people/people-dialog.tsx";
import { useArrivalCall } from "./arrival.ts";
import { t } from "./messages/catalogue.ts";
import { Seats } from "./seats.tsx";
import "./seating.css";

interface SeatingProps {
  readonly client: ClientTable;
}

/** A table before its game starts. */
export function Seating({ client }: SeatingProps): VNode {
  useArrivalCall(client);
  const { ui, table, me, rights } = client;
  const isAtTheDoor = !me && rights.access === "invited";
  return (
    <Frame width="wide">
      <Banner game={table.setup.game} subtitle={describeTerms(table.setup)}>
        <RulesButton ui={ui} settings={table.setup.settings} isWorded />
      </Banner>
      <div class={table.seats.filter(Boolean).length < 2 ? "seating lonely" : "seating"} data-status={table.status}>
        <div class="seating-main">
          {isAtTheDoor && <Invitation client={client} />}
          {me && isSlow(table.setup.clock) && (isCodeWorthOffering() ? <CodeOffer /> : <AlertsOffer />)}
          <div class="card panel stack">
            <h2>{t().seats}</h2>
            <Seats client={client} />
            {namesDeclined(table).map((name) => (
              <p key={name} class="note" role="status">
                {t().declined(name)}
              </p>
            ))}
            <Start client={client} />
          </div>
          <SeatingActions client={client} />
        </div>
        <div class="seating-aside">
          {me && linkKindsOf(client).length > 0 && (
            <div class="card panel stack seating-links">
              <h2>{shared().links.inviteTitle}</h2>
              <Links client={client} />
              {rights.classicAddress && (
                <p class="note">
                  {shared().seating.classicAddress} <code>{rights.classicAddress}</code>
                </p>
              )}
            </div>
          )}
          <div class="card seating-chat">
            <h2>{shared().chat.title}</h2>
            <Chat client={client} asksForName={!isAtTheDoor} />
          </div>
        </div>
      </div>
    </Frame>
  );
}

function Invitation({ client }: SeatingProps): VNode {
  const words = t();
  const { table } = client;
  const task = useTask();
  const hasFreeSeat = table.seats.includes(undefined);
  const join = (sit: boolean): Promise<void> =>
    task.run(() => client.send({ type: "join", name: nickname.value, sit }));

  function submit(event: TargetedSubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    return join(hasFreeSeat);
  }

  return (
    <form class="card panel stack invitation" onSubmit={submit}>
      <h2>{table.host ? words.invitedBy(nameOf(table, table.host)) : words.invited}</h2>
      {!hasFreeSeat && <p class="caution">{shared().refusals.tableFull({})}</p>}
      <NameField />
      <Problem refusal={task.refusal} />
      <div class="dialog-actions">
        <button type="submit" class="button primary">
          {hasFreeSeat ? words.sit : words.watch}
        </button>
        {hasFreeSeat && table.options.spectators && (
          <button type="button" class="button" onClick={() => join(false)}>
            {words.watch}
          </button>
        )}
      </div>
    </form>
  );
}

function Start({ client }: SeatingProps): VNode {
  const words = t();
  const { table, me, isHost } = client;
  if (me && table.reserved.includes(me.id)) {
    return (
      <button type="button" class="button primary" onClick={() => perform(client, { type: "sit" })}>
        {words.ready}
      </button>
    );
  }
  const agreed = table.seats.filter((person) => person && !table.reserved.includes(person));
  const missing = table.game.seatRange(table.setup.settings).min - agreed.length;
  return (
    <>
      {isHost && (
        <button
          type="button"
          class="button primary"
          disabled={missing > 0}
          onClick={() => perform(client, { type: "start" })}
        >
          {words.start}
        </button>
      )}
      {missing > 0 && <p class="note seating-wait">{words.needsPlayers(missing)}</p>}
      {missing <= 0 && !isHost && (
        <p class="note seating-wait">
          {table.setup.autoStart ? words.startsItself : words.hostStarts(nameOf(table, table.host))}
        </p>
      )}
    </>
  );
}

function SeatingActions({ client }: SeatingProps): VNode {
  const words = t();
  const [dialog, open] = useState<"people" | "options" | undefined>(undefined);
  const close = (): void => open(undefined);

  async function leave(): Promise<void> {
    const question = { title: words.closeQuestion, detail: words.closeDetail, action: words.closeTable, isGrave: true };
    if (client.isHost && !(await confirm(question))) return;
    const refusal = await client.send({ type: client.isHost ? "close" : "leave" });
    // Success can shut the door on the sender before it is acknowledged.
    if (refusal && refusal.code !== "noSuchTable") toast(explain(refusal));
    else navigate("./", { replace: true });
  }

  return (
    <div class="row seating-actions">
      <LabelledButton
        shape={ICONS.people}
        label={shared().people.title}
        kind="quiet small"
        onClick={() => open("people")}
      />
      {client.isHost && (
        <LabelledButton
          shape={ICONS.table}
          label={shared().options.title}
          kind="quiet small"
          onClick={() => open("options")}
        />
      )}
      {client.me && (
        <LabelledButton
          shape={ICONS.close}
          label={client.isHost ? words.closeTable : words.leave}
          kind="quiet small"
          onClick={leave}
        />
      )}
      {dialog === "people" && <PeopleDialog client={client} onClose={close} />}
      {dialog === "options" && <OptionsDialog client={client} onClose={close} />}
    </div>
  );
}

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { peopleAt, runningTables } from "../../group/group.ts";
import { mayAccept } from "../../group/offers.ts";
import type { GroupTable, Offer } from "../../group/records.ts";
import type { Terms } from "../../table/order.ts";
import { confirm } from "../kit/confirm.tsx";
import { ICONS, IconButton, LabelledButton } from "../kit/icon.tsx";
import { lazy } from "../kit/lazy.tsx";
import { announce } from "../kit/notices.tsx";
import { usePressGuard } from "../kit/press-guard.ts";
import { GAMES } from "../registry.ts";
import { tablePath } from "../router.ts";
import { GamePicture } from "../site/banner.tsx";
import { describeTerms } from "../site/terms.ts";
import { type ClientGroup, nameOf, perform } from "./group-client.ts";
import { GROUP_ICONS } from "./icons.ts";
import { t } from "./messages/catalogue.ts";
import { Section, useFirstFew } from "./section.tsx";

const OfferDialog = lazy(async () => (await import("./game-dialogs.tsx")).OfferDialog);

const SHOWN_AT_FIRST = 8;

/** What is on offer and what is being played, my own first. */
export function Games({ client }: { readonly client: ClientGroup }): VNode {
  const words = t().games;
  const { group, me, isOrganiser } = client;
  const [isOffering, setOffering] = useState(false);
  const isMine = (table: GroupTable): number => Number(peopleAt(table).includes(me.person));
  const existing = runningTables(group).filter(({ followed }) => followed > 0);
  const [tables, showAll] = useFirstFew(
    existing.sort((one, other) => isMine(other) - isMine(one)),
    SHOWN_AT_FIRST,
  );
  const offers = [...group.offers.values()].filter(
    (offer) => offer.players.includes(me.person) || mayAccept(offer, me.person),
  );

  const newGame = (
    <LabelledButton
      shape={GROUP_ICONS.plus}
      label={t().offers.newGame}
      kind="small"
      onClick={() => setOffering(true)}
    />
  );
  return (
    <Section title={words.title} actions={newGame}>
      {offers.length + tables.length === 0 ? (
        <p class="note">{isOrganiser ? words.noneForOrganiser : words.none}</p>
      ) : (
        <ul class="group-games">
          {offers.map((offer) => (
            <OfferRow key={offer.table} client={client} offer={offer} />
          ))}
          {tables.map((table) => (
            <TableRow key={table.id} client={client} table={table} />
          ))}
        </ul>
      )}
      {showAll}
      {isOffering && <OfferDialog client={client} onClose={() => setOffering(false)} />}
    </Section>
  );
}

interface RowProps {
  readonly terms: Terms;
  readonly headline: string;
  /** Something is wanted of me. */
  readonly isUrgent: boolean;
  readonly children: ComponentChildren;
}

function Row({ terms, headline, isUrgent, children }: RowProps): VNode {
  const guard = usePressGuard(headline);
  return (
    <li class={isUrgent ? "group-game urgent" : "group-game"}>
      <GamePicture game={terms.game} />
      <div>
        <strong>{headline}</strong>
        <p class="note">
          {GAMES[terms.game].cover.name()} · {describeTerms(terms)}
        </p>
      </div>
      <div class="row" {...guard}>
        {children}
      </div>
    </li>
  );
}

function OfferRow({ client, offer }: { readonly client: ClientGroup; readonly offer: Offer }): VNode {
  const words = t().offers;
  const { table, terms, seats, players, invited } = offer;
  const { person } = client.me;
  const names = players.map((player) => nameOf(client, player));
  const opponents = invited.map((one) => nameOf(client, one));
  const isOpenToMe = mayAccept(offer, person);
  const isChallenge = invited.length > 0;
  const headline = isChallenge
    ? words.challenges(names[0] ?? "", opponents)
    : words.waits(names, seats - players.length);
  useEffect(() => {
    if (isChallenge && isOpenToMe) announce(headline);
  }, []);

  const button = (type: "accept" | "decline" | "start", label: string): VNode => (
    <button
      type="button"
      class={type === "decline" ? "button small" : "button small primary"}
      onClick={() => perform(client, { type, table })}
    >
      {label}
    </button>
  );
  return (
    <Row terms={terms} headline={headline} isUrgent={isChallenge && isOpenToMe}>
      {isOpenToMe && button("accept", isChallenge ? words.accept : words.sit)}
      {players[0] === person && players.length > 1 && button("start", words.startNow)}
      {(isChallenge || !isOpenToMe) && button("decline", isOpenToMe ? words.decline : words.withdraw)}
    </Row>
  );
}

function TableRow({ client, table }: { readonly client: ClientGroup; readonly table: GroupTable }): VNode {
  const words = t().games;
  const { group, me, isOrganiser } = client;
  const isMine = peopleAt(table).includes(me.person);
  const headline = table.players.map((one) => ("person" in one ? nameOf(client, one.person) : "Bot")).join(" – ");

  async function end(): Promise<void> {
    const question = { title: words.endOne(headline), detail: t().round.endDetail, action: words.end, isGrave: true };
    if (await confirm(question)) await perform(client, { type: "end", tables: [table.id] });
  }

  return (
    <Row terms={table.terms} headline={headline} isUrgent={isMine}>
      {table.directive === "pause" && <span class="badge">{words.paused}</span>}
      {(isMine || isOrganiser || group.options.spectators) && (
        <a class={isMine ? "button small primary" : "button small"} href={tablePath(table.id)}>
          {isMine ? words.play : words.watch}
          <span class="visually-hidden">: {headline}</span>
        </a>
      )}
      {isOrganiser && <IconButton shape={ICONS.flag} label={words.endOne(headline)} kind="quiet small" onClick={end} />}
    </Row>
  );
}

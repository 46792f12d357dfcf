import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameId } from "../../games/game.ts";
import { mayAccept } from "../../group/offers.ts";
import type { Offer } from "../../group/records.ts";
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
import { isOwnGame, type RunningGame, runningGames } from "./running-games.ts";
import { Section, useFirstFew } from "./section.tsx";

const OfferDialog = lazy(async () => (await import("./game-dialogs.tsx")).OfferDialog);

const SHOWN_AT_FIRST = 8;

/** What is on offer and what is being played, my own first. */
export function Games({ client }: { readonly client: ClientGroup }): VNode {
  const words = t().games;
  const { group, me, isOrganiser } = client;
  const [isOffering, setOffering] = useState(false);
  const isMine = ({ people }: RunningGame): number => Number(people.includes(me.person));
  const [tables, showAll] = useFirstFew(
    runningGames(client).sort((one, other) => isMine(other) - isMine(one)),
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
            <TableRow key={table.id} client={client} running={table} />
          ))}
        </ul>
      )}
      {showAll}
      {isOffering && <OfferDialog client={client} onClose={() => setOffering(false)} />}
    </Section>
  );
}

interface RowProps {
  readonly game: GameId;
  readonly headline: string;
  readonly detail: string | undefined;
  /** Something is wanted of me. */
  readonly isUrgent: boolean;
  readonly children: ComponentChildren;
}

function Row({ game, headline, detail, isUrgent, children }: RowProps): VNode {
  const guard = usePressGuard(headline);
  return (
    <li class={isUrgent ? "group-game urgent" : "group-game"}>
      <GamePicture game={game} />
      <div>
        <strong>{headline}</strong>
        <p class="note">
          {GAMES[game].cover.name()} · <bdi>{detail}</bdi>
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
    <Row game={terms.game} headline={headline} detail={describeTerms(terms)} isUrgent={isChallenge && isOpenToMe}>
      {isOpenToMe && button("accept", isChallenge ? words.accept : words.sit)}
      {players[0] === person && players.length > 1 && button("start", words.startNow)}
      {(isChallenge || !isOpenToMe) && button("decline", isOpenToMe ? words.decline : words.withdraw)}
    </Row>
  );
}

function TableRow({ client, running }: { readonly client: ClientGroup; readonly running: RunningGame }): VNode {
  const words = t().games;
  const { group, me, isOrganiser } = client;
  const { id, game, people, isPaused, table, tournament } = running;
  const isMine = people.includes(me.person);
  const hasBot = people.length < (table?.players.length ?? 2);
  const headline = [...people.map((person) => nameOf(client, person)), ...(hasBot ? ["Bot"] : [])].join(" – ");

  async function end(): Promise<void> {
    const question = { title: words.endOne(headline), detail: t().round.endDetail, action: words.end, isGrave: true };
    if (await confirm(question)) await perform(client, { type: "end", tables: [id] });
  }

  return (
    <Row
      game={game}
      headline={headline}
      detail={table ? describeTerms(table.terms) : tournament?.title}
      isUrgent={isMine}
    >
      {isPaused && <span class="badge">{words.paused}</span>}
      {(isMine || isOrganiser || group.options.spectators) && (
        <a class={isMine ? "button small primary" : "button small"} href={tablePath(id)}>
          {isMine ? words.play : words.watch}
          <span class="visually-hidden">: {headline}</span>
        </a>
      )}
      {isOrganiser && table && !isOwnGame(client, running) && (
        <IconButton shape={ICONS.flag} label={words.endOne(headline)} kind="quiet small" onClick={end} />
      )}
    </Row>
  );
}

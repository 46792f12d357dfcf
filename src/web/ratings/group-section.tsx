import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type MemberRating, ratingListSchema } from "../../api/ratings.ts";
import { GAME_IDS, type GameId } from "../../games/game.ts";
import { seesRating } from "../../group/group.ts";
import { SECOND } from "../../lib/duration.ts";
import { type ClientGroup, nameOf } from "../group/group-client.ts";
import { Section, useFirstFew } from "../group/section.tsx";
import { Choice } from "../kit/fields.tsx";
import { lazy } from "../kit/lazy.tsx";
import { usePolled } from "../net/use-polled.ts";
import { GAMES } from "../registry.ts";
import { Change, RatingFigure } from "./figures.tsx";
import { t } from "./messages/catalogue.ts";
import "./ratings.css";

/** Asking at every result would have each member of a large group ask for each table of a round. */
const ASK_EVERY = 10 * SECOND;

const RatingDialog = lazy(async () => (await import("./rating-dialog.tsx")).RatingDialog);

export function GroupRatings({ client }: { readonly client: ClientGroup }): VNode | null {
  const { group, me, isOrganiser } = client;
  // The key starts it afresh when what may be seen changes.
  return seesRating(group, me, me) ? <Ratings key={`${group.options.ratings} ${isOrganiser}`} client={client} /> : null;
}

function Ratings({ client }: { readonly client: ClientGroup }): VNode | null {
  const words = t();
  const { id, group, isOrganiser } = client;
  const [chosen, choose] = useState<GameId | undefined>(undefined);
  const answer = usePolled(`groups/${id}/ratings`, ratingListSchema, ASK_EVERY);
  const all = answer?.ratings.filter(({ person }) => group.members.has(person)) ?? [];
  const games = GAME_IDS.filter((game) => all.some((rating) => rating.game === game));
  const game = games.find((each) => each === (chosen ?? group.results.at(-1)?.game)) ?? games[0];
  if (!game) return null;

  const ratings = all.filter((rating) => rating.game === game);
  const hasManaged = ratings.some(({ person }) => group.members.get(person)?.managed);
  const nameOfGame = (each: GameId): string => GAMES[each].cover.name();
  return (
    <Section title={words.title} actions={games.length === 1 && <span class="note">{nameOfGame(game)}</span>}>
      {games.length > 1 && (
        <Choice label={words.game} value={game} options={games} nameOf={nameOfGame} onChange={choose} />
      )}
      <RatingTable client={client} ratings={ratings} />
      {ratings.some(({ provisional }) => provisional) && <p class="note">{words.provisionalNote}</p>}
      {isOrganiser && hasManaged && group.options.ratings === "exceptManaged" && (
        <p class="note">{words.managedNote}</p>
      )}
    </Section>
  );
}

function RatingTable({ client, ratings }: { readonly client: ClientGroup; readonly ratings: MemberRating[] }): VNode {
  const [opened, open] = useState<MemberRating | undefined>(undefined);
  const [firstFew, showAll] = useFirstFew(ratings, 10);
  const isMine = ({ person }: MemberRating): boolean => person === client.me.person;
  const shown = [...firstFew, ...ratings.slice(firstFew.length).filter(isMine)];
  return (
    <>
      <table class="group-wins rating-table">
        <thead>
          <tr>
            {t().columns.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((rating) => (
            <tr key={rating.person} class={isMine(rating) ? "mine" : undefined}>
              <th scope="row">
                <button type="button" aria-haspopup="dialog" onClick={() => open(rating)}>
                  <bdi>{nameOf(client, rating.person)}</bdi>
                </button>
              </th>
              <td>
                <RatingFigure {...rating} />
              </td>
              <td>
                <Change change={rating.change} />
              </td>
              <td>{rating.games}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {showAll}
      {opened && <RatingDialog client={client} rated={opened} onClose={() => open(undefined)} />}
    </>
  );
}

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type MemberRating, type RatingChange, type RatingDetails, ratingDetailsSchema } from "../../api/ratings.ts";
import type { PersonId } from "../../lib/ids.ts";
import { Chart } from "../chart/chart.tsx";
import { dateOf } from "../game-row/words.ts";
import { type ClientGroup, nameOf } from "../group/group-client.ts";
import { Dialog } from "../kit/dialog.tsx";
import { Problem, useTask } from "../kit/task.tsx";
import { t as shared } from "../messages/shell.ts";
import { request } from "../net/http.ts";
import { GAMES } from "../registry.ts";
import { tablePath } from "../router.ts";
import { tournamentPath } from "../tournament/paths.ts";
import { Change, RatingFigure } from "./figures.tsx";
import { t } from "./messages/catalogue.ts";

interface RatingDialogProps {
  readonly client: ClientGroup;
  readonly rated: MemberRating;
  onClose(): void;
}

/** One member's chart, and what each of their games did to their rating. */
export function RatingDialog({ client, rated: { game, person }, onClose }: RatingDialogProps): VNode {
  const words = t();
  const [details, setDetails] = useState<RatingDetails | undefined>(undefined);
  const task = useTask();

  function loadMore(): Promise<void> {
    return task.run(async () => {
      const before = details?.next ? `?before=${details.next}` : "";
      const page = await request(`groups/${client.id}/ratings/${game}/${person}${before}`, ratingDetailsSchema);
      if (page.ok) setDetails({ ...page.value, games: [...(details?.games ?? []), ...page.value.games] });
      return page.ok ? undefined : page.refusal;
    });
  }
  useEffect(() => void loadMore(), []);

  const points = details?.chart.map(({ rating, endedAt }) => ({ figure: rating, endedAt, estimated: false })) ?? [];
  return (
    <Dialog title={`${nameOf(client, person)} · ${GAMES[game].cover.name()}`} onClose={onClose}>
      {points.length > 1 && <Chart title={words.chart} points={points} describe={words.oldestFirst} />}
      <ul class="rating-games" aria-busy={task.isBusy}>
        {details?.games.map((change, index) => (
          <li key={index}>
            <GameRow client={client} person={person} change={change} />
          </li>
        ))}
      </ul>
      <Problem refusal={task.refusal} />
      {(details?.next || task.refusal) && (
        <button type="button" class="button" onClick={loadMore}>
          {task.refusal ? shared().tryAgain : words.older}
        </button>
      )}
    </Dialog>
  );
}

function finishOf({ players }: RatingChange, person: PersonId): string {
  const words = t();
  const place = players.find((player) => player.person === person)?.place ?? 0;
  if (players.length > 2) return words.place(place);
  if (players.every((player) => player.place === place)) return words.finishes.drew;
  return players.some((player) => player.place > place) ? words.finishes.won : words.finishes.lost;
}

/** A tournament's game leads to the tournament, which has the result that holds. */
function pathOf(
  { group, me, isOrganiser }: ClientGroup,
  { tournament, table, players }: RatingChange,
): string | undefined {
  if (tournament) return tournamentPath(tournament);
  const mayOpen = isOrganiser || group.options.spectators || players.some(({ person }) => person === me.person);
  return table && mayOpen ? tablePath(table) : undefined;
}

interface GameRowProps {
  readonly client: ClientGroup;
  readonly person: PersonId;
  readonly change: RatingChange;
}

function GameRow({ client, person, change }: GameRowProps): VNode {
  const opponents = change.players.filter((player) => player.person !== person);
  const date = dateOf({ endedAt: change.endedAt, estimated: false });
  return (
    <a href={pathOf(client, change)}>
      <span>
        {opponents.map((opponent, index) => (
          <span key={index}>
            {index > 0 && ", "}
            <bdi>{opponent.person ? nameOf(client, opponent.person) : shared().someone}</bdi>
          </span>
        ))}
        <span class="note">
          {[finishOf(change, person), date, change.tournament && t().inTournament].filter(Boolean).join(" · ")}
        </span>
      </span>
      <Change change={change.change} />
      <RatingFigure {...change} />
    </a>
  );
}

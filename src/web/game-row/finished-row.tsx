import type { VNode } from "preact";
import type { PlayedGame } from "../../api/history.ts";
import type { GameId } from "../../games/game.ts";
import type { PersonId } from "../../lib/ids.ts";
import { finishOf } from "../../table/finish.ts";
import { t as shared } from "../messages/shell.ts";
import { GameRow } from "./game-row.tsx";
import { t } from "./messages/catalogue.ts";
import { dateOf, shortName } from "./words.ts";

type Player = PlayedGame["players"][number];

/** The form for a new table, with these people to be invited. */
export function playAgainPath(game: GameId, people: readonly PersonId[]): string {
  return `new/${game}?with=${people.join(",")}`;
}

/** Among three or four, anything but a clear win is told by its place. */
function badgeOf(mine: Player | undefined, others: readonly Player[]): string {
  if (!mine) {
    const winners = others.filter(({ place }) => place === 1).map((winner) => shortName(winner, undefined));
    return winners.length === others.length ? shared().result.draw : shared().result.wins(winners.join(", "));
  }
  const places = others.map(({ place }) => place);
  const finish = finishOf(mine.place, places);
  const isPlain = finish === "won" || others.length === 1 || places.every((place) => place === mine.place);
  if (isPlain && finish !== "placed") return t().finishes[finish];
  return t().place(mine.place, others.length + 1, places.includes(mine.place));
}

/** The players in the order of their places, where there is more to say than who won. */
function scoreLine(players: readonly Player[], me: PersonId | undefined): string | undefined {
  const told = players.length > 2 || players.some(({ score }) => score !== undefined);
  const shown = players.filter(({ withdrew }) => told || withdrew).toSorted((one, other) => one.place - other.place);
  const parts = shown.map((player) => {
    const { place, score, withdrew } = player;
    const rank = players.length > 2 ? `${place}.` : undefined;
    const words = [rank, shortName(player, me), score, withdrew && `(${t().withdrawals[withdrew]})`];
    return words.filter((word) => word !== undefined).join("\u00a0");
  });
  return parts.join(" · ");
}

export function FinishedRow({ game, me }: { readonly game: PlayedGame; readonly me: PersonId | undefined }): VNode {
  const { id, players, counts } = game;
  const mine = players.find(({ person }) => person === me);
  const others = players.filter((player) => player !== mine);
  const people = others.filter(({ kind, name }) => kind === "person" && name !== "").map(({ person }) => person);
  const date = dateOf(game, true);
  return (
    <GameRow
      id={id}
      terms={game}
      players={players}
      me={me}
      badge={badgeOf(mine, others)}
      tone={mine && others.every(({ place }) => place > mine.place) ? "won" : undefined}
      lines={[scoreLine(players, me)]}
      time={counts ? date : `${date} · ${t().notCounted}`}
    >
      {mine && !game.group && people.length > 0 && (
        <a class="button small" href={playAgainPath(game.game, people)}>
          {t().playAgain}
        </a>
      )}
    </GameRow>
  );
}

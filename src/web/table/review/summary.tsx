import type { VNode } from "preact";
import type { Seat } from "../../../games/game.ts";
import type { Grade, MoveReview } from "../../../games/review.ts";
import { isMistake, worstFirst } from "../../../games/review.ts";
import { itemAt } from "../../../lib/list.ts";
import { Select } from "../../kit/fields.tsx";
import { t as shared } from "../../messages/shell.ts";
import { type ClientTable, nameAt } from "../client-table.ts";
import type { History } from "../history.ts";
import { t } from "./messages/catalogue.ts";
import { nameOfMove } from "./moments.ts";

const MOMENTS_SHOWN = 3;

interface SummaryProps {
  readonly client: ClientTable;
  readonly history: History;
  /** Those of the subject. */
  readonly moves: readonly MoveReview[];
  /** Whose game is summed up. Nothing for everyone's. */
  readonly subject: Seat | undefined;
  onSubject(seat: Seat | undefined): void;
  onShow(eventIndex: number): void;
}

/** How one player did, and their worst moments. Someone without a seat, as with a record, chooses the player. */
export function Summary({ client, history, moves, subject, onSubject, onShow }: SummaryProps): VNode {
  const words = t();
  const { table, mySeat } = client;
  const count = (grade: Grade | undefined): number => moves.filter((move) => move.grade === grade).length;
  const graded = moves.length - count(undefined);
  const tally = words.tally(graded, count("best"), count("mistake"), count("blunder"));
  const sentences = [
    graded > 0 && `${mySeat === undefined ? words.theirGame : words.myGame} ${tally}`,
    count(undefined) > 0 && words.ungraded(count(undefined)),
    moves.length === 0 && words.empty,
  ];
  return (
    <div class="review-summary">
      <p>{sentences.filter(Boolean).join(" ")}</p>
      <div class="review-moments">
        {moves.some(isMistake) && (
          <ol aria-label={words.worstMoments}>
            {worstFirst(moves)
              .slice(0, MOMENTS_SHOWN)
              .map(({ eventIndex, seat, grade }) => {
                const step = history.stepOf(eventIndex);
                return (
                  <li key={eventIndex}>
                    <button type="button" class="button small" onClick={() => onShow(eventIndex)}>
                      <bdi>{`${nameOfMove(client, seat)} ${step}: ${itemAt(history.moves, step - 1).text}`}</bdi>
                      <span class={`grade ${grade}`}>{grade && shared().review.grades[grade]}</span>
                    </button>
                  </li>
                );
              })}
          </ol>
        )}
        {(mySeat !== undefined || (client.isHost && table.match?.imported)) && moves.some(isMistake) && (
          <a href="puzzles">{words.toPuzzles}</a>
        )}
        {mySeat === undefined && (
          <Select<Seat | "everyone">
            label={words.subject}
            value={subject ?? "everyone"}
            options={["everyone", ...table.seats.keys()]}
            nameOf={(seat) => (seat === "everyone" ? words.everyone : nameAt(table, seat))}
            onChange={(seat) => onSubject(seat === "everyone" ? undefined : seat)}
          />
        )}
        {table.match?.imported && <p class="note">{words.ownWordList}</p>}
      </div>
    </div>
  );
}

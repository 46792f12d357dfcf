import type { VNode } from "preact";
import type { BattleshipEvent, ShotEvent } from "../../games/battleship/event.ts";
import { writeCell } from "../../games/battleship/grid.ts";
import { SEATS } from "../../games/battleship/state.ts";
import { itemAt } from "../../lib/list.ts";
import { describeEvent } from "./describe.ts";
import { SignPicture } from "./marks.tsx";
import { howTo, t } from "./messages/catalogue.ts";
import type { BattleshipProps } from "./props.ts";

/** As many as fit two lines on a phone. */
const MOST_SHOTS_LISTED = 6;

interface ReportProps {
  readonly board: BattleshipProps;
  readonly objection: string | undefined;
}

/** What has just happened, or what to do next. The page says the same to a screen reader. */
export function Report({ board, objection }: ReportProps): VNode {
  if (objection) return <p class="battleship-report objection">{objection}</p>;

  const volley = lastVolley(board.events);
  const last = volley.at(-1);
  if (!last) return <p class="battleship-report">{beforeAnyShot(board)}</p>;
  if (volley.length === 1 || last.result !== "miss") {
    return <p class="battleship-report">{describeEvent(last, board)?.spoken}</p>;
  }

  // Whoever looked away for a turn needs the hits that came before its closing miss.
  return (
    <p class="battleship-report volley">
      <span class="battleship-shooter">{itemAt(board.players, last.seat).name}:</span>
      {volley.length > MOST_SHOTS_LISTED && "…"}
      {volley.slice(-MOST_SHOTS_LISTED).map(({ cell, result }) => (
        <span key={cell}>
          <SignPicture kind={result} />
          {writeCell(cell)}
          <span class="visually-hidden">{` ${t().moves.results[result]} `}</span>
        </span>
      ))}
    </p>
  );
}

/** The shots of the latest turn. */
function lastVolley(events: readonly BattleshipEvent[]): ShotEvent[] {
  const shots = events.filter((event) => event.type === "shot");
  const shooter = shots.at(-1)?.seat;
  return shots.slice(shots.findLastIndex((shot) => shot.seat !== shooter) + 1);
}

function beforeAnyShot({ state, players, mayAct }: BattleshipProps): string {
  const words = t().battle;
  if (state.ending) return words.noShots;
  const late = SEATS.filter((seat) => !itemAt(state.sides, seat).placed);
  if (late.length > 0) return words.stillPlacing(late.map((seat) => itemAt(players, seat).name));
  return mayAct ? howTo().fire : words.firesFirst(itemAt(players, state.shooter).name);
}

import type { VNode } from "preact";
import type { Tally } from "../../../games/crossword/events.ts";
import { alphagram } from "../../../games/crossword/notation.ts";
import { playerAt } from "../../../games/crossword/state.ts";
import { knownTiles } from "../../../games/crossword/tiles.ts";
import type { Seat } from "../../../games/game.ts";
import { itemAt, range } from "../../../lib/list.ts";
import { SeatMark } from "../../kit/seat-mark.tsx";
import { describeWithdrawals } from "../../messages/withdrawals.ts";
import { signed, writeScore } from "../describe.ts";
import { type CrosswordScene, nameAt } from "../props.ts";
import { t } from "./messages/catalogue.ts";
import "./ending.css";

interface TallyRowProps {
  readonly scene: CrosswordScene;
  readonly seat: Seat;
  readonly tally: Tally;
}

function hasTimePenalties({ state }: CrosswordScene): boolean {
  return state.players.some(({ timePenalty }) => timePenalty !== 0);
}

function TallyRow({ scene, seat, tally }: TallyRowProps): VNode {
  const { rack, lost, gained, score } = tally;
  const { timePenalty } = playerAt(scene.state, seat);
  const changes = [gained !== 0 && signed(gained), lost !== 0 && signed(-lost)].filter(Boolean);
  const note = scene.state.resigned.includes(seat) ? t().resigned : alphagram(knownTiles(rack));
  return (
    <tr>
      <th scope="row">
        <SeatMark seat={seat} /> {nameAt(scene, seat)}
      </th>
      <td>{writeScore(score + timePenalty + lost - gained)}</td>
      <td>
        {changes.join(" ")} <small>{note}</small>
      </td>
      {hasTimePenalties(scene) && <td>{timePenalty !== 0 && signed(-timePenalty)}</td>}
      <td>
        <b>{writeScore(score)}</b>
      </td>
    </tr>
  );
}

/** Why the game ended, and each score before and after the racks and the overtime were counted. */
export function Ending(scene: CrosswordScene): VNode | null {
  const { ending, resigned } = scene.state;
  if (!ending) return null;
  const { reason, places, tallies } = ending;
  const words = t();
  const seats = range(tallies.length).sort((one, other) => itemAt(places, one) - itemAt(places, other));
  const finisher = tallies.findIndex(({ rack, gained }, seat) => gained > 0 || (!rack && !resigned.includes(seat)));
  const cause = reason === "wentOut" ? words.wentOut(nameAt(scene, finisher)) : words.reasons[reason];
  // A record from elsewhere may not say why its players left.
  const withdrawals = reason === "resigned" ? describeWithdrawals(scene.players) : [];
  const columns = [...words.columns, ...(hasTimePenalties(scene) ? [words.time] : []), words.total];
  return (
    <div class="crossword-ending">
      <p>{withdrawals.join(" ") || cause}</p>
      <table>
        <thead>
          <tr>
            {columns.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {seats.map((seat) => (
            <TallyRow key={seat} scene={scene} seat={seat} tally={itemAt(tallies, seat)} />
          ))}
        </tbody>
      </table>
    </div>
  );
}

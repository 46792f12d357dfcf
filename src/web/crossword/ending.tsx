import type { VNode } from "preact";
import type { Tally } from "../../games/crossword/events.ts";
import { knownTiles } from "../../games/crossword/tiles.ts";
import { itemAt, range } from "../../games/list.ts";
import { SeatMark } from "../kit/seat-mark.tsx";
import { signed } from "./describe.ts";
import { t } from "./messages/catalogue.ts";
import { type CrosswordScene, nameAt } from "./props.ts";
import "./ending.css";

function TallyRow({ scene, seat, tally }: { scene: CrosswordScene; seat: number; tally: Tally }): VNode {
  const { rack, lost, gained, score } = tally;
  const changes = [gained !== 0 && signed(gained), lost !== 0 && signed(-lost)].filter(Boolean);
  const note = scene.state.resigned.includes(seat) ? t().ending.resigned : knownTiles(rack);
  return (
    <tr>
      <th scope="row">
        <SeatMark seat={seat} /> {nameAt(scene, seat)}
      </th>
      <td>{score + lost - gained}</td>
      <td>
        {changes.join(" ")} <small>{note}</small>
      </td>
      <td>
        <b>{score}</b>
      </td>
    </tr>
  );
}

/** Why the game ended, and each score before and after the racks were counted. */
export function Ending(scene: CrosswordScene): VNode | null {
  const { ending, resigned } = scene.state;
  if (!ending) return null;
  const { reason, places, tallies } = ending;
  const words = t().ending;
  const seats = range(tallies.length).sort((one, other) => itemAt(places, one) - itemAt(places, other));
  const finisher = seats.find(
    (seat) => itemAt(tallies, seat).gained > 0 || (itemAt(tallies, seat).rack === "" && !resigned.includes(seat)),
  );
  return (
    <div class="crossword-ending">
      <p>{reason === "wentOut" ? words.wentOut(nameAt(scene, finisher ?? 0)) : words.reasons[reason]}</p>
      <table>
        <thead>
          <tr>
            {words.columns.map((heading) => (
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

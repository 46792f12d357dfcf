import type { VNode } from "preact";
import { cellsMarked, opponentOf, SEATS, targetOf } from "../../games/battleship/state.ts";
import { itemAt } from "../../lib/list.ts";
import { SeatMark } from "../kit/seat-mark.tsx";
import type { BattleshipScene } from "./describe.ts";
import { t } from "./messages/catalogue.ts";

/** How the battle ended, and how well each side shot. */
export function Ending({ state, players }: BattleshipScene): VNode | null {
  if (!state.ending) return null;
  const { winner } = state.ending;
  const words = t().ending;
  const loser = itemAt(players, opponentOf(winner));
  const sentence = loser.withdrew
    ? words.withdrawals[loser.withdrew](loser.name)
    : words.fleetSunk(itemAt(players, winner).name, targetOf(state, winner).shotsTaken);

  const rows = SEATS.map((seat) => {
    const target = targetOf(state, seat);
    const hits = cellsMarked(target, "hit").length + cellsMarked(target, "sunk").length;
    return (
      <tr key={seat}>
        <th scope="row">
          <SeatMark seat={seat} /> {itemAt(players, seat).name}
        </th>
        <td>{target.shotsTaken}</td>
        <td>{hits}</td>
        <td>{target.sunk.length}</td>
      </tr>
    );
  });

  return (
    <>
      <p>{sentence}</p>
      {state.lastShot && (
        <table class="battleship-tally">
          <thead>
            <tr>
              <td />
              <th scope="col">{words.shots}</th>
              <th scope="col">{words.hits}</th>
              <th scope="col">{words.sunk}</th>
            </tr>
          </thead>
          <tbody>{rows}</tbody>
        </table>
      )}
    </>
  );
}

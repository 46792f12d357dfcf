import type { VNode } from "preact";
import { hitsOn, opponentOf, SEATS, targetOf } from "../../games/battleship/state.ts";
import { itemAt } from "../../lib/list.ts";
import { SeatMark } from "../kit/seat-mark.tsx";
import type { BattleshipScene } from "./describe.ts";
import { t } from "./messages/catalogue.ts";

function causeOfEnding({ state, players }: BattleshipScene): string {
  const words = t().ending;
  const winner = state.ending?.winner;
  if (winner === undefined || state.ending?.reason === "stopped") return words.stopped;
  const loser = itemAt(players, opponentOf(winner));
  return loser.withdrew
    ? words.withdrawals[loser.withdrew](loser.name)
    : words.fleetSunk(itemAt(players, winner).name, targetOf(state, winner).shotsTaken);
}

/** How the battle ended, and how well each side shot. */
export function Ending(scene: BattleshipScene): VNode | null {
  const { state, players } = scene;
  if (!state.ending) return null;
  const words = t().ending;

  const rows = SEATS.map((seat) => {
    const target = targetOf(state, seat);
    return (
      <tr key={seat}>
        <th scope="row">
          <SeatMark seat={seat} /> {itemAt(players, seat).name}
        </th>
        <td>{target.shotsTaken}</td>
        <td>{hitsOn(target)}</td>
        <td>{target.sunk.length}</td>
      </tr>
    );
  });

  return (
    <>
      <p>{causeOfEnding(scene)}</p>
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

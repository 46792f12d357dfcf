import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { battleship } from "../../games/battleship/game.ts";
import { writeCell } from "../../games/battleship/grid.ts";
import { FLEET_RULES } from "../../games/battleship/settings.ts";
import { opponentOf } from "../../games/battleship/state.ts";
import type { Seat } from "../../games/game.ts";
import { itemAt } from "../../lib/list.ts";
import { Icon } from "../kit/icon.tsx";
import { SeatMark } from "../kit/seat-mark.tsx";
import { BattleGrid } from "./battle-grid.tsx";
import { FleetList, type ShipStatus } from "./fleet-list.tsx";
import { HeatLegend } from "./heat-map.tsx";
import { t } from "./messages/catalogue.ts";
import type { BattleshipProps } from "./props.ts";
import { Report } from "./report.tsx";
import { type Shooting, useShooting } from "./shooting.ts";
import "./battle.css";

const CROSSHAIR_ICON = "M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM12 2v6M12 16v6M2 12h6M16 12h6";
const ENLARGE_ICON = "M14 5h5v5M19 5l-5 5M10 19H5v-5M5 19l5-5";

/** Both grids. Where there is room for only one at full size, the other is a miniature that swaps with it. */
export function Battle(props: BattleshipProps): VNode {
  const { state, mySeat, isLatest, isOver, mayAct } = props;
  const leftSeat = mySeat ?? 0;
  const rightSeat = opponentOf(leftSeat);
  const shooting = useShooting(props, itemAt(state.sides, rightSeat).marks);
  const isPlaying = mySeat !== undefined && isLatest && !isOver;

  const followed = seatToFollow(props);
  const [enlarged, enlarge] = useState<Seat | undefined>(undefined);
  useLayoutEffect(() => enlarge(undefined), [followed, mayAct]);
  const largeSeat = enlarged ?? followed;

  return (
    <div class="battleship-battle" data-reviewed={props.review !== undefined}>
      {[leftSeat, rightSeat].map((seat) => (
        <Fleet
          key={seat}
          board={props}
          seat={seat}
          place={seat === leftSeat ? "left" : "right"}
          isLarge={seat === largeSeat}
          shooting={isPlaying && seat === rightSeat ? shooting : undefined}
          onEnlarge={() => enlarge(seat)}
        />
      ))}
      <div class="battleship-bridge">
        {props.review ? <HeatLegend /> : <Report board={props} objection={shooting.objection} />}
        {isPlaying && <FireButton shooting={shooting} />}
      </div>
    </div>
  );
}

/** A player's grids hold still under the finger. Everyone else follows the shots. */
function seatToFollow({ state, mySeat, isLatest, review }: BattleshipProps): Seat {
  if (review) return opponentOf(review.move.seat);
  if (mySeat !== undefined && battleship.phase(state) === "setup") return mySeat;
  if (mySeat !== undefined && isLatest) return opponentOf(mySeat);
  return opponentOf(state.lastShot?.seat ?? state.shooter);
}

interface FleetProps {
  readonly board: BattleshipProps;
  readonly seat: Seat;
  readonly place: "left" | "right";
  readonly isLarge: boolean;
  readonly shooting: Shooting | undefined;
  onEnlarge(): void;
}

function Fleet({ board, seat, place, isLarge, shooting, onEnlarge }: FleetProps): VNode {
  const { settings, state, players, mySeat, isOver } = board;
  const review = board.review?.move.seat === opponentOf(seat) ? board.review : undefined;
  const side = itemAt((review?.before ?? state).sides, seat);
  const title = seat === mySeat ? t().battle.myFleet : t().battle.fleetOf(itemAt(players, seat).name);
  const isUnderFire = !isOver && battleship.phase(state) === "move" && state.shooter !== seat;

  function statusOf(index: number, length: number): ShipStatus {
    const rank = index - FLEET_RULES[settings.fleet].lengths.indexOf(length);
    return rank < side.afloat.filter((afloat) => afloat === length).length ? "afloat" : "sunk";
  }

  return (
    <div
      class="battleship-fleet"
      data-place={place}
      data-large={isLarge}
      data-under-fire={isUnderFire}
      data-shot-last={state.lastShot?.seat === opponentOf(seat)}
      style={{ "--owner": `var(--seat-${seat})` }}
    >
      <h2 class="battleship-title">
        <SeatMark seat={seat} />
        <span>{title}</span>
      </h2>
      <div class="battleship-chart">
        <BattleGrid
          label={title}
          side={side}
          review={review?.move.detail}
          hinted={seat === mySeat ? undefined : board.hinted}
          shooting={shooting}
        />
        {!side.placed && <p class="battleship-veil">{state.ending ? t().battle.neverPlaced : t().battle.notPlaced}</p>}
        <button type="button" class="battleship-enlarge" aria-label={t().battle.enlarge(title)} onClick={onEnlarge}>
          <Icon shape={ENLARGE_ICON} />
        </button>
      </div>
      <FleetList label={t().battle.shipsOf(title)} preset={settings.fleet} statusOf={statusOf} />
    </div>
  );
}

function FireButton({ shooting: { aim, canFire, fire } }: { readonly shooting: Shooting }): VNode {
  return (
    <button
      type="button"
      class="button primary battleship-fire"
      data-aimed={aim !== undefined}
      disabled={aim === undefined || !canFire}
      onClick={() => aim !== undefined && fire(aim)}
    >
      <Icon shape={CROSSHAIR_ICON} />
      {aim === undefined ? t().battle.fire : t().battle.fireAt(writeCell(aim))}
    </button>
  );
}

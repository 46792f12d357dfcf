import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { checkFleet } from "../../games/battleship/fleet.ts";
import { type Cell, writeCell } from "../../games/battleship/grid.ts";
import { type Ship, shipAt } from "../../games/battleship/ship.ts";
import type { Seat } from "../../games/game.ts";
import type { Refusal } from "../../lib/result.ts";
import { ICONS, Icon } from "../kit/icon.tsx";
import { announce } from "../kit/notices.tsx";
import { Arrangement } from "./arrangement.tsx";
import { describeShip } from "./describe.ts";
import { type FleetDraft, shuffledFleet } from "./fleet-draft.ts";
import { FleetList, type ShipStatus } from "./fleet-list.tsx";
import { Grid } from "./grid.tsx";
import { howTo, t } from "./messages/catalogue.ts";
import { type Drag, usePlacementInput } from "./placement-input.ts";
import type { BattleshipProps } from "./props.ts";
import { faultOf } from "./ship-position.ts";
import "./placing.css";

const CLEAR_ICON = "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13M10.5 11v5M13.5 11v5";

interface PlacingProps extends BattleshipProps {
  readonly seat: Seat;
  readonly fleetDraft: FleetDraft;
}

/** My own grid before the battle, with the tools to arrange the fleet on it. */
export function Placing(props: PlacingProps): VNode {
  const { settings, seat, fleetDraft, draft, mayAct, act, explain } = props;
  const preset = settings.fleet;
  const { controls, pointed, drag, pressUnplaced, report } = usePlacementInput(fleetDraft, explain);
  const [isSent, setSent] = useState(false);
  const { laid, nextLength } = fleetDraft;
  useLayoutEffect(() => draft.save(laid), [laid]);

  const preview = pointed === undefined || fleetDraft.held ? undefined : fleetDraft.nextShipAt(pointed);
  const fault = faultToShow(fleetDraft, drag, preview);

  async function send(): Promise<void> {
    if (isSent) return;
    setSent(true);
    await act({ type: "place", ships: [...laid] });
    setSent(false);
  }

  function tool(label: string, shape: string, canUse: boolean, use: () => void): VNode {
    return (
      <button type="button" class="button" disabled={!canUse || isSent} onClick={use}>
        <Icon shape={shape} />
        {label}
      </button>
    );
  }

  function describe(cell: Cell): string {
    const ship = shipAt(fleetDraft.ships.toReversed(), cell);
    return ship ? describeShip(ship) : t().placing.water;
  }

  function statusOf(index: number): ShipStatus {
    if (nextLength === undefined) return "afloat";
    if (index < laid.length) return "laid";
    return index === laid.length ? "next" : "waiting";
  }

  const words = t().placing;
  return (
    <div class="battleship-placing" style={{ "--owner": `var(--seat-${seat})` }}>
      <div class="battleship-chart">
        <Grid label={t().battle.myFleet} pointed={pointed} controls={isSent ? undefined : controls} describe={describe}>
          <Arrangement fleetDraft={fleetDraft} drag={drag} preview={preview} />
        </Grid>
      </div>
      <div class="battleship-panel">
        <h2>{t().battle.myFleet}</h2>
        <p class="note battleship-rule">{words.rule[preset]}</p>
        <div class="battleship-unplaced draggable" data-empty={nextLength === undefined} onPointerDown={pressUnplaced}>
          <FleetList label={words.unplaced} preset={preset} statusOf={statusOf} />
        </div>
        <p class="battleship-advice" data-fault={fault !== undefined}>
          {fault ? explain(fault) : advice(fleetDraft, drag)}
        </p>
        <div class="battleship-tools">
          {tool(words.rotate, ICONS.again, fleetDraft.chosen !== undefined, () => {
            fleetDraft.turnChosen();
            report();
          })}
          {tool(words.shuffle, ICONS.shuffle, true, () => {
            fleetDraft.replace(shuffledFleet(preset));
            announce(words.shuffled);
          })}
          {tool(words.clear, CLEAR_ICON, laid.length > 0, () => {
            fleetDraft.replace([]);
            report();
          })}
          {tool(words.undo, ICONS.undo, fleetDraft.canUndo, () => {
            fleetDraft.undo();
            announce(words.undone);
          })}
          <button
            type="button"
            class="button primary"
            disabled={!mayAct || !checkFleet(laid, preset).ok}
            // Not `disabled`, which would drop the keyboard's focus.
            aria-disabled={isSent}
            onClick={send}
          >
            {isSent ? words.sending : words.ready}
          </button>
        </div>
        <p class="note battleship-keys">{words.keys}</p>
      </div>
    </div>
  );
}

/** The fault of the ship that the player is busy with comes before any other. */
function faultToShow(fleetDraft: FleetDraft, drag: Drag | undefined, preview: Ship | undefined): Refusal | undefined {
  const { ships, held, chosen, preset } = fleetDraft;
  if (held && drag && !drag.isOverGrid) {
    const isNew = chosen === fleetDraft.laid.length;
    return isNew ? undefined : { code: "shipOffGrid", params: { length: held.length, cell: writeCell(held.cell) } };
  }
  const faults = ships.map((_, index) => faultOf(ships, index, preset));
  const previewFault = preview && faultOf([...ships, preview], ships.length, preset);
  return previewFault ?? (chosen === undefined ? undefined : faults[chosen]) ?? faults.find(Boolean);
}

function advice({ held, nextLength, chosen }: FleetDraft, drag: Drag | undefined): string {
  const words = t().placing;
  if (held && !drag) return words.carrying;
  if (nextLength !== undefined) return `${words.next(nextLength)} ${howTo().lay}`;
  return chosen === undefined || drag ? howTo().arrange : howTo().move;
}

import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Cell, writeCell } from "../../games/battleship/grid.ts";
import { type Ship, shipAt } from "../../games/battleship/ship.ts";
import type { Refusal } from "../../lib/result.ts";
import { announce } from "../kit/notices.tsx";
import { Arrangement } from "./arrangement.tsx";
import { describeShip } from "./describe.ts";
import { type FleetDraft, shuffledFleet } from "./fleet-draft.ts";
import { howTo, t } from "./messages/catalogue.ts";
import { type Drag, usePlacementInput } from "./placement-input.ts";
import { type PlacingProps, PlacingScreen, type Tool } from "./placing-screen.tsx";
import { faultOf } from "./ship-position.ts";

/** Arranges a fleet of straight ships, which are dragged and turned whole. */
export function Placing(props: PlacingProps & { readonly fleetDraft: FleetDraft }): VNode {
  const { fleetDraft, draft, explain } = props;
  const { controls, pointed, drag, pressUnplaced, report } = usePlacementInput(fleetDraft, explain);
  const { laid, preset } = fleetDraft;
  useLayoutEffect(() => draft.save(laid), [laid]);

  const preview = pointed === undefined || fleetDraft.held ? undefined : fleetDraft.nextShipAt(pointed);
  const fault = faultToShow(fleetDraft, drag, preview);

  function describe(cell: Cell): string {
    const ship = shipAt(fleetDraft.ships.toReversed(), cell);
    return ship ? describeShip(ship) : t().placing.water;
  }

  const words = t().placing;
  const tools: Tool[] = [
    {
      name: "rotate",
      canUse: fleetDraft.chosen !== undefined,
      use(): void {
        fleetDraft.turnChosen();
        report();
      },
    },
    {
      name: "shuffle",
      canUse: true,
      use(): void {
        fleetDraft.replace(shuffledFleet(preset));
        announce(words.shuffled);
      },
    },
    {
      name: "clear",
      canUse: laid.length > 0,
      use(): void {
        fleetDraft.replace([]);
        report();
      },
    },
    {
      name: "undo",
      canUse: fleetDraft.canUndo,
      use(): void {
        fleetDraft.undo();
        announce(words.undone);
      },
    },
  ];

  return (
    <PlacingScreen
      {...props}
      laid={laid}
      pointed={pointed}
      controls={controls}
      describe={describe}
      pressUnplaced={pressUnplaced}
      advice={advice(fleetDraft, drag)}
      fault={fault && explain(fault)}
      keys={words.keys}
      tools={tools}
    >
      <Arrangement fleetDraft={fleetDraft} drag={drag} preview={preview} />
    </PlacingScreen>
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

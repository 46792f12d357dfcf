import { useRef, useState } from "preact/hooks";
import type { Cell } from "../../games/battleship/grid.ts";
import type { StraightShip } from "../../games/battleship/ship.ts";
import type { Point } from "../kit/drag.ts";
import { trackDrag } from "../kit/drag.ts";
import { announce } from "../kit/notices.tsx";
import { isOnGrid, spotUnder } from "./canvas.ts";
import { describeShip } from "./describe.ts";
import type { FleetDraft } from "./fleet-draft.ts";
import type { GridControls, Input } from "./grid.tsx";
import { t } from "./messages/catalogue.ts";
import type { BattleshipProps } from "./props.ts";
import { cornerOf, faultOf, type Spot, shipNear } from "./ship-position.ts";

/** In cells. A ship let go this near the grid still lands on it. */
const DROP_MARGIN = 1;
const MIDDLE_OF_FIRST_MAST: Spot = { row: 0.5, column: 0.5 };

export interface Drag {
  /** The ship's top left corner. */
  readonly corner: Spot;
  readonly isOverGrid: boolean;
}

export interface PlacementInput {
  readonly controls: GridControls;
  readonly pointed: Cell | undefined;
  readonly drag: Drag | undefined;
  /** For a press on the ships that wait to be laid. */
  pressUnplaced(event: PointerEvent): void;
  /** Tells a screen reader where the chosen ship lies, and what is wrong with that. */
  report(): void;
}

/** Turns taps, drags and keys into changes to the draft. */
export function usePlacementInput(fleetDraft: FleetDraft, explain: BattleshipProps["explain"]): PlacementInput {
  const water = useRef<HTMLDivElement>(null);
  const [pointed, setPointed] = useState<Cell | undefined>(undefined);
  const [drag, setDrag] = useState<Drag | undefined>(undefined);

  function report(...more: string[]): void {
    const { chosen, ships, preset, nextLength, held } = fleetDraft;
    const ship = chosen === undefined ? undefined : ships[chosen];
    const fault = chosen === undefined ? undefined : faultOf(ships, chosen, preset);
    const next = nextLength !== undefined && !held && t().placing.next(nextLength);
    const sentences = [ship && `${describeShip(ship)}.`, fault && explain(fault), next, ...more].filter(Boolean);
    if (sentences.length > 0) announce(sentences.join(" "));
  }

  /** `graspOf` tells where on the ship the pointer holds it, from the ship's top left corner. */
  function follow(
    down: PointerEvent,
    lift: () => StraightShip | undefined,
    graspOf: (ship: StraightShip, from: Spot) => Spot,
  ): void {
    const grid = water.current;
    if (!grid) return;
    const from = spotUnder({ x: down.clientX, y: down.clientY }, grid);
    let ship: StraightShip | undefined;

    const move = (point: Point): void => {
      if (!ship) return;
      const spot = spotUnder(point, grid);
      const grasp = graspOf(ship, from);
      const corner = { row: spot.row - grasp.row, column: spot.column - grasp.column };
      fleetDraft.holdAt(shipNear(corner, ship));
      setDrag({ corner, isOverGrid: isOnGrid(spot, DROP_MARGIN) });
    };

    function finish(lands: boolean): void {
      if (!ship) return;
      if (lands) fleetDraft.putDown();
      else fleetDraft.putBack();
      setDrag(undefined);
      report();
    }

    trackDrag(down, {
      start() {
        fleetDraft.putDown();
        ship = lift();
      },
      move,
      drop(point) {
        move(point);
        finish(isOnGrid(spotUnder(point, grid), DROP_MARGIN));
      },
      cancel: () => finish(false),
    });
  }

  function press(down: PointerEvent, cell: Cell): void {
    follow(
      down,
      () => fleetDraft.lift(cell),
      (ship, from) => {
        const corner = cornerOf(ship.cell);
        return { row: from.row - corner.row, column: from.column - corner.column };
      },
    );
  }

  function pressUnplaced(down: PointerEvent): void {
    follow(
      down,
      () => fleetDraft.liftNext(),
      () => MIDDLE_OF_FIRST_MAST,
    );
  }

  function pick(cell: Cell, input: Input): void {
    if (input === "keyboard" && !fleetDraft.held && fleetDraft.shipAt(cell)) {
      fleetDraft.lift(cell);
      report(t().placing.carrying);
    } else {
      fleetDraft.tap(cell);
      report();
    }
  }

  function point(cell: Cell | undefined, input: Input): void {
    setPointed(cell);
    if (input !== "keyboard" || !fleetDraft.held || drag) return;
    if (cell === undefined) fleetDraft.putDown();
    else fleetDraft.carryTo(cell);
    report();
  }

  function key(event: KeyboardEvent, cell: Cell): void {
    if (drag) return;
    if (event.key === "Escape" && fleetDraft.held) {
      fleetDraft.putBack();
      report();
    } else if (event.key.toUpperCase() === "R") {
      fleetDraft.turnAt(cell);
      const next = !fleetDraft.held && fleetDraft.nextShipAt(cell);
      if (next) announce(describeShip(next));
      else report();
    } else {
      return;
    }
    event.preventDefault();
  }

  function pointerAt(cell: Cell): string {
    if (drag) return "grabbing";
    return fleetDraft.shipAt(cell) ? "grab" : "pointer";
  }

  return {
    controls: { water, takesFocus: true, pick, press, point, key, pointerAt },
    pointed,
    drag,
    pressUnplaced,
    report,
  };
}

import { useRef, useState } from "preact/hooks";
import type { Cell } from "../../games/battleship/grid.ts";
import type { Ship } from "../../games/battleship/ship.ts";
import type { Point } from "../kit/drag.ts";
import { trackDrag } from "../kit/drag.ts";
import { announce } from "../kit/notices.tsx";
import { cornerOf, faultOf, type Spot, shipNear } from "./berthing.ts";
import { isOnGrid, spotUnder } from "./canvas.ts";
import { describeShip } from "./describe.ts";
import type { GridControls, Input } from "./grid.tsx";
import { t } from "./messages/catalogue.ts";
import type { BattleshipProps } from "./props.ts";
import type { Shipyard } from "./shipyard.ts";

/** In cells. A ship let go this near the grid still lands on it. */
const DROP_MARGIN = 1;
const MIDDLE_OF_FIRST_MAST: Spot = { row: 0.5, column: 0.5 };

export interface Drag {
  /** The ship's top left corner. */
  readonly corner: Spot;
  readonly isOverGrid: boolean;
}

export interface Handling {
  readonly controls: GridControls;
  readonly pointed: Cell | undefined;
  readonly drag: Drag | undefined;
  /** For a press on the ships that wait to be laid. */
  pressDock(event: PointerEvent): void;
  /** Tells a screen reader where the chosen ship lies, and what is wrong with that. */
  report(): void;
}

/** Turns taps, drags and keys into work in the shipyard. */
export function useHandling(yard: Shipyard, explain: BattleshipProps["explain"]): Handling {
  const water = useRef<HTMLDivElement>(null);
  const [pointed, setPointed] = useState<Cell | undefined>(undefined);
  const [drag, setDrag] = useState<Drag | undefined>(undefined);

  function report(...more: string[]): void {
    const { chosen, ships, preset, nextLength, held } = yard;
    const ship = chosen === undefined ? undefined : ships[chosen];
    const fault = chosen === undefined ? undefined : faultOf(ships, chosen, preset);
    const next = nextLength !== undefined && !held && t().placing.next(nextLength);
    const sentences = [ship && `${describeShip(ship)}.`, fault && explain(fault), next, ...more].filter(Boolean);
    if (sentences.length > 0) announce(sentences.join(" "));
  }

  /** `graspOf` tells where on the ship the pointer holds it, from the ship's top left corner. */
  function follow(down: PointerEvent, lift: () => Ship | undefined, graspOf: (ship: Ship, from: Spot) => Spot): void {
    const grid = water.current;
    if (!grid) return;
    const from = spotUnder({ x: down.clientX, y: down.clientY }, grid);
    let ship: Ship | undefined;

    const move = (point: Point): void => {
      if (!ship) return;
      const spot = spotUnder(point, grid);
      const grasp = graspOf(ship, from);
      const corner = { row: spot.row - grasp.row, column: spot.column - grasp.column };
      yard.holdAt(shipNear(corner, ship));
      setDrag({ corner, isOverGrid: isOnGrid(spot, DROP_MARGIN) });
    };

    function finish(lands: boolean): void {
      if (!ship) return;
      if (lands) yard.putDown();
      else yard.putBack();
      setDrag(undefined);
      report();
    }

    trackDrag(down, {
      start() {
        yard.putDown();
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
      () => yard.lift(cell),
      (ship, from) => {
        const corner = cornerOf(ship.cell);
        return { row: from.row - corner.row, column: from.column - corner.column };
      },
    );
  }

  function pressDock(down: PointerEvent): void {
    follow(
      down,
      () => yard.liftNext(),
      () => MIDDLE_OF_FIRST_MAST,
    );
  }

  function pick(cell: Cell, input: Input): void {
    if (input === "keyboard" && !yard.held && yard.shipAt(cell)) {
      yard.lift(cell);
      report(t().placing.carrying);
    } else {
      yard.tap(cell);
      report();
    }
  }

  function point(cell: Cell | undefined, input: Input): void {
    setPointed(cell);
    if (input !== "keyboard" || !yard.held || drag) return;
    if (cell === undefined) yard.putDown();
    else yard.carryTo(cell);
    report();
  }

  function key(event: KeyboardEvent, cell: Cell): void {
    if (drag) return;
    if (event.key === "Escape" && yard.held) {
      yard.putBack();
      report();
    } else if (event.key.toUpperCase() === "R") {
      yard.turnAt(cell);
      const next = !yard.held && yard.nextShipAt(cell);
      if (next) announce(describeShip(next));
      else report();
    } else {
      return;
    }
    event.preventDefault();
  }

  function pointerAt(cell: Cell): string {
    if (drag) return "grabbing";
    return yard.shipAt(cell) ? "grab" : "pointer";
  }

  return { controls: { water, pick, press, point, key, pointerAt }, pointed, drag, pressDock, report };
}

import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Cell } from "../../../games/battleship/grid.ts";
import { completeFleet } from "../../../games/battleship/partial-fleet.ts";
import { randomFleet } from "../../../games/battleship/random-fleet.ts";
import { fleetToDraw } from "../../../games/battleship/settings.ts";
import { cellsOf, type Ship, shipAt, shipOf } from "../../../games/battleship/ship.ts";
import { pick } from "../../../lib/random.ts";
import { announce } from "../../kit/notices.tsx";
import { describeShip } from "../describe.ts";
import { secretRandom } from "../fleet-draft.ts";
import type { GridControls } from "../grid.tsx";
import { Tint } from "../marks.tsx";
import { t as shared } from "../messages/catalogue.ts";
import { type PlacingProps, PlacingScreen, type Tool } from "../placing-screen.tsx";
import { ShipArt } from "../ship-art.tsx";
import { claimedCells } from "../ship-position.ts";
import { BentDraft, PRESET, possibleShips, savedLayout, saveLayout } from "./draft.ts";
import { t } from "./messages.ts";

interface BentPlacingProps extends PlacingProps {
  /** Holds the draft while this screen is away. */
  readonly kept: RefObject<BentDraft | undefined>;
  onShown(): void;
}

/** Lays a fleet whose ships may bend, a mast at a time. */
export function BentPlacing(props: BentPlacingProps): VNode {
  const { settings, draft, kept, onShown } = props;
  const shuffled = (): Ship[] => randomFleet(fleetToDraw(settings), secretRandom);
  kept.current ??= new BentDraft(savedLayout(draft) ?? { ships: shuffled(), masts: [] });
  const bentDraft = kept.current;
  const { layout, nextLength } = bentDraft;
  const { ships, masts } = layout;
  const open = useMemo(() => bentDraft.openCells, [layout]);
  const water = useRef<HTMLDivElement>(null);
  const [pointed, setPointed] = useState<Cell | undefined>(undefined);
  const [fault, setFault] = useState<string | undefined>(undefined);
  useLayoutEffect(onShown, []);
  useLayoutEffect(() => {
    saveLayout(draft, layout);
    setFault(undefined);
  }, [layout]);

  function refuse(reason: string): void {
    setFault(reason);
    announce(reason);
  }

  /** Tells a screen reader what has happened, and what comes next. */
  function report(happened = ""): void {
    announce(`${happened} ${adviceFor(bentDraft)}`.trim());
  }

  function tap(cell: Cell): void {
    const former = shipAt(ships, cell);
    const problem = bentDraft.tap(cell);
    const laid = shipAt(bentDraft.layout.ships, cell);
    if (problem) refuse(t().faults[problem]);
    else if (former) report(t().takenOff(describeShip(former)));
    else report(laid && `${describeShip(laid)}.`);
  }

  function fill(): void {
    const begun = masts.length > 0 ? possibleShips(layout) : [];
    const start = begun.length > 0 ? [...ships, pick(begun, secretRandom)] : ships;
    const fleet = completeFleet(start, fleetToDraw(settings), secretRandom);
    if (fleet) replace(fleet, t().filled);
    else refuse(t().noRoom);
  }

  function replace(fleet: readonly Ship[], happened?: string): void {
    bentDraft.replace(fleet);
    report(happened);
  }

  function undo(): void {
    bentDraft.undo();
    report(shared().placing.undone);
  }

  function describe(cell: Cell): string {
    const ship = shipAt(ships, cell);
    if (ship) return describeShip(ship);
    if (masts.includes(cell)) return t().mast;
    return open.has(cell) ? t().open : shared().placing.water;
  }

  const isEmpty = ships.length + masts.length === 0;
  const tools: Tool[] = [
    { name: "fill", canUse: nextLength !== undefined, use: fill },
    { name: "shuffle", canUse: true, use: () => replace(shuffled(), shared().placing.shuffled) },
    { name: "clear", canUse: !isEmpty, use: () => replace([]) },
    { name: "undo", canUse: bentDraft.canUndo, use: undo },
  ];
  const controls: GridControls = {
    water,
    takesFocus: true,
    pick: tap,
    point: setPointed,
    pointerAt: (cell) => (open.has(cell) || masts.includes(cell) || shipAt(ships, cell) ? "pointer" : "default"),
  };
  const preview = pointed !== undefined && open.has(pointed) ? shipOf([...masts, pointed]) : undefined;

  return (
    <PlacingScreen
      {...props}
      laid={ships}
      pointed={pointed}
      controls={controls}
      describe={describe}
      advice={adviceFor(bentDraft, open)}
      fault={fault}
      keys={t().keys}
      tools={tools}
    >
      {nextLength !== undefined && <Tint kind="claimed" cells={claimedCells(ships, ships.length, PRESET)} />}
      {masts.length > 0 && <Tint kind="chosen" cells={open} />}
      {ships.map((ship) => (
        <ShipArt key={cellsOf(ship).join()} ship={ship} look="afloat" />
      ))}
      {preview && <ShipArt key={`preview ${cellsOf(preview)}`} ship={preview} look="outline" />}
      {masts.length > 0 && <ShipArt key={`begun ${masts}`} ship={shipOf(masts)} look="preview" />}
    </PlacingScreen>
  );
}

function adviceFor(bentDraft: BentDraft, open = bentDraft.openCells): string {
  const { nextLength, layout } = bentDraft;
  if (nextLength === undefined) return t().whole;
  if (open.size === 0) return t().noRoom;
  const step = layout.masts.length === 0 ? t().first : t().more(nextLength - layout.masts.length);
  return `${shared().placing.next(nextLength)} ${step}`;
}

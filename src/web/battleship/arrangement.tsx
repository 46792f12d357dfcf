import type { VNode } from "preact";
import { cellsOf, type Ship, type StraightShip } from "../../games/battleship/ship.ts";
import { itemAt } from "../../lib/list.ts";
import type { FleetDraft } from "./fleet-draft.ts";
import { Sign, Tint } from "./marks.tsx";
import type { Drag } from "./placement-input.ts";
import { ShipArt } from "./ship-art.tsx";
import { claimedCells, clashingCells } from "./ship-position.ts";

interface ArrangementProps {
  readonly fleetDraft: FleetDraft;
  readonly drag: Drag | undefined;
  /** The next ship, under the mouse or the keyboard's cursor. */
  readonly preview: Ship | undefined;
}

/** The drawing of a fleet being arranged: its ships, the water that they keep clear, and where they clash. */
export function Arrangement({ fleetDraft, drag, preview }: ArrangementProps): VNode {
  const { ships, chosen, held, preset, nextLength } = fleetDraft;
  const isAway = drag?.isOverGrid === false;
  const onGrid = ships.filter((_, index) => !(isAway && index === chosen));
  const clashes = new Map(onGrid.map((ship, index) => [ship, clashingCells(onGrid, index, preset)]));
  const isIllegal = (ship: StraightShip): boolean => Boolean(clashes.get(ship)?.length);
  const previewClashes = preview ? clashingCells([...ships, preview], ships.length, preset) : [];
  const mover = held && chosen !== undefined ? chosen : ships.length;

  return (
    <>
      {(held || nextLength !== undefined) && <Tint kind="claimed" cells={claimedCells(ships, mover, preset)} />}
      {chosen !== undefined && !isAway && <Tint kind="chosen" cells={cellsOf(itemAt(ships, chosen))} />}
      <Tint kind="illegal" cells={new Set(onGrid.filter(isIllegal).flatMap(cellsOf))} />
      <g>
        {ships.map((ship, index) => {
          const isDragged = drag && index === chosen;
          return !isDragged && <ShipArt key={index} ship={ship} look="afloat" isIllegal={isIllegal(ship)} />;
        })}
      </g>
      {preview && <ShipArt ship={preview} look="preview" isIllegal={previewClashes.length > 0} />}
      {held && drag && <ShipArt ship={held} look="afloat" isIllegal={isIllegal(held)} draggedTo={drag.corner} />}
      <g>
        {[...new Set([...clashes.values(), previewClashes].flat())].map((cell) => (
          <Sign key={cell} kind="clash" cell={cell} />
        ))}
      </g>
    </>
  );
}

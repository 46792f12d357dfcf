import type { Signal } from "@preact/signals";
import { createPortal, type VNode } from "preact";
import { columnOf, rowOf, type Square, squareAt } from "../../games/crossword/layout.ts";
import type { Point } from "../kit/drag.ts";
import { type Draft, tileOf, trialOf } from "./draft.ts";
import { premiumAt } from "./grid.tsx";
import { faceOf, Tile } from "./tile.tsx";
import type { Drag } from "./use-pointer.ts";
import type { View } from "./view.ts";
import "./dragged-tile.css";

const LOUPE_ROWS = [-1, 0, 1];
const LOUPE_COLUMNS = [-2, -1, 0, 1, 2];

interface DraggedTileProps {
  readonly drag: Drag;
  readonly point: Signal<Point>;
  readonly draft: Draft;
  readonly view: View;
}

/** The tile being dragged. A finger hides the square that it is over, so a loupe above it shows that part of the board. */
export function DraggedTile({ drag, point, draft, view }: DraggedTileProps): VNode {
  const { language } = view.state.settings;
  const face = faceOf(tileOf(draft, drag.id));
  const held = (
    <Tile {...face} letter={trialOf(draft, drag.id)?.letter ?? face.letter} language={language} look="trial" />
  );
  const centre = drag.byFinger ? drag.square : undefined;

  function magnified(square: Square | undefined): VNode {
    if (square === undefined) return <span />;
    const tile = view.tiles[square];
    const { kind, mark } = premiumAt(square);
    return (
      <span class={`crossword-square ${kind} ${square === centre ? "target" : ""}`} data-mark={mark}>
        {square === centre ? held : tile && <Tile {...tile} language={language} />}
      </span>
    );
  }

  // Outside the stage, since older browsers measure a fixed position from the edge of a size container.
  return createPortal(
    <div
      class={centre === undefined ? "crossword-dragged-tile" : "crossword-loupe"}
      style={{ "--x": `${point.value.x}px`, "--y": `${point.value.y}px` }}
      aria-hidden="true"
    >
      {centre === undefined
        ? held
        : LOUPE_ROWS.flatMap((down) =>
            LOUPE_COLUMNS.map((across) => magnified(squareAt(rowOf(centre) + down, columnOf(centre) + across))),
          )}
    </div>,
    document.body,
  );
}

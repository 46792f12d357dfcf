import type { ComponentChildren, VNode } from "preact";
import type { Seat } from "../../games/game.ts";
import type { Cell } from "../../games/gomoku/geometry.ts";
import { MAGNIFIER_ICON } from "../kit/magnifier.ts";
import { SEAT_SHAPES } from "../kit/seat-mark.tsx";
import type { Mark } from "./board-view.ts";
import type { ViewProps } from "./props.ts";
import type { Spot } from "./slice.ts";
import "./glyphs.css";

/** The width of a cell in the units of every drawing. Glyphs are drawn around the cell's centre. */
export const UNIT = 18;

/** Brings the middle of a seat's shape to the origin. */
const CENTRED = "translate(-8 -8)";
const CORNERS = "M-8.4-4v-4.4H-4M4-8.4h4.4V-4M8.4 4v4.4H4M-4 8.4h-4.4V4";
const CROSS = "M-2.6-2.6l5.2 5.2M2.6-2.6l-5.2 5.2";
const TICK = "m-3.4 .2 2.4 2.4 4.4-5";
const EXCLAMATION = "M0-3v3.2M0 2.9v.1";

export function translationTo({ left, top }: Spot): string {
  return `translate(${left * UNIT} ${top * UNIT})`;
}

export function viewBoxOf(side: number): string {
  return `${-UNIT / 2} ${-UNIT / 2} ${side * UNIT} ${side * UNIT}`;
}

/** The light on every stone of the page. */
export function StonePaints(): VNode {
  return (
    <svg class="visually-hidden" aria-hidden="true">
      <radialGradient id="gomoku-shine" cx="0.38" cy="0.3" r="0.75">
        <stop offset="0" stop-color="#fff" stop-opacity="0.55" />
        <stop offset="0.4" stop-color="#fff" stop-opacity="0" />
        <stop offset="0.55" stop-opacity="0" />
        <stop offset="1" stop-opacity="0.35" />
      </radialGradient>
    </svg>
  );
}

export function Shape({ seat, kind }: { readonly seat: Seat; readonly kind: string }): VNode {
  return <path class={kind} d={SEAT_SHAPES[seat]} transform={CENTRED} style={{ color: `var(--seat-${seat})` }} />;
}

export function Stone({ seat }: { readonly seat: Seat }): VNode {
  return (
    <g class="gomoku-stone">
      <Shape seat={seat} kind="shadow" />
      <Shape seat={seat} kind="body" />
      <Shape seat={seat} kind="shine" />
    </g>
  );
}

function glyphOf({ kind, seat, order }: Mark, isShared: boolean): ComponentChildren {
  switch (kind) {
    case "last":
      return <circle r="2.2" />;
    case "unconfirmed":
      return <Shape seat={seat} kind="outline" />;
    case "fault":
      return <path d={CROSS} />;
    case "threat":
      return [<Shape key="shape" seat={seat} kind="outline" />, <path key="sign" class="sign" d={EXCLAMATION} />];
    case "better":
      return [<circle key="ring" r="8" />, !isShared && <path key="sign" d={TICK} />];
    case "hint":
      return <circle r="6" />;
    case "step":
      return [<Shape key="shape" seat={seat} kind="outline" />, <text key="order">{order}</text>];
  }
}

interface AnnotationsProps extends ViewProps {
  /** An SVG transform to a cell's centre, or nothing if this view does not hold the cell. */
  locate(cell: Cell): string | undefined;
}

/** The marks, the selection and the hover, which look the same in every view. */
export function Annotations({ boardView, aim, locate }: AnnotationsProps): VNode {
  function at(cell: Cell | undefined, kind: string, glyph: ComponentChildren): VNode | undefined {
    const transform = cell === undefined ? undefined : locate(cell);
    if (!transform) return undefined;
    return (
      <g key={`${kind} ${cell}`} class={`gomoku-mark ${kind}`} data-at={cell} transform={transform}>
        {glyph}
      </g>
    );
  }
  const steps = new Set(boardView.marks.filter((mark) => mark.kind === "step").map((mark) => mark.cell));
  return (
    <>
      {boardView.marks.map((mark) => at(mark.cell, mark.kind, glyphOf(mark, steps.has(mark.cell))))}
      {aim.preview !== undefined && at(aim.target, "preview", <Shape seat={aim.preview} kind="body" />)}
      {at(aim.hovered, "hovered", <path d={CORNERS} />)}
      {at(aim.selected, "selected", <path d={CORNERS} />)}
    </>
  );
}

/** On the 24 by 24 grid of the page's own icons. */
export const BOARD_ICONS = {
  cube: "M3 8h13v13H3zM3 8l5-5h13v13l-5 5M16 8l5-5",
  /** The face of `cube` that the slices along each axis are parallel to. */
  faces: { z: "M3 8l5-5h13l-5 5z", y: "M3 8h13v13H3z", x: "M16 8l5-5v13l-5 5z" },
  spread: "M4 12h16M12 8V3M9 5.5 12 3l3 2.5M12 16v5M9 18.5l3 2.5 3-2.5",
  fade: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM12 4v16M12 8h6.5M12 12h8M12 16h6.5",
  zoomIn: MAGNIFIER_ICON,
  zoomOut: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5 20 20M8 10.5h5",
  enlarge: "M14 4h6v6M20 4l-6 6M10 20H4v-6M4 20l6-6",
  shrink: "M20 10h-6V4M14 10l6-6M4 14h6v6M10 14l-6 6",
} as const;

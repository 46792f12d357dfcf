import type { ComponentChildren, RefObject, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import {
  type Cell,
  COLUMN_LETTERS,
  cellAt,
  columnOf,
  GRID_SIDE,
  rowOf,
  writeCell,
} from "../../games/battleship/grid.ts";
import { range } from "../../lib/list.ts";
import { EXTENT, UNIT } from "./canvas.ts";
import { cellAfterKey } from "./cursor.ts";
import "./grid.css";

/** A pen counts as a finger, and a screen reader as a keyboard. */
export type Input = "mouse" | "finger" | "keyboard";

/** What a grid tells whoever works it. A grid with none can still be read by keyboard. */
export interface GridControls {
  /** Set to the square of water, for measuring drags. */
  readonly water: RefObject<HTMLDivElement | null>;
  /** A click then brings the keyboard's cursor to its cell. Otherwise the arrow keys go on stepping through the history. */
  readonly takesFocus?: boolean;
  pick(cell: Cell, input: Input): void;
  press?(event: PointerEvent, cell: Cell): void;
  /** The mouse or the keyboard's cursor has come to a cell, or has left the grid. */
  point(cell: Cell | undefined, input: Input): void;
  /** Any key that does not move the cursor. */
  key?(event: KeyboardEvent, cell: Cell): void;
  /** The CSS cursor over a cell. */
  pointerAt(cell: Cell): string;
}

interface GridProps {
  readonly label: string;
  /** Its letter and number stand out. */
  readonly pointed: Cell | undefined;
  readonly controls: GridControls | undefined;
  /** SVG, drawn on the water. */
  readonly children: ComponentChildren;
  /** What is on a cell, in words. */
  describe(cell: Cell): string;
}

const LINES = range(GRID_SIDE);
const RULING = LINES.slice(1)
  .map((line) => `M${line * UNIT} 0v${EXTENT}M0 ${line * UNIT}h${EXTENT}`)
  .join("");

/** Ten by ten cells of water: a drawing, under a clear button for each cell. The whole grid is one tab stop. */
export function Grid({ label, pointed, controls, children, describe }: GridProps): VNode {
  const [cursor, setCursor] = useState<Cell>(0);
  const table = useRef<HTMLTableElement>(null);
  const lastPointer = useRef<Input>("mouse");

  function onKeyDown(event: KeyboardEvent, cell: Cell): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // Enter, held down since the button that led here, must not go on to work the grid.
    if (event.key === "Enter" && event.repeat) event.preventDefault();
    const next = cellAfterKey(cell, event.key);
    if (next === undefined) {
      controls?.key?.(event, cell);
      return;
    }
    event.preventDefault();
    table.current?.querySelectorAll("button")[next]?.focus();
  }

  function square(cell: Cell): VNode {
    return (
      <td key={cell}>
        <button
          type="button"
          tabIndex={cell === cursor ? 0 : -1}
          aria-label={`${writeCell(cell)}, ${describe(cell)}`}
          style={{ cursor: controls?.pointerAt(cell) ?? "default" }}
          onKeyDown={(event) => onKeyDown(event, cell)}
          onFocus={() => {
            setCursor(cell);
            controls?.point(cell, "keyboard");
          }}
          onPointerEnter={({ pointerType }) => pointerType === "mouse" && controls?.point(cell, "mouse")}
          onPointerDown={(event) => {
            lastPointer.current = event.pointerType === "mouse" ? "mouse" : "finger";
            controls?.press?.(event, cell);
          }}
          onMouseDown={(event) => {
            event.preventDefault();
            if (controls?.takesFocus && lastPointer.current === "mouse") event.currentTarget.focus();
          }}
          onClick={({ detail }) => controls?.pick(cell, detail === 0 ? "keyboard" : lastPointer.current)}
        />
      </td>
    );
  }

  function leave({ relatedTarget }: FocusEvent): void {
    const staysInside = relatedTarget instanceof Node && table.current?.contains(relatedTarget);
    if (!staysInside) controls?.point(undefined, "keyboard");
  }

  const lit = pointed === undefined ? undefined : { row: rowOf(pointed), column: columnOf(pointed) };
  return (
    <div class="battleship-grid">
      <Ruler kind="letters" names={[...COLUMN_LETTERS]} lit={lit?.column} />
      <Ruler kind="numbers" names={LINES.map((row) => String(row + 1))} lit={lit?.row} />
      <div class={controls ? "battleship-water draggable" : "battleship-water"} ref={controls?.water ?? null}>
        <svg viewBox={`0 0 ${EXTENT} ${EXTENT}`} aria-hidden="true">
          <path class="battleship-ruling" d={RULING} />
          {children}
        </svg>
        <table
          ref={table}
          // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's grid pattern is built on a table
          role="grid"
          aria-label={label}
          onFocusOut={leave}
          onPointerLeave={() => controls?.point(undefined, "mouse")}
        >
          <tbody>
            {LINES.map((row) => (
              <tr key={row}>{LINES.map((column) => square(cellAt(row, column)))}</tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}

interface RulerProps {
  readonly kind: "letters" | "numbers";
  readonly names: readonly string[];
  readonly lit: number | undefined;
}

function Ruler({ kind, names, lit }: RulerProps): VNode {
  return (
    <div class={`battleship-ruler ${kind}`} aria-hidden="true">
      {names.map((name, index) => (
        <span key={name} data-lit={index === lit}>
          {name}
        </span>
      ))}
    </div>
  );
}

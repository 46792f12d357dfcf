import type { TargetedMouseEvent, VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Cell } from "../../games/gomoku/geometry.ts";
import { EMPTY } from "../../games/gomoku/state.ts";
import { range } from "../../lib/list.ts";
import type { PlayerInfo } from "../game-ui.ts";
import { type Point, trackDrag } from "../kit/drag.ts";
import { useCellInView } from "../kit/magnifier.ts";
import { announce } from "../kit/notices.tsx";
import { usePressGuard } from "../kit/press-guard.ts";
import { describeCell } from "./descriptions.ts";
import { t } from "./messages/words.ts";
import type { ViewProps } from "./props.ts";
import { AXES, cellInSlice, coordinateName, PLANES, shifted } from "./slice.ts";

export interface CellGridProps extends ViewProps {
  readonly players: readonly PlayerInfo[];
  readonly canMove: boolean;
  /** The slice then scrolls under a finger, instead of the selection following it. */
  readonly isMagnified: boolean;
  onTap(cell: Cell): void;
  onPlace(cell: Cell): void;
}

/** How far a wheel turns for one slice, in pixels. A touchpad gets there in many small events. */
const WHEEL_NOTCH = 50;

const idOf = (cell: Cell): string => `gomoku-cell-${cell}`;

function cellOf(element: EventTarget | null): Cell | undefined {
  const cell = element instanceof HTMLElement ? element.dataset.cell : undefined;
  return cell === undefined ? undefined : Number(cell);
}

/** The unseen cells over the picture of a slice, which take the mouse, fingers, keys and screen readers. */
export function CellGrid(props: CellGridProps): VNode {
  const { boardView, aim, players, canMove, isMagnified, onTap, onPlace } = props;
  const { geometry, stones } = boardView;
  const { slice, cursor } = aim;
  const pressedWith = useRef("");
  const wheelTravel = useRef(0);
  const words = t();

  const table = useRef<HTMLTableElement>(null);
  useCellInView(table, idOf(cursor), isMagnified && slice.axis);
  // A magnified board scrolls to each new stone.
  const guard = usePressGuard([aim.sliceJumps, isMagnified ? boardView.lastMove : undefined].join());

  function slideTo({ x, y }: Point): void {
    const cell = cellOf(document.elementFromPoint(x, y));
    if (cell !== undefined) aim.select(cell);
  }

  function press(down: PointerEvent): void {
    pressedWith.current = down.pointerType;
    if (down.pointerType !== "mouse" && !isMagnified)
      trackDrag(down, { move: slideTo, drop: slideTo, cancel: aim.deselect });
  }

  function click({ target, currentTarget, detail }: TargetedMouseEvent<HTMLElement>): void {
    const cell = cellOf(target);
    if (cell === undefined) return;
    const isMouse = pressedWith.current === "mouse" && detail > 0;
    if (isMouse && canMove && stones[cell] === EMPTY) {
      onPlace(cell);
      // Whoever plays with the mouse keeps the arrow keys for the history.
      currentTarget.blur();
    } else {
      onTap(cell);
    }
  }

  function turnWheel({ deltaY, deltaMode, ctrlKey }: WheelEvent): void {
    if (isMagnified || ctrlKey) return;
    wheelTravel.current += deltaMode === WheelEvent.DOM_DELTA_PIXEL ? deltaY : deltaY * WHEEL_NOTCH;
    if (Math.abs(wheelTravel.current) < WHEEL_NOTCH) return;
    const wanted = slice.index - Math.sign(wheelTravel.current);
    if (wanted >= 0 && wanted < geometry.depth) aim.showSlice(wanted);
    wheelTravel.current = 0;
  }

  function pressKey(event: KeyboardEvent): void {
    const command = event.ctrlKey || event.altKey || event.metaKey ? undefined : commandFor(event, props);
    if (!command) return;
    event.preventDefault();
    command();
  }

  const rows = useMemo(
    () =>
      range(geometry.width).map((top) => (
        <tr key={top}>
          {range(geometry.width).map((left) => {
            const cell = cellInSlice(geometry, slice, { left, top });
            return (
              <td key={left} id={idOf(cell)} data-cell={cell} aria-label={describeCell(boardView, players, cell)} />
            );
          })}
        </tr>
      )),
    [boardView, slice.axis, slice.index, words, JSON.stringify(players)],
  );

  const sliceName = `${words.sliceKinds[slice.axis]} ${coordinateName(slice.axis, slice.index)}`;
  return (
    <table
      ref={table}
      // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a table is the element that ARIA names for a grid
      role="grid"
      class={isMagnified ? "gomoku-cells" : "gomoku-cells draggable"}
      data-playable={canMove}
      tabIndex={0}
      aria-label={geometry.depth > 1 ? sliceName : words.board}
      aria-description={geometry.depth > 1 ? `${words.keys.flat} ${words.keys.cube}` : words.keys.flat}
      aria-activedescendant={idOf(cursor)}
      onFocus={({ currentTarget }) => currentTarget.matches(":focus-visible") && aim.select(cursor)}
      onPointerDown={press}
      onPointerMove={({ pointerType, target }) => pointerType === "mouse" && aim.hover(cellOf(target))}
      onPointerLeave={() => aim.hover(undefined)}
      onClick={click}
      onWheel={turnWheel}
      onKeyDown={pressKey}
      {...guard}
    >
      <tbody>{rows}</tbody>
    </table>
  );
}

function commandFor({ key, shiftKey }: KeyboardEvent, props: CellGridProps): (() => void) | undefined {
  const { boardView, aim, players, canMove, onPlace } = props;
  const { geometry, stones, lastMove } = boardView;
  const { axis } = aim.slice;
  const { across, up } = PLANES[axis];
  const step = (along: typeof axis, steps: number) => () => aim.select(shifted(geometry, aim.cursor, along, steps));

  function confirm(): void {
    if (!canMove) announce(t().cannotMove);
    else if (stones[aim.cursor] !== EMPTY) announce(describeCell(boardView, players, aim.cursor));
    // No stone goes where no cursor is shown.
    if (aim.selected === undefined) aim.select(aim.cursor);
    else onPlace(aim.selected);
  }

  const commands: Record<string, () => void> = {
    ArrowLeft: step(across, -1),
    ArrowRight: step(across, 1),
    ArrowUp: step(shiftKey ? axis : up, 1),
    ArrowDown: step(shiftKey ? axis : up, -1),
    PageUp: step(axis, 1),
    PageDown: step(axis, -1),
    Enter: confirm,
    " ": confirm,
    Escape: aim.deselect,
    l: () => aim.select(lastMove ?? aim.cursor),
  };
  if (geometry.depth > 1) for (const cut of AXES) commands[cut] = () => aim.cutAlong(cut);
  return commands[key] ?? commands[key.toLowerCase()];
}

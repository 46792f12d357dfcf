import { useRef, useState } from "preact/hooks";
import { type Cell, writeCell } from "../../games/battleship/grid.ts";
import type { Mark } from "../../games/battleship/state.ts";
import type { Point } from "../kit/drag.ts";
import { trackDrag } from "../kit/drag.ts";
import { announce } from "../kit/notices.tsx";
import { cellUnder } from "./canvas.ts";
import type { GridControls, Input } from "./grid.tsx";
import { t } from "./messages/catalogue.ts";
import type { BattleshipProps } from "./props.ts";

export interface Shooting {
  readonly controls: GridControls;
  /** The cell that a finger has chosen and not yet fired at. */
  readonly aim: Cell | undefined;
  /** The cell under the crosshair: the aim, or where the mouse or the keyboard points. */
  readonly crosshair: Cell | undefined;
  /** Fired, and not yet answered. */
  readonly pending: Cell | undefined;
  /** Why the last try was not a shot. */
  readonly objection: string | undefined;
  readonly canFire: boolean;
  fire(cell: Cell): void;
}

/** A mouse and a keyboard fire at once. A finger hides its cell and slips, so it aims first. */
export function useShooting({ state, mayAct, act, explain }: BattleshipProps, marks: readonly Mark[]): Shooting {
  const water = useRef<HTMLDivElement>(null);
  const [aimed, setAimed] = useState<Cell | undefined>(undefined);
  const [pointed, setPointed] = useState<Cell | undefined>(undefined);
  const [fired, setFired] = useState<Cell | undefined>(undefined);
  const [objection, setObjection] = useState<{ text: string; to: typeof state } | undefined>(undefined);

  const ifOpen = (cell: Cell | undefined): Cell | undefined =>
    cell !== undefined && marks[cell] === "unknown" ? cell : undefined;
  const aim = ifOpen(aimed);
  // The result can come a moment before the receipt, and the next shot need not wait for that.
  const pending = ifOpen(fired);
  const canFire = mayAct && pending === undefined;

  function object(text: string): void {
    setObjection({ text, to: state });
    announce(text);
  }

  async function fire(cell: Cell): Promise<void> {
    if (pending !== undefined) return;
    if (!mayAct) return object(t().battle.notNow);
    setAimed(undefined);
    setFired(cell);
    await act({ type: "shoot", cell });
    setFired((latest) => (latest === cell ? undefined : latest));
  }

  function pick(cell: Cell, input: Input): void {
    setObjection(undefined);
    if (marks[cell] !== "unknown") {
      object(
        explain({ code: marks[cell] === "cleared" ? "knownWater" : "alreadyShot", params: { cell: writeCell(cell) } }),
      );
    } else if (input === "finger" && cell !== aim) {
      setAimed(cell);
      announce(t().battle.aimed(writeCell(cell)));
    } else {
      void fire(cell);
    }
  }

  function slideAim(point: Point): void {
    const cell = ifOpen(water.current ? cellUnder(point, water.current) : undefined);
    if (cell !== undefined) setAimed(cell);
  }

  function press(event: PointerEvent): void {
    if (event.pointerType === "mouse") return;
    trackDrag(event, { move: slideAim, drop: slideAim, cancel: () => setAimed(aim) });
  }

  return {
    controls: {
      water,
      pick,
      press,
      point: setPointed,
      pointerAt: (cell) => (canFire && cell === ifOpen(cell) ? "pointer" : "default"),
    },
    aim,
    crosshair: aim ?? (canFire ? ifOpen(pointed) : undefined),
    pending,
    objection: objection?.to === state ? objection.text : undefined,
    canFire,
    fire,
  };
}

import { type Signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import type { Cell } from "../../../games/gomoku/geometry.ts";
import { trackDrag } from "../../kit/drag.ts";
import { ICONS, IconButton } from "../../kit/icon.tsx";
import { stored } from "../../kit/stored.ts";
import { isDark } from "../../kit/theme.ts";
import { BOARD_ICONS } from "../glyphs.tsx";
import { t } from "../messages/words.ts";
import type { ViewProps } from "../props.ts";
import { Overlay } from "./overlay.tsx";
import type { CubeScene, Display } from "./scene.ts";
import "./view.css";

interface CubeViewProps extends ViewProps {
  readonly isLarge: boolean;
  onTap(cell: Cell): void;
  onResize(isLarge: boolean): void;
  onUnavailable(): void;
}

const isSpread = stored("gomoku.spread", v.boolean(), false);
const isFaded = stored("gomoku.fade", v.boolean(), false);

const TURN_STEP = Math.PI / 18;
const ZOOM_STEP = 0.8;
/** In pixels. The cube is turned in small nudges, which must not pass for taps. */
const TAP_SLACK = 3;

/** The 3D library is fetched only here, and only once the browser has shown that it can use it. */
async function openScene(canvas: HTMLCanvasElement | null, display: Display, onDrawn: () => void): Promise<CubeScene> {
  const context = canvas?.getContext("webgl2", { antialias: true });
  if (!canvas || !context) throw new Error("WebGL is not available.");
  const { CubeScene } = await import("./scene.ts");
  return new CubeScene(canvas, context, display, onDrawn);
}

export function CubeView({ boardView, aim, isLarge, onTap, onResize, onUnavailable }: CubeViewProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [scene, setScene] = useState<CubeScene | undefined>(undefined);
  const frames = useSignal(0);
  const { slice, guides } = aim;
  const display = { boardView, slice, guides, isSpread: isSpread.value, isFaded: isFaded.value };

  useEffect(() => {
    const opening = openScene(canvas.current, display, () => frames.value++);
    opening.then(setScene, onUnavailable);
    return () => void opening.then((opened) => opened.dispose(), onUnavailable);
  }, []);
  useLayoutEffect(() => scene?.paint(), [scene, isDark.value]);
  useLayoutEffect(
    () => scene?.show(display),
    [scene, boardView, slice.axis, slice.index, guides, display.isSpread, display.isFaded],
  );

  const cellUnder = ({ offsetX, offsetY }: MouseEvent): Cell | undefined => scene?.cellAt({ x: offsetX, y: offsetY });
  const stopHovering = (): void => aim.hover(undefined);

  /** A press either turns the cube, through the camera's controls, or is a tap: never both. */
  function press(down: PointerEvent): void {
    if (down.isPrimary) scene?.camera.allowTurning(false);
    const start = (): void => scene?.camera.allowTurning(true);
    trackDrag(down, { slack: TAP_SLACK, start, move: stopHovering, drop: stopHovering, cancel: stopHovering });
  }

  function click(event: MouseEvent): void {
    const cell = cellUnder(event);
    if (cell === undefined) aim.deselect();
    else onTap(cell);
  }

  const controls = scene?.camera.controls;
  const zoomIn = (): void => controls?.dollyIn(ZOOM_STEP);
  const zoomOut = (): void => controls?.dollyOut(ZOOM_STEP);
  const reset = (): void => controls?.reset();
  const keyCommands: Record<string, () => void> = {
    ArrowLeft: () => controls?.rotateLeft(-TURN_STEP),
    ArrowRight: () => controls?.rotateLeft(TURN_STEP),
    ArrowUp: () => controls?.rotateUp(-TURN_STEP),
    ArrowDown: () => controls?.rotateUp(TURN_STEP),
    "+": zoomIn,
    "=": zoomIn,
    "-": zoomOut,
    "0": reset,
  };

  function pressKey(event: KeyboardEvent): void {
    const command = keyCommands[event.key];
    if (!command || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    command();
  }

  const words = t().camera;
  return (
    <div class="gomoku-cube">
      <div class="gomoku-window">
        <canvas
          ref={canvas}
          class="draggable"
          role="img"
          tabIndex={0}
          aria-label={words.view}
          aria-description={t().keys.camera}
          onPointerDown={press}
          onPointerMove={(event) => event.pointerType === "mouse" && event.buttons === 0 && aim.hover(cellUnder(event))}
          onPointerLeave={stopHovering}
          // A mouse leaves the focus where it is, and so the arrow keys to the history.
          onMouseDown={(event) => event.preventDefault()}
          onClick={click}
          onKeyDown={pressKey}
        />
        {scene && <Overlay boardView={boardView} aim={aim} scene={scene} frames={frames} />}
      </div>
      <div class="gomoku-cube-tools">
        <Switch shape={BOARD_ICONS.spread} label={words.spread} setting={isSpread} />
        <Switch shape={BOARD_ICONS.fade} label={words.fade} setting={isFaded} />
        <IconButton shape={BOARD_ICONS.zoomOut} label={words.zoomOut} kind="small quiet zoom" onClick={zoomOut} />
        <IconButton shape={BOARD_ICONS.zoomIn} label={words.zoomIn} kind="small quiet zoom" onClick={zoomIn} />
        <IconButton shape={ICONS.again} label={words.reset} kind="small quiet" onClick={reset} />
        <IconButton
          shape={isLarge ? BOARD_ICONS.shrink : BOARD_ICONS.enlarge}
          label={words.enlarge}
          kind="small quiet"
          aria-pressed={isLarge}
          onClick={() => onResize(!isLarge)}
        />
      </div>
    </div>
  );
}

interface SwitchProps {
  readonly shape: string;
  readonly label: string;
  readonly setting: Signal<boolean>;
}

function Switch({ shape, label, setting }: SwitchProps): VNode {
  function flip(): void {
    setting.value = !setting.value;
  }
  return <IconButton shape={shape} label={label} kind="small quiet" aria-pressed={setting.value} onClick={flip} />;
}

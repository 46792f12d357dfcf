import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Cell } from "../../games/gomoku/geometry.ts";
import { EMPTY, type GomokuAction } from "../../games/gomoku/state.ts";
import { useAim } from "./aim.ts";
import { Bar } from "./bar.tsx";
import { boardViewOf } from "./board-view.ts";
import { CubeView } from "./cube/view.tsx";
import { StonePaints } from "./glyphs.tsx";
import { Miniatures } from "./miniatures.tsx";
import type { GomokuBoardProps } from "./props.ts";
import { SliceView } from "./slice-view.tsx";
import "./board.css";

export function Board(props: GomokuBoardProps): VNode {
  const { state, players, mySeat, mayAct, isLatest, isOver, review, hinted, act } = props;
  const [sent, setSent] = useState<{ readonly action: GomokuAction; readonly turn: number } | undefined>(undefined);
  const [hasWebGl, setHasWebGl] = useState(true);
  const [isCubeLarge, setCubeLarge] = useState(false);

  const pending = isLatest && sent?.turn === state.turn ? sent.action : undefined;
  const boardView = useMemo(() => {
    const cell = pending?.type === "place" ? pending.cell : state.lastMove;
    const stone = pending && cell !== undefined ? { seat: state.toMove, cell } : undefined;
    return boardViewOf(state, stone, review?.move, hinted);
  }, [state, pending, review?.move, hinted]);
  const canMove = mayAct && !pending;
  const aim = useAim(boardView, {
    placer: canMove ? mySeat : undefined,
    isLive: isLatest && !isOver,
    isSeated: mySeat !== undefined,
  });

  async function send(action: GomokuAction): Promise<void> {
    aim.deselect();
    setSent({ action, turn: state.turn });
    await act(action);
    setSent((latest) => (latest?.action === action ? undefined : latest));
  }

  /** Places a stone if one can go there now, and otherwise only points at the cell. */
  function place(cell: Cell): void {
    if (canMove && boardView.stones[cell] === EMPTY) void send({ type: "place", cell });
    else aim.select(cell);
  }

  /** The first tap on a cell selects it, and the second confirms. */
  function tap(cell: Cell): void {
    if (cell !== aim.selected) aim.select(cell);
    else if (canMove && boardView.stones[cell] === EMPTY) place(cell);
    else aim.deselect();
  }

  const isCube = boardView.geometry.depth > 1;
  const cubeLayout = isCubeLarge ? "large-cube" : "cube";
  const solidLayout = hasWebGl ? cubeLayout : "slices";
  return (
    <div class="gomoku" data-layout={isCube ? solidLayout : "flat"} style={{ "--side": boardView.geometry.width }}>
      <StonePaints />
      <SliceView boardView={boardView} aim={aim} players={players} canMove={canMove} onTap={tap} onPlace={place} />
      {isCube && <Miniatures boardView={boardView} aim={aim} onTap={tap} />}
      {isCube && hasWebGl && (
        <CubeView
          boardView={boardView}
          aim={aim}
          isLarge={isCubeLarge}
          onTap={tap}
          onResize={setCubeLarge}
          onUnavailable={() => setHasWebGl(false)}
        />
      )}
      <Bar
        {...props}
        boardView={boardView}
        aim={aim}
        canMove={canMove}
        onPlace={place}
        onSwap={() => void send({ type: "swap" })}
      />
    </div>
  );
}

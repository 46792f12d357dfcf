// Boards as small, still pictures of what everyone may see.
import type { VNode } from "preact";
import { CELLS, columnOf, GRID_SIDE, rowOf } from "../../../games/battleship/grid.ts";
import type { BattleshipState } from "../../../games/battleship/state.ts";
import { BOARD_SIZE, PREMIUMS } from "../../../games/crossword/layout.ts";
import type { CrosswordState } from "../../../games/crossword/state.ts";
import type { GameId } from "../../../games/game.ts";
import { geometryOf, pointOf } from "../../../games/gomoku/geometry.ts";
import { EMPTY, type GomokuState } from "../../../games/gomoku/state.ts";
import { range } from "../../../lib/list.ts";
import { SEAT_SHAPES } from "../../kit/seat-mark.tsx";

interface Miniature<State = unknown> {
  draw(state: State): VNode;
}

/** Of a deeper cube, those around the last stone. */
const MOST_LAYERS = 9;

/** One path for many squares of a grid, each a little smaller than its cell. */
function squares(cells: readonly number[], side: number, inset = 0.06): string {
  const size = 1 - 2 * inset;
  const corner = (cell: number): string => `${(cell % side) + inset} ${Math.floor(cell / side) + inset}`;
  return cells.map((cell) => `M${corner(cell)}h${size}v${size}h${-size}z`).join("");
}

function gridLines(side: number): string {
  return range(side + 1)
    .map((line) => `M0 ${line}h${side}M${line} 0v${side}`)
    .join("");
}

function premiumSquares(of: "letter" | "word"): string {
  return squares(
    PREMIUMS.flatMap((premium, square) => (premium[of] > 1 ? square : [])),
    BOARD_SIZE,
  );
}

const LETTER_PREMIUMS = premiumSquares("letter");
const WORD_PREMIUMS = premiumSquares("word");

const crossword: Miniature<CrosswordState> = {
  draw({ board, lastPlay }): VNode {
    const taken = board.flatMap((tile, square) => (tile ? square : []));
    const latest = lastPlay?.play.placements.map(({ square }) => square) ?? [];
    return (
      <svg class="mini-crossword" viewBox={`0 0 ${BOARD_SIZE} ${BOARD_SIZE}`} aria-hidden="true">
        <rect width={BOARD_SIZE} height={BOARD_SIZE} rx="0.3" />
        <path class="letter" d={LETTER_PREMIUMS} />
        <path class="word" d={WORD_PREMIUMS} />
        <path class="tiles" d={squares(taken, BOARD_SIZE, 0.03)} />
        <path class="latest" d={squares(latest, BOARD_SIZE, 0.03)} />
        {taken.map((square) => (
          <text key={square} x={(square % BOARD_SIZE) + 0.5} y={Math.floor(square / BOARD_SIZE) + 0.8}>
            {board[square]?.letter}
          </text>
        ))}
      </svg>
    );
  },
};

const battleship: Miniature<BattleshipState> = {
  draw: ({ sides }) => (
    <svg class="mini-battleship" viewBox={`-0.4 -0.4 ${2 * GRID_SIDE + 2} ${GRID_SIDE + 0.8}`} aria-hidden="true">
      {sides.map(({ marks }, seat) => {
        const marked = (...kinds: string[]): number[] => CELLS.filter((cell) => kinds.includes(marks[cell] ?? ""));
        const dots = marked("miss", "cleared").map((cell) => `M${columnOf(cell) + 0.5} ${rowOf(cell) + 0.5}h0`);
        return (
          <g key={seat} transform={`translate(${seat * (GRID_SIDE + 1.2)})`}>
            <rect width={GRID_SIDE} height={GRID_SIDE} rx="0.3" style={{ stroke: `var(--seat-${seat})` }} />
            <path class="lines" d={gridLines(GRID_SIDE)} />
            <path class="misses" d={dots.join("")} />
            <path class="hits" d={squares(marked("hit"), GRID_SIDE, 0.1)} />
            <path class="sunk" d={squares(marked("sunk"), GRID_SIDE, 0)} />
          </g>
        );
      })}
    </svg>
  ),
};

const gomoku: Miniature<GomokuState> = {
  draw({ settings, stones, lastMove }): VNode {
    const geometry = geometryOf(settings);
    const { width: side, depth } = geometry;
    const count = Math.min(depth, MOST_LAYERS);
    const centre = lastMove === undefined ? 0 : pointOf(geometry, lastMove).z;
    const first = Math.max(0, Math.min(depth - count, centre - Math.floor(count / 2)));
    const columns = Math.ceil(Math.sqrt(count));
    const gap = side / 10;
    const extent = (layers: number): number => layers * (side + gap) - gap;
    return (
      <svg
        class="mini-gomoku"
        viewBox={`0 0 ${extent(columns)} ${extent(Math.ceil(count / columns))}`}
        aria-hidden="true"
      >
        {range(count).map((place) => {
          const [left, top] = [place % columns, Math.floor(place / columns)];
          const start = (first + place) * side * side;
          const taken = range(side * side).filter((cell) => stones[start + cell] !== EMPTY);
          return (
            <g key={place} transform={`translate(${left * (side + gap)} ${top * (side + gap)})`}>
              <rect width={side} height={side} />
              <path
                class="latest"
                d={squares(
                  taken.filter((cell) => start + cell === lastMove),
                  side,
                  0,
                )}
              />
              <path class="lines" d={gridLines(side)} />
              {taken.map((cell) => {
                const seat = stones[start + cell] ?? 0;
                const transform = `translate(${(cell % side) + 0.08} ${Math.floor(cell / side) + 0.08}) scale(0.0525)`;
                return (
                  <path
                    key={cell}
                    d={SEAT_SHAPES[seat]}
                    transform={transform}
                    style={{ fill: `var(--seat-${seat})` }}
                  />
                );
              })}
            </g>
          );
        })}
      </svg>
    );
  },
};

export const MINIATURES: Readonly<Record<GameId, Miniature>> = { crossword, battleship, gomoku };

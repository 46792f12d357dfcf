import type { RefObject, TargetedMouseEvent, VNode } from "preact";
import {
  BOARD_SIZE,
  CENTRE,
  COLUMN_NAMES,
  columnOf,
  PREMIUMS,
  rowOf,
  type Square,
} from "../../games/crossword/layout.ts";
import { mainWord, squareName, squaresOf } from "../../games/crossword/notation.ts";
import type { Play } from "../../games/crossword/play.ts";
import { itemAt, range } from "../../lib/list.ts";
import { ICONS, Icon } from "../kit/icon.tsx";
import { useCellInView } from "../kit/magnifier.ts";
import type { Cursor } from "./draft.ts";
import { t } from "./messages/catalogue.ts";
import { Tile, tileLabel } from "./tile.tsx";
import type { Pointer } from "./use-pointer.ts";
import { outlinedSquares, squareInPlay, type View } from "./view.ts";
import "./grid.css";

const LINES = range(BOARD_SIZE);

interface GridProps {
  readonly view: View;
  readonly cursor: Cursor | undefined;
  /** Otherwise the cursor is only for reading the board. */
  readonly mayType: boolean;
  readonly isMagnified?: boolean;
  readonly pointer: Pointer;
  readonly element: RefObject<HTMLTableElement | null>;
  onTabbedTo(): void;
}

/** The class, the mark and the words for a square's premium. */
export function premiumAt(square: Square): { kind: string; mark?: string; name?: string } {
  const { letter, word } = itemAt(PREMIUMS, square);
  if (square === CENTRE) return { kind: "word-2 centre", name: t().centre };
  if (word > 1) return { kind: `word-${word}`, mark: t().wordMark(word), name: t().wordPremium(word) };
  if (letter > 1) return { kind: `letter-${letter}`, mark: t().letterMark(letter), name: t().letterPremium(letter) };
  return { kind: "" };
}

function idOf(square: Square): string {
  return `crossword-${squareName(square)}`;
}

/** On the corner of the main word's last tile, clear of the square that the cursor moves to. */
function ScoreFlag({ play }: { readonly play: Play }): VNode {
  const square = Math.max(...squaresOf(mainWord(play)));
  return (
    <span
      class={`crossword-flag ${mainWord(play).direction} ${columnOf(square) === BOARD_SIZE - 1 ? "inward" : ""}`}
      style={{ "--row": rowOf(square), "--column": columnOf(square) }}
      data-score={play.score}
      aria-hidden="true"
    />
  );
}

export function Grid({ view, cursor, mayType, isMagnified = false, pointer, element, onTabbedTo }: GridProps): VNode {
  const { language } = view.state.settings;
  const outlined = outlinedSquares(view);
  const aimedAt = pointer.drag?.square ?? (mayType ? cursor?.square : undefined);
  const [aimedRow, aimedColumn] = aimedAt === undefined ? [] : [rowOf(aimedAt), columnOf(aimedAt)];
  useCellInView(element, idOf(cursor?.square ?? squareInPlay(view)), isMagnified);

  function cell(square: Square): VNode {
    const tile = view.tiles[square];
    const premium = premiumAt(square);
    const direction = cursor?.square === square ? cursor.direction : undefined;
    const typing = mayType ? direction : undefined;
    const contents = tile ? [tileLabel(tile, language), t().looks[tile.look]] : [premium.name];
    const classes = [
      premium.kind,
      direction && "cursor",
      typing,
      (tile?.look === "trial" || tile?.look === "refused") && "movable",
      outlined.has(square) && "outlined",
      view.traces.includes(square) && "trace",
      pointer.drag?.square === square && "target",
    ];
    return (
      <td
        key={square}
        id={idOf(square)}
        class={["crossword-square", ...classes].filter(Boolean).join(" ")}
        data-square={square}
        data-mark={premium.mark}
        aria-label={[squareName(square), ...contents, typing && t().directions[typing]].filter(Boolean).join(", ")}
      >
        {tile && <Tile key={tile.look} {...tile} language={language} />}
        {typing && <Icon shape={ICONS.next} />}
      </td>
    );
  }

  function onClick(event: TargetedMouseEvent<HTMLElement>): void {
    const clicked = event.target instanceof Element && event.target.closest("[data-square]");
    if (clicked) pointer.tapSquare(event, Number(clicked.getAttribute("data-square")));
  }

  return (
    <div class="crossword-place" translate={false}>
      <div class={isMagnified ? "crossword-frame magnified" : "crossword-frame"}>
        <table
          ref={element}
          class="crossword-grid"
          // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA in HTML allows a table to be a grid
          role="grid"
          tabIndex={0}
          aria-label={t().board}
          aria-activedescendant={cursor && idOf(cursor.square)}
          onClick={onClick}
          onPointerDown={pointer.pressBoard}
          onKeyUp={({ key }) => key === "Tab" && onTabbedTo()}
        >
          <tbody>
            <tr>
              <td />
              {LINES.map((column) => (
                <th key={column} scope="col" class={column === aimedColumn ? "aimed" : undefined}>
                  {COLUMN_NAMES[column]}
                </th>
              ))}
            </tr>
            {LINES.map((row) => (
              <tr key={row}>
                <th scope="row" class={row === aimedRow ? "aimed" : undefined}>
                  {row + 1}
                </th>
                {LINES.map((column) => cell(row * BOARD_SIZE + column))}
              </tr>
            ))}
          </tbody>
        </table>
        {view.outlined && <ScoreFlag play={view.outlined} />}
      </div>
    </div>
  );
}

import { signal } from "@preact/signals";
import type { RefObject, VNode } from "preact";
import { useRef } from "preact/hooks";
import * as v from "valibot";
import { placementsOf } from "../../games/crossword/gcg/word.ts";
import { CENTRE, coordinate, crossing, type Direction, type Square, shifted } from "../../games/crossword/layout.ts";
import type { Board, Placement, Play } from "../../games/crossword/play.ts";
import { settingsSchema } from "../../games/crossword/settings.ts";
import { initialState } from "../../games/crossword/state.ts";
import { EMPTY_DRAFT } from "../crossword/draft.ts";
import { Grid } from "../crossword/grid.tsx";
import type { Pointer } from "../crossword/use-pointer.ts";
import { layered, type View } from "../crossword/view.ts";
import { chosenLanguage } from "./list.ts";
import { t } from "./messages/catalogue.ts";
import { TextField } from "./text-field.tsx";
import { cursorOf, type TypedPlay, writtenOf } from "./typed-play.ts";

const ARROWS: Readonly<Record<string, [Direction, number]>> = {
  ArrowLeft: ["across", -1],
  ArrowRight: ["across", 1],
  ArrowUp: ["down", -1],
  ArrowDown: ["down", 1],
};
const ignore = (): void => undefined;
const NO_DRAGGING = {
  drag: undefined,
  point: signal({ x: 0, y: 0 }),
  pressTile: ignore,
  pressBoard: ignore,
  tapTile: ignore,
};

interface TypingProps {
  readonly typed: TypedPlay;
  readonly wordField: RefObject<HTMLInputElement | null>;
  onType(typed: TypedPlay): void;
}

interface StudyBoardProps extends TypingProps {
  readonly board: Board;
  readonly last?: Play | undefined;
  readonly suggested?: Play | undefined;
}

/** Shows a position with the play being typed. A tap or the arrows pick its square, and a second tap or Space turns it. */
export function StudyBoard({ board, last, suggested, typed, wordField, onType }: StudyBoardProps): VNode {
  const grid = useRef<HTMLTableElement>(null);
  const cursor = cursorOf(typed);
  const aim = (square: Square, direction: Direction): void =>
    onType({ ...typed, square: coordinate(square, direction) });
  const pointer: Pointer = {
    ...NO_DRAGGING,
    tapSquare: (_, square) => aim(square, cursor?.square === square ? crossing(cursor.direction) : "across"),
  };

  function onKeyDown(event: KeyboardEvent): void {
    const { square = CENTRE, direction = "across" } = cursor ?? {};
    const arrow = ARROWS[event.key];
    if (event.ctrlKey || event.metaKey) return;
    if (arrow) aim(shifted(square, ...arrow) ?? square, direction);
    else if (event.key === " ") aim(square, crossing(direction));
    // The letter then lands in the field.
    else if (event.key.length === 1) wordField.current?.focus();
    if (arrow || event.key === " ") event.preventDefault();
  }

  const view: View = {
    state: { ...initialState(v.parse(settingsSchema, { language: chosenLanguage() }), 2), board: [...board] },
    tiles: layered(
      board,
      ["last", last?.placements],
      ["suggested", suggested?.placements],
      ["trial", trialOf(typed, board)],
    ),
    outlined: suggested,
    traces: [],
    rackOwner: 0,
    rack: EMPTY_DRAFT,
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys are those of the grid inside
    <div class="study-board" onKeyDown={onKeyDown}>
      <Grid
        view={view}
        cursor={cursor}
        mayType
        pointer={pointer}
        element={grid}
        onTabbedTo={() => cursor ?? aim(CENTRE, "across")}
      />
    </div>
  );
}

function trialOf(typed: TypedPlay, board: Board): Placement[] {
  const written = writtenOf(typed);
  const placements = written && placementsOf(written, board);
  return placements?.ok ? placements.value : [];
}

export function PlayFields({ typed, wordField, onType }: TypingProps): VNode {
  return (
    <div class="study-fields">
      <TextField
        label={t().square}
        placeholder="8H"
        value={typed.square}
        onInput={(square) => onType({ ...typed, square })}
      />
      <TextField
        label={t().word}
        value={typed.word}
        element={wordField}
        onInput={(word) => onType({ ...typed, word })}
      />
    </div>
  );
}

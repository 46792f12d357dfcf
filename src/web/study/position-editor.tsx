import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { type BestMoves, bestMovesSchema } from "../../api/study.ts";
import { type Position, parsePosition, writePosition } from "../../games/crossword/cgp.ts";
import { placementsOf } from "../../games/crossword/gcg/word.ts";
import { SQUARES } from "../../games/crossword/layout.ts";
import type { Board, Placement } from "../../games/crossword/play.ts";
import { isLetter } from "../../games/crossword/tiles.ts";
import { range } from "../../lib/list.ts";
import type { Refusal } from "../../lib/result.ts";
import { useTask } from "../kit/task.tsx";
import { Fault } from "../records/fault.tsx";
import { BestMoveList, playOf, type StudiedMove } from "./best-moves.tsx";
import { askList, chosenLanguage } from "./list.ts";
import { t } from "./messages/catalogue.ts";
import { EMPTY_POSITION, savedPosition } from "./position.ts";
import { PlayFields, StudyBoard } from "./study-board.tsx";
import { submitting, TextField } from "./text-field.tsx";
import { cursorOf, NOTHING_TYPED, writtenOf } from "./typed-play.ts";

const NO_POSITION: Position = { board: range(SQUARES).map(() => null), rack: "" };

/** A board of the set-up need not be one that a game could reach, so a tile may go anywhere. */
function withTiles(board: Board, placements: readonly Placement[]): Board {
  return board.map((tile, square) => placements.find((placed) => placed.square === square) ?? tile);
}

export function PositionEditor(): VNode {
  const task = useTask();
  const wordField = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState(NOTHING_TYPED);
  const [earlier, setEarlier] = useState<readonly string[]>([]);
  const [problem, setProblem] = useState<Refusal | undefined>(undefined);
  const [answer, setAnswer] = useState<{ cgp: string; best: BestMoves } | undefined>(undefined);
  const [picked, pick] = useState<StudiedMove | undefined>(undefined);

  const cgp = savedPosition.value;
  // A pasted board may come without a rack.
  const parsed = parsePosition(`${cgp} /`, chosenLanguage());
  const { board, rack } = parsed.ok ? parsed.value : NO_POSITION;
  const best = answer?.cgp === cgp ? answer.best : undefined;
  const shown = best?.moves.find((move) => move === picked) ?? best?.moves[0];
  const suggested = shown && playOf(shown, board);
  const cursor = cursorOf(typed);

  function setText(text: string, isStep: boolean): void {
    if (isStep) setEarlier([...earlier, cgp]);
    savedPosition.value = text;
    setProblem(undefined);
  }

  /** Refuses tiles that are not of the set. */
  function change(position: Position, isStep = true): Refusal | undefined {
    const text = writePosition(position);
    const checked = parsePosition(text, chosenLanguage());
    if (checked.ok) setText(text, isStep);
    else setProblem(checked.refusal);
    return checked.ok ? undefined : checked.refusal;
  }

  function place(): Refusal | undefined {
    const written = writtenOf(typed);
    if (!written) return { code: "noSquare" };
    const placements = placementsOf(written, board);
    if (!placements.ok) return placements.refusal;
    const strange = placements.value.find(({ letter }) => !isLetter(chosenLanguage(), letter));
    if (strange) return { code: "unknownLetter", params: { letter: strange.letter } };
    setTyped(NOTHING_TYPED);
    return change({ board: withTiles(board, placements.value), rack });
  }

  function undo(): void {
    setText(earlier.at(-1) ?? cgp, false);
    setEarlier(earlier.slice(0, -1));
  }

  async function findBest(): Promise<Refusal | undefined> {
    const found = await askList("plays", bestMovesSchema, { position: writePosition({ board, rack }) });
    if (!found.ok) return found.refusal;
    setAnswer({ cgp, best: found.value });
    return undefined;
  }

  return (
    <div class="study-desk">
      <StudyBoard board={board} suggested={suggested} typed={typed} wordField={wordField} onType={setTyped} />
      <div class="stack">
        <Fault refusal={parsed.ok ? problem : parsed.refusal} />
        <form class="card panel stack" onSubmit={submitting(() => task.run(findBest))}>
          <div class="study-ask">
            <TextField
              label={t().rack}
              value={rack}
              onInput={(text) =>
                change(
                  {
                    board,
                    rack: text
                      .normalize()
                      .replace(/[^\p{L}?]/gu, "")
                      .toUpperCase(),
                  },
                  false,
                )
              }
            />
            <button type="submit" class="button primary" disabled={rack === ""} aria-busy={task.isBusy}>
              {t().position.ask}
            </button>
          </div>
          <Fault refusal={task.refusal} />
          {best && <BestMoveList best={best} board={board} shown={shown} onShow={pick} />}
          {suggested && (
            <button
              type="button"
              class="button"
              onClick={() => change({ board: withTiles(board, suggested.placements), rack: "" })}
            >
              {t().position.play}
            </button>
          )}
        </form>
        <form class="card panel stack" onSubmit={submitting(() => setProblem(place()))}>
          <h2>{t().position.setUp}</h2>
          <PlayFields typed={typed} wordField={wordField} onType={setTyped} />
          <p class="note">{t().playHelp}</p>
          <div class="study-buttons">
            <button type="submit" class="button" disabled={typed.word.trim() === ""}>
              {t().position.place}
            </button>
            <button
              type="button"
              class="button"
              disabled={!cursor || !board[cursor.square]}
              onClick={() => cursor && change({ board: board.with(cursor.square, null), rack })}
            >
              {t().position.remove}
            </button>
            <button type="button" class="button" disabled={earlier.length === 0} onClick={undo}>
              {t().undo}
            </button>
            <button type="button" class="button" onClick={() => setText(EMPTY_POSITION, true)}>
              {t().clear}
            </button>
          </div>
          <label class="field">
            <span class="field-label">{t().position.cgp}</span>
            <textarea
              class="input study-text"
              rows={3}
              maxLength={1000}
              spellcheck={false}
              value={cgp}
              onFocus={(event) => event.currentTarget.select()}
              onInput={(event) => setText(event.currentTarget.value, true)}
            />
          </label>
        </form>
      </div>
    </div>
  );
}

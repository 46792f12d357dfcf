import type { RefObject, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Seat } from "../../games/game.ts";
import { itemAt, range } from "../../lib/list.ts";
import type { Refusal } from "../../lib/result.ts";
import { Select } from "../kit/fields.tsx";
import { Fault } from "../records/fault.tsx";
import { t } from "./messages/catalogue.ts";
import { MOVE_KINDS, type MoveKind, type SheetMove, USUAL_POINTS } from "./sheet.ts";
import { PlayFields } from "./study-board.tsx";
import { submitting, TextField } from "./text-field.tsx";
import { NOTHING_TYPED, type TypedPlay, wordOf, writtenOf } from "./typed-play.ts";

interface MoveFormProps {
  readonly names: readonly string[];
  readonly toMove: Seat;
  readonly lastToPlay: Seat | undefined;
  readonly typed: TypedPlay;
  readonly wordField: RefObject<HTMLInputElement | null>;
  onType(typed: TypedPlay): void;
  onAdd(move: SheetMove): Refusal | undefined;
}

interface Fields {
  readonly kind: MoveKind;
  /** Where it is not whose line it would usually be. */
  readonly seat?: Seat;
  readonly exchanged: string;
  readonly rack: string;
  readonly points: string;
}

const EMPTY_FIELDS: Fields = { kind: "play", exchanged: "", rack: "", points: "" };

/** One line of a score sheet. */
export function MoveForm({ names, toMove, lastToPlay, typed, wordField, onType, onAdd }: MoveFormProps): VNode {
  const words = t().sheet;
  const [fields, setFields] = useState(EMPTY_FIELDS);
  const [problem, setProblem] = useState<Refusal | undefined>(undefined);
  const change = (changes: Partial<Fields>): void => setFields({ ...fields, ...changes });
  const { kind, exchanged, rack, points } = fields;
  const isAboutLastPlay = kind === "withdrawal" || kind === "bonus";
  const seat = fields.seat ?? (isAboutLastPlay ? lastToPlay : undefined) ?? toMove;

  function add(): Refusal | undefined {
    if (kind === "play" && !writtenOf(typed)) return { code: "noSquare" };
    if (kind === "exchange" && exchanged.trim() === "") return { code: "noTiles" };
    const text = kind === "play" ? `${typed.square.trim().toUpperCase()} ${wordOf(typed)}` : exchanged;
    const refusal = onAdd({ seat, kind, text, rack, points });
    if (refusal) return refusal;
    setFields(EMPTY_FIELDS);
    onType(NOTHING_TYPED);
    // Someone who types on from the keyboard starts the next line at its square.
    if (document.activeElement instanceof HTMLInputElement) wordField.current?.form?.querySelector("input")?.focus();
    return undefined;
  }

  return (
    <form class="card panel stack" onSubmit={submitting(() => setProblem(add()))}>
      <div class="study-pair">
        <Select
          label={words.player}
          value={seat}
          options={range(names.length)}
          nameOf={(option) => itemAt(names, option)}
          onChange={(chosen) => change({ seat: chosen })}
        />
        <Select
          label={words.move}
          value={kind}
          options={MOVE_KINDS}
          nameOf={(option) => words.kinds[option]}
          onChange={(chosen) => change({ kind: chosen })}
        />
      </div>
      {kind === "play" && <PlayFields typed={typed} wordField={wordField} onType={onType} />}
      {kind === "exchange" && (
        <TextField label={words.exchanged} value={exchanged} onInput={(text) => change({ exchanged: text })} />
      )}
      <div class="study-pair">
        {!isAboutLastPlay && kind !== "time" && (
          <TextField
            label={t().rack}
            placeholder={words.optional}
            value={rack}
            onInput={(text) => change({ rack: text })}
          />
        )}
        {(kind === "play" || kind === "bonus" || kind === "time") && (
          <TextField
            label={words.points}
            holds="number"
            placeholder={kind === "play" ? words.optional : USUAL_POINTS[kind]}
            value={points}
            onInput={(text) => change({ points: text })}
          />
        )}
      </div>
      <Fault refusal={problem} />
      <button type="submit" class="button primary">
        {words.add}
      </button>
      <p class="note">{t().playHelp}</p>
    </form>
  );
}

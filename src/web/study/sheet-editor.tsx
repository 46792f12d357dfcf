import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import * as v from "valibot";
import type { CrosswordEvent } from "../../games/crossword/events.ts";
import { crossword } from "../../games/crossword/game.ts";
import { readGcg } from "../../games/crossword/gcg/read.ts";
import { SEAT_RANGE } from "../../games/crossword/settings.ts";
import { playerAt } from "../../games/crossword/state.ts";
import { foldGame, type Seat } from "../../games/game.ts";
import { itemAt } from "../../lib/list.ts";
import type { Refusal } from "../../lib/result.ts";
import { writeScore } from "../crossword/describe.ts";
import { confirm } from "../kit/confirm.tsx";
import { Toggle } from "../kit/fields.tsx";
import { storedForPerson } from "../kit/stored.ts";
import { useTask } from "../kit/task.tsx";
import { Fault } from "../records/fault.tsx";
import { openRecord } from "../records/open-record.ts";
import { describeWarning } from "../records/warnings.tsx";
import { navigate, tablePath } from "../router.ts";
import { CodeField } from "../site/identity-fields.tsx";
import { chosenLanguage, chosenList } from "./list.ts";
import { t } from "./messages/catalogue.ts";
import { MoveForm } from "./move-form.tsx";
import {
  EMPTY_SHEET,
  endLinesOf,
  headerOf,
  lineOf,
  NEW_PLAYER,
  type Sheet,
  type SheetMove,
  sheetSchema,
} from "./sheet.ts";
import { StudyBoard } from "./study-board.tsx";
import { TextField } from "./text-field.tsx";
import { NOTHING_TYPED } from "./typed-play.ts";

const savedSheet = storedForPerson("scoreSheet", sheetSchema, EMPTY_SHEET);

function change(changes: Partial<Sheet>): void {
  savedSheet.value = { ...savedSheet.value, ...changes };
}

/** The reader counts the header's lines too, which the sheet does not show. */
function withLine({ code, params }: Refusal, line: number): Refusal {
  return { code, params: { ...params, line } };
}

/** The sheet is read by the same code as any file, so it shows what saving will give. */
export function SheetEditor(): VNode {
  const words = t().sheet;
  const task = useTask();
  const wordField = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState(NOTHING_TYPED);

  const sheet = savedSheet.value;
  const language = chosenLanguage();
  const names = sheet.players.map(({ name }, seat) => name.trim() || words.numbered(seat + 1));
  const header = headerOf(names, language);
  const text = [...header, ...sheet.lines, ...endLinesOf(sheet, language)].join("\n");
  const reading = readGcg(text);
  const events: readonly CrosswordEvent[] = reading.ok ? reading.value.record.events : [];
  const state = foldGame(crossword, v.parse(crossword.settingsSchema, { language }), names.length, events);
  const fault = reading.ok
    ? undefined
    : withLine(reading.refusal, Number(reading.refusal.params?.line) - header.length);

  function add(move: SheetMove): Refusal | undefined {
    const lines = [...sheet.lines.filter((line) => line.trim() !== ""), lineOf(move)];
    const tried = readGcg([...header, ...lines].join("\n"));
    if (!tried.ok) return withLine(tried.refusal, 0);
    const last = header.length + lines.length;
    if (tried.value.warnings.some(({ code, line }) => code === "lineSkipped" && line === last))
      return { code: "notAMove" };
    change({ lines });
    return undefined;
  }

  async function save(): Promise<Refusal | undefined> {
    const list = chosenList();
    const opened = await openRecord("crossword", new Blob([text]), list === language ? undefined : list);
    if (!opened.ok) return opened.refusal;
    savedSheet.value = EMPTY_SHEET;
    navigate(tablePath(opened.value.id));
    return undefined;
  }

  async function clear(): Promise<void> {
    if (await confirm({ title: words.clearQuestion, action: t().clear, isGrave: true })) savedSheet.value = EMPTY_SHEET;
  }

  return (
    <div class="study-desk">
      <StudyBoard
        board={state.board}
        last={state.lastPlay?.play}
        typed={typed}
        wordField={wordField}
        onType={setTyped}
      />
      <div class="stack">
        <div role="status" class="stack">
          <p class="study-scores">
            {names.map((name, seat) => (
              <span key={seat}>
                {name} <b>{writeScore(playerAt(state, seat).score)}</b>{" "}
              </span>
            ))}
          </p>
          {reading.ok &&
            reading.value.warnings.map((warning, index) => (
              <p key={index} class="caution">
                {words.line(warning.line - header.length)} {describeWarning(warning)}
              </p>
            ))}
        </div>
        <Fault refusal={fault} />
        <MoveForm
          names={names}
          toMove={state.toMove}
          lastToPlay={state.lastPlay?.seat}
          typed={typed}
          wordField={wordField}
          onType={setTyped}
          onAdd={add}
        />
        <section class="card panel stack">
          <label class="field">
            <span class="field-label">{words.lines}</span>
            <textarea
              class="input study-text"
              rows={Math.max(2, sheet.lines.length)}
              maxLength={20_000}
              spellcheck={false}
              value={sheet.lines.join("\n")}
              onInput={(event) => change({ lines: event.currentTarget.value.split("\n") })}
            />
          </label>
          <div class="study-buttons">
            <button
              type="button"
              class="button"
              disabled={sheet.lines.length === 0}
              onClick={() => change({ lines: sheet.lines.slice(0, -1) })}
            >
              {t().undo}
            </button>
            <button type="button" class="button" onClick={clear}>
              {t().clear}
            </button>
          </div>
        </section>
        <Players sheet={sheet} />
        <Fault refusal={task.refusal} />
        {task.refusal?.code === "wrongCode" && <CodeField />}
        <button
          type="button"
          class="button primary"
          disabled={!reading.ok || sheet.lines.length === 0}
          onClick={() => task.run(save)}
        >
          {words.save}
        </button>
      </div>
    </div>
  );
}

function Players({ sheet: { players, doubles } }: { readonly sheet: Sheet }): VNode {
  const words = t().sheet;
  const changeAt = (seat: Seat, changes: Partial<typeof NEW_PLAYER>): void =>
    change({ players: players.with(seat, { ...itemAt(players, seat), ...changes }) });
  return (
    <section class="card panel stack">
      <h2>{words.players}</h2>
      {players.map(({ name, tilesLeft }, seat) => (
        <div key={seat} class="study-pair">
          <TextField
            label={words.numbered(seat + 1)}
            holds="name"
            value={name}
            onInput={(text) => changeAt(seat, { name: text })}
          />
          <TextField
            label={words.tilesLeft(name.trim() || words.numbered(seat + 1))}
            value={tilesLeft}
            onInput={(text) => changeAt(seat, { tilesLeft: text })}
          />
        </div>
      ))}
      <p class="note">{words.endHelp}</p>
      <Toggle label={words.doubles} checked={doubles} onChange={(checked) => change({ doubles: checked })} />
      <div class="study-buttons">
        <button
          type="button"
          class="button"
          disabled={players.length === SEAT_RANGE.max}
          onClick={() => change({ players: [...players, NEW_PLAYER] })}
        >
          {words.addPlayer}
        </button>
        <button
          type="button"
          class="button"
          disabled={players.length === SEAT_RANGE.min}
          onClick={() => change({ players: players.slice(0, -1) })}
        >
          {words.removePlayer}
        </button>
      </div>
    </section>
  );
}

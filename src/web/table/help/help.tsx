import type { VNode } from "preact";
import { hintSchema } from "../../../api/hints.ts";
import type { Hint } from "../../../games/help.ts";
import { seatToHint, votersOnTakeback, wasHelped } from "../../../table/help.ts";
import { confirm } from "../../kit/confirm.tsx";
import { ICONS, IconButton } from "../../kit/icon.tsx";
import { announce, toast } from "../../kit/notices.tsx";
import { explain } from "../../messages/explain.ts";
import { t as shared } from "../../messages/shell.ts";
import { request } from "../../net/http.ts";
import { type ClientTable, perform } from "../client-table.ts";
import { t } from "./messages/catalogue.ts";
import "./help.css";

const BULB = "M9.5 18h5M10.5 21h3M9.5 15c0-2.5-3-3-3-6.5a5.5 5.5 0 0 1 11 0c0 3.5-3 4-3 6.5z";

/** A hint as far as it has been shown. It lasts for one turn. */
export interface ShownHint {
  readonly turn: number;
  /** Nothing while the server thinks. */
  readonly hint?: Hint;
  readonly showsMove?: boolean;
  /** What the board marks. */
  readonly cells?: readonly number[] | undefined;
}

interface HelpProps {
  readonly client: ClientTable;
  readonly shown: ShownHint | undefined;
  onShow(shown: ShownHint | undefined): void;
}

function describeHint({ hint, showsMove }: ShownHint): string {
  const words = t();
  if (!hint) return words.thinking;
  const { area, move } = hint;
  if (!showsMove) return area ? words.area(area.from, area.to) : words.noArea;
  const score = move.score === undefined ? "" : ` (${words.points(move.score)})`;
  return `${words.moves[move.kind](move.text)}${score}.`;
}

function showMove({ shown, onShow }: HelpProps): void {
  if (!shown?.hint) return;
  const next = { ...shown, showsMove: true, cells: shown.hint.move.cells };
  onShow(next);
  announce(describeHint(next));
}

/** Only the first help in a game changes anything, so only that is asked about. */
async function agreesToHelp({ table }: ClientTable, title: string, action: string): Promise<boolean> {
  return (table.match && wasHelped(table.match)) || confirm({ title, detail: t().consequence, action, about: "game" });
}

export function HelpButtons(props: HelpProps): VNode | null {
  const { client, shown, onShow } = props;
  const words = t();
  const { id, ui, table, me, mySeat } = client;
  const { match } = table;
  if (!match || !me || mySeat === undefined) return null;
  const { turn } = match;

  async function askForHint(): Promise<void> {
    if (shown) return showMove(props);
    if (!(await agreesToHelp(client, words.hintQuestion, words.hint))) return;
    onShow({ turn });
    const answer = await request(`tables/${id}/hint`, hintSchema, { method: "POST", body: { turn } });
    const given = answer.ok ? { turn, hint: answer.value, cells: answer.value.area?.cells } : undefined;
    onShow(given);
    if (given) announce(describeHint(given));
    if (!answer.ok) toast(explain(answer.refusal, ui));
  }

  async function takeBack(): Promise<void> {
    if (!(await agreesToHelp(client, words.takebackQuestion, words.takeBack))) return;
    await perform(client, { type: "propose", proposal: { kind: "takeback" } });
  }

  return (
    <>
      {table.game.takeBack && (
        <IconButton
          shape={ICONS.undo}
          label={words.takeBack}
          kind="quiet help-button"
          disabled={match.pausedAt !== undefined || !votersOnTakeback(table, match, mySeat).ok}
          onClick={takeBack}
        />
      )}
      <IconButton
        shape={BULB}
        label={words.hint}
        kind="quiet help-button"
        disabled={!seatToHint(table, me.id, turn).ok}
        onClick={askForHint}
      />
    </>
  );
}

/** First where to look, then the move. */
export function HintNotice(props: HelpProps): VNode | null {
  const { client, shown, onShow } = props;
  if (!shown) return null;
  const { turn, hint, showsMove } = shown;
  const makeMove = (): void => void perform(client, { type: "move", turn, action: hint?.move.action });
  return (
    <div class="notice hint-notice">
      <p>{describeHint(shown)}</p>
      {hint && (
        <button type="button" class="button small" onClick={showsMove ? makeMove : () => showMove(props)}>
          {showsMove ? t().makeMove : t().showMove}
        </button>
      )}
      <IconButton shape={ICONS.close} label={shared().close} kind="quiet small" onClick={() => onShow(undefined)} />
    </div>
  );
}

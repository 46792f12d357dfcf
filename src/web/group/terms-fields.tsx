import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { GAME_IDS, type GameId } from "../../games/game.ts";
import { range } from "../../lib/list.ts";
import type { Terms } from "../../table/order.ts";
import { ClockFields } from "../form/clock-fields.tsx";
import { t as formWords } from "../form/messages/catalogue.ts";
import { Presets } from "../form/presets.tsx";
import type { GameUi } from "../game-ui.ts";
import { Choice, Toggle } from "../kit/fields.tsx";
import { ICONS, Icon } from "../kit/icon.tsx";
import { toast } from "../kit/notices.tsx";
import { t as shared } from "../messages/shell.ts";
import { site } from "../net/site.ts";
import { GAMES, loadUi } from "../registry.ts";
import { t } from "./messages/catalogue.ts";
import "../form/form.css";

export interface ChosenTerms {
  readonly ui: GameUi;
  readonly terms: Terms;
  chooseGame(game: GameId): void;
  update(change: Partial<Terms>): void;
}

/** The terms being chosen in a form. Nothing until their game's code has come. */
export function useTerms(last: Terms | undefined): ChosenTerms | undefined {
  const [chosen, setChosen] = useState<Pick<ChosenTerms, "ui" | "terms"> | undefined>(undefined);

  async function chooseGame(game: GameId): Promise<void> {
    const ui = await loadUi(game);
    if (!ui) return toast(shared().refusals.unreachable({}));
    const settings = game === last?.game ? last.settings : ui.presets()[0]?.settings;
    setChosen((before) => ({ ui, terms: { clock: { kind: "none" }, ...last, ...before?.terms, game, settings } }));
  }
  useEffect(() => void chooseGame(last?.game ?? GAME_IDS[0]), []);

  const update = (change: Partial<Terms>): void =>
    setChosen((before) => before && { ...before, terms: { ...before.terms, ...change } });
  return chosen && { ...chosen, chooseGame, update };
}

/** The numbers of players that the chosen terms allow. */
export function seatCountsOf({ ui, terms }: ChosenTerms): number[] {
  const { min, max } = ui.rules.seatRange(terms.settings);
  return range(max + 1).slice(min);
}

interface TermsFieldsProps {
  readonly chosen: ChosenTerms;
  /** Fields that go under the game's variants. */
  readonly children?: ComponentChildren;
  /** Fields that go under "More settings". */
  readonly details?: ComponentChildren;
  readonly offersHelp?: boolean;
  /** Without tables, only the game matters. */
  readonly hasTables?: boolean;
}

export function TermsFields({
  chosen,
  children,
  details,
  offersHelp = true,
  hasTables = true,
}: TermsFieldsProps): VNode {
  const { ui, terms, update } = chosen;
  return (
    <>
      <Choice
        label={t().terms.game}
        value={terms.game}
        options={GAME_IDS}
        nameOf={(game) => GAMES[game].cover.name()}
        onChange={chosen.chooseGame}
      />
      {hasTables && <Presets ui={ui} settings={terms.settings} onChange={(settings) => update({ settings })} />}
      {children}
      {hasTables && (
        <ClockFields rules={ui.rules} clock={terms.clock} kinds={undefined} onChange={(clock) => update({ clock })} />
      )}
      <details class="form-details">
        <summary>
          {formWords().details}
          <Icon shape={ICONS.down} />
        </summary>
        <div class="stack">
          {hasTables && (
            <>
              <ui.SettingsForm
                settings={terms.settings}
                wordLists={site.value?.wordLists ?? []}
                onChange={(settings) => update({ settings })}
              />
              <hr />
            </>
          )}
          {offersHelp && (
            <Toggle
              label={ui.rules.takeBack ? formWords().hintsAndTakebacks : formWords().hints}
              note={formWords().helpNote}
              checked={terms.help === "on"}
              onChange={(isOn) => update({ help: isOn ? "on" : "off" })}
            />
          )}
          {details}
        </div>
      </details>
    </>
  );
}

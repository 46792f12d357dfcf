import type { TargetedSubmitEvent, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { GAME_IDS, type GameId } from "../../games/game.ts";
import { range } from "../../lib/list.ts";
import { HELP_RULES } from "../../table/setup.ts";
import type { GameUi } from "../game-ui.ts";
import { Choice, Toggle } from "../kit/fields.tsx";
import { ICONS, Icon } from "../kit/icon.tsx";
import { Problem, useTask } from "../kit/task.tsx";
import { LevelChoice } from "../levels/level-choice.tsx";
import { t as shared } from "../messages/shell.ts";
import { createTable, site } from "../net/site.ts";
import { loadUi } from "../registry.ts";
import { navigate, type PageProps, tablePath } from "../router.ts";
import { Banner } from "../site/banner.tsx";
import { DeadEnd } from "../site/dead-end.tsx";
import { Frame, Loading } from "../site/frame.tsx";
import { CodeField, NameField, nickname } from "../site/identity-fields.tsx";
import { RulesButton } from "../site/rules-button.tsx";
import { useTab } from "../site/tab.ts";
import { describeTerms } from "../site/terms.ts";
import { ClockFields } from "./clock-fields.tsx";
import { InviteeFields } from "./invitee-fields.tsx";
import { lastForm, rememberForm } from "./last-form.ts";
import { t } from "./messages/catalogue.ts";
import { OptionFields } from "./option-fields.tsx";
import { Presets } from "./presets.tsx";
import { fitToClassic, initialForm, planFor, type TableForm } from "./table-form.ts";
import "./form.css";

export function NewTablePage({ id }: PageProps): VNode {
  const game = GAME_IDS.find((known) => known === id);
  return game ? <FormLoader game={game} /> : <DeadEnd reason={shared().refusals.notFound({})} />;
}

function FormLoader({ game }: { readonly game: GameId }): VNode {
  const [ui, setUi] = useState<GameUi | "loading" | undefined>("loading");
  useEffect(() => void loadUi(game).then(setUi), []);
  if (ui === "loading") return <Loading />;
  return ui ? <NewTableForm ui={ui} /> : <DeadEnd reason={shared().refusals.unreachable({})} />;
}

interface PartProps {
  readonly ui: GameUi;
  readonly form: TableForm;
  update(change: Partial<TableForm>): void;
}

/** "Play again" names its people in the address, and they take the place of last time's seating. */
function openingForm(ui: GameUi): TableForm {
  const invited = new URLSearchParams(location.search).get("with")?.split(",").filter(Boolean);
  const { seats, bots, sit } = initialForm(ui);
  return invited ? { ...lastForm(ui), seats, bots, sit, invited } : lastForm(ui);
}

function hasUnusualDetails({ seats, bots, sit, help, options }: TableForm, usual: TableForm): boolean {
  const hasUsualOptions = options.spectators === usual.options.spectators && options.chat === usual.options.chat;
  return seats !== usual.seats || bots !== usual.bots || sit !== usual.sit || help !== usual.help || !hasUsualOptions;
}

function NewTableForm({ ui }: { readonly ui: GameUi }): VNode {
  const words = t();
  const [form, setForm] = useState(() => openingForm(ui));
  // What was remembered must not take effect unseen.
  const [startsOpen] = useState(() => hasUnusualDetails(form, initialForm(ui)));
  const task = useTask();
  const plan = planFor(ui, form);
  useTab(words.title);

  function update(change: Partial<TableForm>): void {
    const updated = { ...form, ...change };
    setForm(updated.classic ? fitToClassic(ui, updated) : updated);
  }

  function submit(event: TargetedSubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    // The name is the first field, and may have scrolled out of sight.
    if (nickname.value.trim() === "") event.currentTarget.querySelector("input")?.focus();
    return task.run(async () => {
      const created = await createTable("tables", { ...plan, name: nickname.value });
      if (!created.ok) return created.refusal;
      rememberForm(ui, form);
      // With the key, the address bar is an invitation too.
      navigate(tablePath(created.value.id, created.value.keys.invite), { replace: true });
      return undefined;
    });
  }

  return (
    <Frame width="narrow">
      <Banner game={plan.game} subtitle={describeTerms(plan)}>
        <RulesButton ui={ui} settings={plan.settings} isWorded />
      </Banner>
      <form class="card panel stack" aria-label={words.title} onSubmit={submit}>
        <NameField />
        <CodeField />
        <InviteeFields
          invited={plan.invite}
          most={ui.rules.seatRange(form.settings).max - Number(form.sit)}
          onChange={(invited) => update({ invited })}
        />
        <Presets ui={ui} settings={form.settings} onChange={(settings) => update({ settings })} />
        <ClockFields
          rules={ui.rules}
          clock={form.clock}
          kinds={form.classic ? ui.classicClocks : undefined}
          onChange={(clock) => update({ clock })}
        />
        <details class="form-details" open={startsOpen}>
          <summary>
            {words.details}
            <Icon shape={ICONS.down} />
          </summary>
          <Details ui={ui} form={form} update={update} />
        </details>
        <div class="form-foot">
          <Problem refusal={task.refusal} ui={ui} />
          <button type="submit" class="button primary">
            {words.submit}
          </button>
        </div>
      </form>
    </Frame>
  );
}

function Details({ ui, form, update }: PartProps): VNode {
  const words = t();
  const { settings, sit, level, classic, options } = form;
  const { seats, bots, invite } = planFor(ui, form);
  const { min, max } = ui.rules.seatRange(settings);
  return (
    <div class="stack">
      <ui.SettingsForm
        settings={settings}
        wordLists={site.value?.wordLists ?? []}
        onChange={(changed) => update({ settings: changed })}
      />
      <hr />
      {min < max && (
        <Choice
          label={words.seats}
          note={words.seatsNote}
          value={seats}
          options={range(max + 1).slice(min)}
          nameOf={String}
          onChange={(count) => update({ seats: count })}
        />
      )}
      <Choice
        label={words.bots}
        value={bots.length}
        options={range(seats + 1 - Number(sit) - invite.length)}
        nameOf={String}
        onChange={(count) => update({ bots: count })}
      />
      {bots.length > 0 && (
        <LevelChoice
          game={ui.rules.id}
          settings={form.settings}
          level={level}
          onChange={(name) => update({ level: name })}
        />
      )}
      {!classic && (
        <Choice
          label={ui.rules.takeBack ? words.hintsAndTakebacks : words.hints}
          note={words.helpNote}
          value={form.help}
          options={HELP_RULES}
          nameOf={(rule) => words.helpRules[rule]}
          onChange={(help) => update({ help })}
        />
      )}
      <Toggle label={words.sit} checked={sit} onChange={(isOn) => update({ sit: isOn })} />
      <hr />
      <OptionFields options={options} onChange={(change) => update({ options: { ...options, ...change } })} />
      {site.value?.offersClassic && ui.classicSettings && (
        <Toggle
          label={words.classic}
          note={words.classicNote}
          checked={classic}
          onChange={(isOn) => update({ classic: isOn })}
        />
      )}
    </div>
  );
}

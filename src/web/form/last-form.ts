import * as v from "valibot";
import { clockSettingsSchema, countSchema, HELP_RULES, optionsSchema } from "../../table/setup.ts";
import type { GameUi } from "../game-ui.ts";
import { storedForPerson } from "../kit/stored.ts";
import { lastLevel, rememberLevel } from "../levels/last-level.ts";
import { site } from "../net/site.ts";
import { initialForm, type TableForm } from "./table-form.ts";

const rememberedSchema = v.object({
  settings: v.unknown(),
  clock: clockSettingsSchema,
  /** Null for as many as the game allows. */
  seats: v.nullable(countSchema),
  bots: countSchema,
  sit: v.boolean(),
  help: v.picklist(HELP_RULES),
  options: optionsSchema,
});

/** By game. */
const lastForms = storedForPerson("forms", v.record(v.string(), v.unknown()), {});

/** Whatever lets strangers in, the public list or a classic port, is asked for anew each time. */
export function rememberForm(ui: GameUi, { settings, clock, seats, bots, level, sit, help, options }: TableForm): void {
  const form: v.InferOutput<typeof rememberedSchema> = {
    settings,
    clock,
    seats: Number.isFinite(seats) ? seats : null,
    bots,
    sit,
    help,
    options: { ...options, listed: false },
  };
  lastForms.value = { ...lastForms.value, [ui.rules.id]: form };
  if (bots > 0) rememberLevel(ui.rules.id, level);
}

/** The form as it was last sent for this game, as far as that is still possible. */
export function lastForm(ui: GameUi): TableForm {
  const usual = initialForm(ui);
  const initial = { ...usual, level: lastLevel(ui.rules.id) ?? usual.level };
  const last = v.safeParse(rememberedSchema, lastForms.value[ui.rules.id]);
  if (!last.success) return initial;
  const parsed = v.safeParse(ui.rules.settingsSchema, last.output.settings);
  const settings = parsed.success && hasWordList(ui, parsed.output) ? parsed.output : initial.settings;
  return { ...initial, ...last.output, settings, seats: last.output.seats ?? initial.seats };
}

/** The operator may have removed an imported list since. */
function hasWordList({ rules }: GameUi, settings: unknown): boolean {
  const id = rules.wordListId?.(settings);
  const isImported = id?.includes("-") === true;
  return !isImported || (site.value?.wordLists.some((list) => list.id === id) ?? true);
}

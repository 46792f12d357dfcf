import type { BotLevel } from "../../games/game.ts";
import type { Plan } from "../../table/opening.ts";
import { type ClockSettings, DEFAULT_OPTIONS, type HelpRule, type Options } from "../../table/setup.ts";
import type { GameUi } from "../game-ui.ts";

/** The form as it was filled in. Some choices rule out others; `planFor` settles that. */
export interface TableForm {
  readonly settings: unknown;
  readonly clock: ClockSettings;
  readonly seats: number;
  readonly bots: number;
  readonly level: BotLevel;
  readonly sit: boolean;
  readonly classic: boolean;
  readonly help: HelpRule;
  readonly options: Options;
}

export function initialForm(ui: GameUi): TableForm {
  return {
    settings: ui.presets()[0]?.settings,
    clock: { kind: "none" },
    seats: Number.POSITIVE_INFINITY,
    bots: 0,
    level: "medium",
    sit: true,
    classic: false,
    help: "againstBots",
    options: DEFAULT_OPTIONS,
  };
}

/** Brings the rules and the clock within what the game's classic protocol can carry. */
export function fitToClassic(ui: GameUi, form: TableForm): TableForm {
  const keepsClock = ui.classicClocks?.includes(form.clock.kind) ?? true;
  return {
    ...form,
    settings: ui.classicSettings?.(form.settings) ?? form.settings,
    clock: keepsClock ? form.clock : { kind: "none" },
  };
}

export function planFor(ui: GameUi, form: TableForm): Plan & { readonly seats: number } {
  const { clock, sit, classic, options } = form;
  const { min, max } = ui.rules.seatRange(form.settings);
  const seats = Math.max(min, Math.min(max, form.seats));
  const seatsLeft = seats - Number(sit);
  const bots = Array.from({ length: Math.min(form.bots, seatsLeft) }, () => form.level);
  const help = classic ? "off" : form.help;
  // With no seat left for a guest, there is nobody to wait for.
  const autoStart = bots.length === seatsLeft;
  return { game: ui.rules.id, settings: form.settings, seats, clock, options, sit, bots, autoStart, classic, help };
}

import type { BotLevel } from "../../games/game.ts";
import { HOUR, SECOND } from "../../lib/duration.ts";
import type { Plan } from "../../table/opening.ts";
import { type ClockSettings, DEFAULT_OPTIONS, type HelpRule, type Options } from "../../table/setup.ts";
import type { GameUi } from "../game-ui.ts";
import { FIRST_LEVEL } from "../levels/last-level.ts";
import { language } from "../messages/language.ts";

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
  /** The ids of people to invite. */
  readonly invited: readonly string[];
}

/** With less time than this, a game must not start while its host may have left the screen. */
const SHORTEST_UNATTENDED_CLOCK = 12 * HOUR;

export function initialForm(ui: GameUi): TableForm {
  return {
    settings: ui.presets()[0]?.settings,
    clock: { kind: "none" },
    seats: Number.POSITIVE_INFINITY,
    bots: 0,
    level: FIRST_LEVEL,
    sit: true,
    classic: false,
    help: "againstBots",
    options: DEFAULT_OPTIONS,
    invited: [],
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

export function planFor(ui: GameUi, form: TableForm): Plan & { readonly seats: number; readonly invite: string[] } {
  const { clock, sit, classic, options } = form;
  const { min, max } = ui.rules.seatRange(form.settings);
  const invite = form.invited.slice(0, max - Number(sit));
  const people = Number(sit) + invite.length;
  // Unless a number was chosen, a table is just large enough for those invited.
  const wanted = invite.length > 0 && !Number.isFinite(form.seats) ? people + form.bots : form.seats;
  const seats = Math.max(min, people, Math.min(max, wanted));
  const seatsLeft = seats - people;
  const isSlow = clock.kind === "none" || clock.seconds * SECOND >= SHORTEST_UNATTENDED_CLOCK;
  const bots = Array.from({ length: Math.min(form.bots, seatsLeft) }, () => form.level);
  const help = classic ? "off" : form.help;
  // With no seat left for a guest, there is nobody to wait for. Classic clients expect a full table to start.
  const autoStart = classic || (bots.length === seatsLeft && (invite.length === 0 || isSlow));
  return {
    game: ui.rules.id,
    settings: form.settings,
    seats,
    clock,
    options,
    sit,
    bots,
    autoStart,
    classic,
    language: language.value,
    help,
    invite,
  };
}

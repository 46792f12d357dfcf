import type { BotLevel } from "../../games/game.ts";
import type { Plan } from "../../table/opening.ts";
import { type ClockSettings, DEFAULT_OPTIONS, type Options } from "../../table/setup.ts";
import type { GameUi } from "../game-ui.ts";

/** The form as it was filled in. Some wishes rule out others; `planFor` settles that. */
export interface Wishes {
  readonly settings: unknown;
  readonly clock: ClockSettings;
  readonly seats: number;
  readonly bots: number;
  readonly level: BotLevel;
  readonly sit: boolean;
  readonly classic: boolean;
  readonly options: Options;
}

export function firstWishes(ui: GameUi): Wishes {
  return {
    settings: ui.presets()[0]?.settings,
    clock: { kind: "none" },
    seats: Number.POSITIVE_INFINITY,
    bots: 0,
    level: "medium",
    sit: true,
    classic: false,
    options: DEFAULT_OPTIONS,
  };
}

/** Brings the rules and the clock within what the game's classic protocol can carry. */
export function fitToClassic(ui: GameUi, wishes: Wishes): Wishes {
  const keepsClock = ui.classicClocks?.includes(wishes.clock.kind) ?? true;
  return {
    ...wishes,
    settings: ui.classicSettings?.(wishes.settings) ?? wishes.settings,
    clock: keepsClock ? wishes.clock : { kind: "none" },
  };
}

export function planFor(ui: GameUi, wishes: Wishes): Plan & { readonly seats: number } {
  const { clock, sit, classic, options } = wishes;
  const { min, max } = ui.rules.seatRange(wishes.settings);
  const seats = Math.max(min, Math.min(max, wishes.seats));
  const seatsLeft = seats - Number(sit);
  const bots = Array.from({ length: Math.min(wishes.bots, seatsLeft) }, () => wishes.level);
  // With no seat left for a guest, there is nobody to wait for.
  const autoStart = bots.length === seatsLeft;
  return { game: ui.rules.id, settings: wishes.settings, seats, clock, options, sit, bots, autoStart, classic };
}

import * as v from "valibot";
import { gomoku } from "../../games/gomoku/game.ts";
import type { GomokuSettings } from "../../games/gomoku/settings.ts";
import type { GomokuAction, GomokuEvent, GomokuState } from "../../games/gomoku/types.ts";
import type { GameUi } from "../game-ui.ts";
import { cover } from "./cover.tsx";

export const ui: GameUi<GomokuSettings, GomokuState, GomokuAction, GomokuEvent> = {
  rules: gomoku,
  presets: () => [
    {
      name: cover.name(),
      description: cover.tagline(),
      settings: v.parse(gomoku.settingsSchema, cover.quickSettings()),
    },
  ],
  SettingsForm: () => null,
  classicSettings: (settings) =>
    settings.rules === "classic" ? settings : { rules: "classic", row: 5, scale: 2, showThreats: settings.showThreats },
  Rules: () => <p>{cover.tagline()}</p>,
  Board: () => <cover.Picture />,
  seatSummary: () => ({}),
  describeEvent: (event) => ("seat" in event ? { seat: event.seat, text: event.type, spoken: event.type } : undefined),
  Ending: () => null,
  describeReview: () => "",
  refusals: () => ({}),
};

import * as v from "valibot";
import type { BattleshipAction } from "../../games/battleship/action.ts";
import type { BattleshipEvent } from "../../games/battleship/event.ts";
import { battleship } from "../../games/battleship/game.ts";
import type { BattleshipSettings } from "../../games/battleship/settings.ts";
import type { BattleshipState } from "../../games/battleship/state.ts";
import type { GameUi } from "../game-ui.ts";
import { cover } from "./cover.tsx";

export const ui: GameUi<BattleshipSettings, BattleshipState, BattleshipAction, BattleshipEvent> = {
  rules: battleship,
  presets: () => [
    {
      name: cover.name(),
      description: cover.tagline(),
      settings: v.parse(battleship.settingsSchema, cover.quickSettings()),
    },
  ],
  SettingsForm: () => null,
  classicSettings: (settings) => ({ ...settings, fleet: "classic", openFleets: true }),
  Rules: () => <p>{cover.tagline()}</p>,
  Board: () => <cover.Picture />,
  seatSummary: () => ({}),
  describeEvent: (event) => ("seat" in event ? { seat: event.seat, text: event.type, spoken: event.type } : undefined),
  Ending: () => null,
  describeReview: () => "",
  refusals: () => ({}),
};
